import { defineTool, lazy, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { encodingArgument } from "../arguments/encoding.ts";
import { EXPECTED_HASH_FOR_MODEL, expectedHashArgument } from "../arguments/expected-hash.ts";
import { describeChange, type TextChange } from "./describe-change.ts";
import { abridgeDiff } from "./diff/abridge-diff.ts";
import { changedLines } from "./diff/changed-lines.ts";

const edit = z.strictObject({
  oldText: z
    .string()
    .min(1, "must not be empty; to insert, repeat a neighbouring line in both texts")
    .refine((text) => !/\p{Surrogate}/u.test(text), "holds half of a surrogate pair")
    .describe("Must occur once, unless replaceAll."),
  newText: z.string(),
  replaceAll: z.boolean().optional(),
});

const input = z.object({
  path: z.string().describe("The file to edit."),
  edits: z
    .array(edit)
    .min(1)
    .describe(
      "Each puts newText, as written, for oldText, which must occur once unless replaceAll is set. It applies to the result of the one before.",
    ),
  dryRun: z.boolean().default(false).describe("Only show the diff."),
  expectedHash: expectedHashArgument(),
  encoding: encodingArgument(),
});

export type EditArgs = z.output<typeof input>;

export interface EditResult extends TextChange {
  path: string;
  /** A unified diff, whole however long its lines are. Empty where there is nothing to change. */
  diff: string;
  /** The `expectedHash` for the next change. Missing after a dry run or a repeated call. */
  hash: string | undefined;
}

const load = lazy(() => import("./edit-file.ts"));

export function editFileTool(
  workspace: Workspace,
): Tool<"edit_file", typeof input, EditResult, unknown, "edits"> {
  return defineTool({
    name: "edit_file",
    description: "Replace exact pieces of text in a file, all or none.",
    input,
    forModel: {
      path: "",
      edits: "Applied in order.",
      dryRun: "",
      encoding: "",
      expectedHash: EXPECTED_HASH_FOR_MODEL,
    },
    effect: "write",
    idempotent: true,
    destructive: true,
    execute: async (args, context) => (await load()).editFile(workspace, args, context),
    toText(result, { maxChars, fromModel }) {
      const diff = abridgeDiff(result.diff, maxChars);
      const details = fromModel && result.changed ? changedLines(diff) : diff;
      return describeChange(result, `Edited ${result.path}.`, details);
    },
    whenCut: "Only the diff is cut; read the file to see the rest.",
    command: {
      name: "file.edit",
      positionals: ["path", "edits"],
      stdin: { field: "edits", as: "value" },
      examples: [{ path: "notes.md", edits: [{ oldText: "draft", newText: "final" }] }],
    },
  });
}

import { defineTool, lazy, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { encodingArgument } from "../arguments/encoding.ts";
import { abridgeDiff } from "../edit/diff/abridge-diff.ts";

const input = z.object({
  from: z.string().describe("The old file."),
  to: z.string().describe("The new file."),
  encoding: encodingArgument(),
});

export type DiffArgs = z.output<typeof input>;

export interface DiffResult {
  /** Byte for byte. */
  identical: boolean;
  /** A unified diff that apply_patch takes. */
  diff: string;
  /** A difference that the diff cannot show, such as the encoding. */
  note?: string;
}

const load = lazy(() => import("./diff-files.ts"));

export function diffFilesTool(workspace: Workspace): Tool<"diff_files", typeof input, DiffResult> {
  return defineTool({
    name: "diff_files",
    description: "Compare two text files, and get a unified diff.",
    input,
    forModel: { from: "", to: "", encoding: "" },
    effect: "read",
    execute: async (args, context) => (await load()).diffFiles(workspace, args, context),
    toText({ identical, diff }, { maxChars }) {
      if (identical) return "The files are identical.";
      // A diff that fits stays one that applies.
      return diff.length > maxChars ? abridgeDiff(diff, maxChars) : diff;
    },
    whenCut: "Do not apply a diff that was cut. Read the files from its last hunk on.",
    command: {
      name: "file.diff",
      positionals: ["from", "to"],
      // As bytes, so that no line break is added.
      output: ({ diff }) => Buffer.from(diff),
      examples: [{ from: "old.txt", to: "new.txt" }],
    },
  });
}

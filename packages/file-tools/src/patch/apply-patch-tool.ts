import { byteSource, defineTool, lazy, nonEmptyString, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { encodingArgument } from "../arguments/encoding.ts";
import { EXPECTED_HASH_FOR_MODEL, expectedHashArgument } from "../arguments/expected-hash.ts";
import { describeChange, type TextChange } from "../edit/describe-change.ts";
import type { FilePatch } from "./file-patch.ts";

const input = z.object({
  patch: byteSource().describe('A unified diff, a git diff, or a "*** Begin Patch" block.'),
  dryRun: z.boolean().default(false).describe("Only check that it applies."),
  path: nonEmptyString()
    .optional()
    .describe("For a one-file patch: the file, whatever its headers say."),
  strip: z
    .int()
    .min(0)
    .optional()
    .describe("Leading folders to drop from its paths, as patch -p does."),
  expectedHash: expectedHashArgument(),
  encoding: encodingArgument(),
});

export type PatchArgs = z.output<typeof input>;

export interface PatchedFile {
  path: string;
  action: FilePatch["action"];
  /** The source of a rename or a copy. */
  from?: string;
}

export interface PatchResult extends TextChange {
  files: PatchedFile[];
}

const load = lazy(() => import("./apply-patch.ts"));

export function applyPatchTool(
  workspace: Workspace,
): Tool<"apply_patch", typeof input, PatchResult, unknown, "patch"> {
  return defineTool({
    name: "apply_patch",
    description: "Apply a patch that adds, changes, deletes or renames text files, all or none.",
    input,
    forModel: {
      dryRun: "",
      path: "Overrides a one-file patch's headers.",
      strip: "As patch -p.",
      encoding: "",
      expectedHash: EXPECTED_HASH_FOR_MODEL,
    },
    effect: "write",
    idempotent: true,
    destructive: true,
    execute: async (args, context) => (await load()).applyPatch(workspace, args, context),
    toText: (result) =>
      describeChange(result, "Applied the patch.", result.files.map(describeFile).join("\n")),
    whenCut: "Only this list is cut; the patch was applied whole.",
    command: {
      name: "file.patch",
      positionals: ["patch"],
      stdin: { field: "patch", as: "stream" },
      examples: [{ dryRun: true }, { path: "notes.md" }],
    },
  });
}

function describeFile({ action, from, path }: PatchedFile): string {
  return from === undefined ? `${action} ${path}` : `${action} ${from} to ${path}`;
}

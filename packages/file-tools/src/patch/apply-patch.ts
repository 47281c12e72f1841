import { Pacer, type ToolContext, ToolError } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { changeFiles } from "@toolrail/workspace/tools";
import type { PatchArgs, PatchResult } from "./apply-patch-tool.ts";
import { parsePatch } from "./parse-patch.ts";
import { PatchPlan } from "./patch-plan.ts";
import { readPatch, withDecodedPaths } from "./read-patch.ts";
import { resolveTarget } from "./resolve-target.ts";

export async function applyPatch(
  sandbox: Sandbox,
  { patch, dryRun, path, strip, expectedHash, encoding }: PatchArgs,
  context: ToolContext,
): Promise<PatchResult> {
  const { text, isRaw } = await readPatch(patch, encoding, sandbox.maxWriteBytes, context.signal);
  const parsed = parsePatch(text, strip);
  const filePatches = isRaw ? parsed.map(withDecodedPaths) : parsed;
  if (filePatches.length === 0) {
    // It is the diff of two equal files, but also what a failed stage of a pipe leaves.
    return { changed: false, repeated: false, files: [], notes: ["The patch is empty."] };
  }
  if (filePatches.length > 1 && (path ?? expectedHash) !== undefined) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `The patch has ${filePatches.length} parts, but \`${path ? "path" : "expectedHash"}\` is for one file.`,
      suggestion: "Leave it out, or send one file's part at a time.",
    });
  }
  const targets = filePatches.map((filePatch) => resolveTarget(sandbox.paths, filePatch, path));
  const paths = [...new Set(targets.flatMap(({ source, destination }) => [source, destination]))];

  let plan: PatchPlan | undefined;
  const { changed, repeated } = await changeFiles(
    sandbox,
    context,
    { tool: "apply_patch", paths, repeatKey: [text, isRaw, encoding], expectedHash, dryRun },
    async (change) => {
      plan = new PatchPlan(sandbox, change, encoding, isRaw);
      const pacer = new Pacer(context.signal);
      for (const target of targets) {
        await plan.add(target);
        if (pacer.due) await pacer.pause();
      }
    },
  );
  const { files = [], notes = [] } = plan ?? {};
  return { changed: changed && !dryRun, repeated, files: changed || dryRun ? files : [], notes };
}

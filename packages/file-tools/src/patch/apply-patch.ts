import { isByteStream, Pacer, type ToolContext, ToolError } from "@toolrail/core";
import { FileToolError } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import { type Change, changeFiles } from "@toolrail/workspace/tools";
import { alreadyApplied, repeatKeyOf } from "../edit/already-applied.ts";
import { brokenSyntax } from "../edit/broken-syntax.ts";
import { listLines } from "../edit/lines.ts";
import { requireSeen } from "../write/require-seen.ts";
import type { PatchArgs, PatchResult } from "./apply-patch-tool.ts";
import { parsePatch } from "./parse-patch.ts";
import { PatchContent } from "./patch-content.ts";
import { PatchPlan } from "./patch-plan.ts";
import { readPatch, withDecodedPaths } from "./read-patch.ts";
import { resolveTarget, type Target } from "./resolve-target.ts";

export async function applyPatch(
  workspace: Workspace,
  { patch, dryRun, path, strip, expectedHash, encoding }: PatchArgs,
  context: ToolContext,
): Promise<PatchResult> {
  const { signal } = context;
  const { text, isRaw } = await readPatch(patch, encoding, workspace.maxWriteBytes, signal);
  const pacer = new Pacer(signal);
  const { files: parts, passedOver } = await parsePatch(text, strip, pacer);
  if (parts.length === 0) {
    // It is the diff of two equal files, but also what a failed stage of a pipe leaves.
    return { changed: false, repeated: false, files: [], notes: ["The patch is empty."] };
  }
  if (parts.length > 1 && path !== undefined) throw notOneFileError(parts.length, "path");
  const targets: Target[] = [];
  for (const part of parts) {
    targets.push(resolveTarget(workspace.paths, isRaw ? withDecodedPaths(part) : part, path));
    if (pacer.due) await pacer.pause();
  }
  const paths = [...new Set(targets.flatMap(({ source, destination }) => [source, destination]))];
  if (parts.length > 1 && paths.length > 1 && expectedHash !== undefined) {
    throw notOneFileError(parts.length, "expectedHash");
  }

  const repeatKey = repeatKeyOf([text, isRaw, encoding], expectedHash);
  const request = { tool: "apply_patch", paths, repeatKey, expectedHash, dryRun };
  const { changed, value } = await changeFiles(workspace, context, request, async (change) => {
    const applied = new Set<string>();
    const content = new PatchContent(
      { encoding, isRaw, isPiped: isByteStream(patch), maxBytes: workspace.maxWriteBytes },
      pacer,
    );
    const isApplied = alreadyApplied(change, request, content.encoding, pacer);
    for (const realPath of paths) {
      if (await isApplied(realPath)) applied.add(realPath);
    }
    const due = targets.flatMap((target) => partLeftToDo(target, applied));
    const plan = new PatchPlan(change, content, due, (realPath) =>
      requireReplaceable(change, context, realPath, expectedHash !== undefined),
    );
    for (const target of due) {
      await plan.add(target);
      if (pacer.due) await pacer.pause();
    }
    const warnings: (string | undefined)[] = [];
    for (const [realPath, { before, after }] of plan.rewritten) {
      warnings.push(
        await brokenSyntax(workspace.paths.display(realPath), [before], [after], signal),
      );
      if (pacer.due) await pacer.pause();
    }
    return { files: plan.files, notes: content.notes, warnings, wasApplied: applied.size > 0 };
  });
  if (!value || (!changed && value.wasApplied)) {
    return { changed: false, repeated: true, files: [], notes: [] };
  }
  const { files, notes, warnings, wasApplied } = value;
  if (wasApplied) {
    notes.push("This same patch was applied before. What is still in place was left as it is.");
  }
  for (const warning of warnings) if (warning) context.notice(warning);
  if (passedOver.length > 0) {
    const lines = listLines(passedOver.map((index) => index + 1));
    notes.unshift(`Taken for prose, and not applied: ${lines} of the patch.`);
  }
  return {
    changed: changed && !dryRun,
    repeated: false,
    files: changed || dryRun ? files : [],
    notes,
  };
}

/** Where an earlier, identical call has made this change already, only the mode is left to set. */
function partLeftToDo(target: Target, applied: ReadonlySet<string>): Target[] {
  const { patch, source, destination } = target;
  if (!applied.has(source) || !applied.has(destination)) return [target];
  if (patch.executable === undefined) return [];
  return [{ patch: { ...patch, action: "update", hunks: [] }, source: destination, destination }];
}

/** As for `write_file`, whose advice to set `force` does not hold here. */
async function requireReplaceable(
  change: Change,
  { state }: ToolContext,
  realPath: string,
  trustsHash: boolean,
): Promise<void> {
  try {
    await requireSeen(change, state, realPath, { trustsHash });
  } catch (error) {
    if (!ToolError.isInstance(error) || !/^(?:STALE|PARTIAL)_READ$/.test(error.code)) throw error;
    const { code, message } = error;
    const suggestion = "Read all of it again, or update only the lines that are to change.";
    throw new FileToolError({ code, message, suggestion, path: change.operation.show(realPath) });
  }
}

function notOneFileError(parts: number, argument: string): ToolError {
  return new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `The patch has ${parts} parts, but \`${argument}\` is for one file.`,
    suggestion: "Leave it out, or send one file's part at a time.",
  });
}

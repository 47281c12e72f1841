import type { RunState } from "@toolrail/core";
import { FileToolError } from "@toolrail/validators";
import { type Change, coversFile, isAsSeen, readRecordOf } from "@toolrail/workspace/tools";

/**
 * Refuses to replace a file of which the run has an outdated or partial picture. With
 * `trustsHash`, the caller has proved that it knows the present version.
 */
export async function requireSeen(
  change: Change,
  state: RunState,
  realPath: string,
  { trustsHash }: { trustsHash: boolean },
): Promise<void> {
  const seen = readRecordOf(change.operation.sandbox, state).read(realPath);
  if (!seen || !change.tree.onDisk(realPath)) return;
  const path = change.operation.show(realPath);
  if (!(await isAsSeen(change, realPath, seen))) {
    if (trustsHash) return;
    throw new FileToolError({
      code: "STALE_READ",
      message: `Somebody else has changed ${path} since you read it, and replacing it would lose that.`,
      suggestion: "Read it again or use edit_file. Set `force` to replace it anyway.",
      path,
    });
  }
  if (coversFile(seen.spans)) return;
  throw new FileToolError({
    code: "PARTIAL_READ",
    message: `You have seen only a part of ${path}, and replacing it would lose the rest.`,
    suggestion: "Use edit_file, or read the rest first. Set `force` to replace it anyway.",
    path,
  });
}

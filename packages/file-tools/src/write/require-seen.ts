import { defineState, type RunState } from "@toolrail/core";
import { FileToolError } from "@toolrail/validators";
import type { Change } from "@toolrail/workspace/tools";
import {
  type FileState,
  forgetReads,
  isAsSeen,
  noteRead,
  sawWholeFile,
  seenVersionOf,
  stateAt,
} from "@toolrail/workspace/tools";

/** The stamps of files that the run wrote without having read them. */
const ownStamps = defineState(() => new Map<string, string | undefined>());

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
  const seen = seenVersionOf(state, realPath);
  if (!seen || !change.tree.onDisk(realPath)) return;
  const path = change.operation.show(realPath);
  if (!(await isAsSeen(change, state, realPath))) {
    if (trustsHash) return;
    throw new FileToolError({
      code: "STALE_READ",
      message: `Somebody else has changed ${path} since you read it, and replacing it would lose that.`,
      suggestion: "Read it again or use edit_file. Set `force` to replace it anyway.",
      path,
    });
  }
  if (sawWholeFile(seen)) return;
  throw new FileToolError({
    code: "PARTIAL_READ",
    message: `You have seen only a part of ${path}, and replacing it would lose the rest.`,
    suggestion: "Use edit_file, or read the rest first. Set `force` to replace it anyway.",
    path,
  });
}

/** Whether the run has neither read the file nor written this version of it. */
export function isUnread(state: RunState, realPath: string, { stamp }: FileState): boolean {
  return !seenVersionOf(state, realPath) && state.get(ownStamps).get(realPath) !== stamp;
}

/** The run now knows the whole file, having written it. */
export function noteWritten(state: RunState, realPath: string, hash: string | undefined): void {
  if (seenVersionOf(state, realPath)) {
    forgetReads(state, realPath);
    noteRead(state, realPath, hash);
  } else state.get(ownStamps).set(realPath, stateAt(realPath)?.stamp);
}

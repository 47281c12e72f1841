import { renameSync } from "node:fs";
import { basename } from "node:path";
import { ToolError } from "@toolrail/core";
import { latestLogLine } from "../history/file-log.ts";
import { unlessMissing } from "../history/store.ts";
import { type Journal, type Progress, readJournal } from "./journal.ts";
import { isOrphan, withFreeLock } from "./lock.ts";
import { overlap } from "./path-nesting.ts";
import { listPending, type PendingChange, pendingFile } from "./pending.ts";
import { finishChange, removeTemporary, takeBackChange } from "./settle.ts";
import { isStagingName } from "./staging-name.ts";
import { isMade } from "./steps.ts";
import type { Workplace } from "./workplace.ts";

export async function recoverAll(place: Workplace): Promise<void> {
  const orphans = listPending(place.store).filter((change) => isOrphan(place.store, change));
  await recoverOrphans(place, orphans);
}

/**
 * Finishes or takes back the changes of dead processes, and clears what they left. It tells
 * whether the `waiter`'s paths are now free of such changes; others never hold it up.
 */
export async function recoverOrphans(
  place: Workplace,
  orphans: readonly PendingChange[],
  waiter?: Journal,
): Promise<boolean> {
  const { store } = place;
  let isFree = true;
  for (const orphan of orphans) {
    const file = pendingFile(store, { ...orphan, isClaim: false });
    // An owner that was only paused, on another machine, stops when it finds its claim gone.
    if (orphan.isClaim) unlessMissing(store, () => renameSync(pendingFile(store, orphan), file));
    const paths = readJournal(store, file)?.steps.flatMap(pathsOf);
    if (!paths) continue;
    const isInTheWay = waiter !== undefined && overlap(waiter.paths, paths);
    if (isInTheWay) waiter.withdraw();
    try {
      const isDone = await withFreeLock(store, paths, async () => {
        const progress = readJournal(store, file);
        if (progress) await settle(place.unstoppable(), progress);
      });
      isFree &&= isDone || !isInTheWay;
    } catch (cause) {
      if (isInTheWay) throw recoveryError(file, cause);
    }
  }
  return isFree;
}

async function settle(place: Workplace, progress: Progress): Promise<void> {
  // Without its staged files, a paused owner cannot make the step it was about to make.
  const inPlace = progress.steps.flatMap((step) => (step.kind === "overwrite" ? step.from : []));
  for (const step of progress.steps) {
    if (
      step.kind === "rename" &&
      isStagingName(basename(step.from)) &&
      !inPlace.includes(step.from)
    ) {
      await removeTemporary(place, step.from);
    }
  }
  if (await hasLanded(place, progress)) await finishChange(place, progress);
  else await takeBackChange(place, progress, { keepDisturbed: true });
}

/** A single step needs no mark in the journal: it was made, or history already has it. */
async function hasLanded(place: Workplace, { record, steps, landed }: Progress): Promise<boolean> {
  const [only] = steps.length === 1 ? steps : [];
  if (!only) return landed;
  if (!record) return false;
  const isLogged = pathsOf(only).some((path) => latestLogLine(place.store, path)?.id === record.id);
  return isLogged || isMade(place, only);
}

function pathsOf(step: Progress["steps"][number]): string[] {
  return step.kind === "rename" ? [step.from, step.path] : [step.path];
}

function recoveryError(journal: string, cause: unknown): ToolError {
  return new ToolError({
    code: "RECOVERY_FAILED",
    message: `An interrupted change to the same files cannot be settled: ${ToolError.from(cause).message}`,
    suggestion: `Remove that cause and try again, or delete ${journal} to leave the files as they are.`,
    cause,
  });
}

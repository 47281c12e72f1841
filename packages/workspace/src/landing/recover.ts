import { renameSync } from "node:fs";
import { basename } from "node:path";
import { ToolError } from "@toolrail/core";
import { overlap } from "@toolrail/validators";
import {
  isOrphan,
  listPending,
  type PendingFile,
  pendingPath,
  withFreeLock,
} from "@toolrail/validators/state";
import { isStagingName } from "../disk/staging-name.ts";
import { Journal, type JournalState, readJournal } from "../store/journal.ts";
import type { Operation } from "../store/operation.ts";
import { latestLogLine } from "../store/path-log.ts";
import { finishChange, rollBackChange } from "./end-change.ts";
import { isMade } from "./make-step.ts";
import { removeTemporaries } from "./remove-temporaries.ts";

export async function recoverAll(operation: Operation): Promise<void> {
  const orphans = listPending(operation.store).filter((change) =>
    isOrphan(operation.store, change),
  );
  await recoverOrphans(operation, orphans);
}

/**
 * Finishes or rolls back the changes of dead processes, and clears what they left. It tells
 * whether the `waiter`'s paths are now free of such changes; others never hold it up.
 */
export async function recoverOrphans(
  operation: Operation,
  orphans: readonly PendingFile[],
  waiter?: Journal,
): Promise<boolean> {
  const { store } = operation;
  let isFree = true;
  for (const orphan of orphans) {
    const file = pendingPath(store, { ...orphan, isLock: false });
    // An owner that was only paused, on another machine, stops when it finds its lock gone.
    if (orphan.isLock) store.unlessMissing(() => renameSync(pendingPath(store, orphan), file));
    const paths = readJournal(store, file)?.steps.flatMap(pathsOf);
    if (!paths) continue;
    const isInTheWay = waiter !== undefined && overlap(waiter.paths, paths);
    if (isInTheWay) waiter.withdraw();
    try {
      const isDone = await withFreeLock(new Journal(store, paths), async () => {
        const journal = readJournal(store, file);
        if (journal) await recoverChange(operation.unstoppable(), journal);
      });
      isFree &&= isDone || !isInTheWay;
    } catch (cause) {
      if (isInTheWay) throw recoveryError(file, cause);
    }
  }
  return isFree;
}

async function recoverChange(operation: Operation, journal: JournalState): Promise<void> {
  // Without its staged files, a paused owner cannot make the step it was about to make.
  const inPlace = journal.steps.flatMap((step) => (step.kind === "overwrite" ? step.from : []));
  for (const step of journal.steps) {
    if (
      step.kind === "rename" &&
      isStagingName(basename(step.from)) &&
      !inPlace.includes(step.from)
    ) {
      await removeTemporaries(operation, [step.from]);
    }
  }
  if (await hasLanded(operation, journal)) await finishChange(operation, journal);
  else await rollBackChange(operation, journal, { keepOverwritten: true });
}

/** A single step needs no mark in the journal: it was made, or history already has it. */
async function hasLanded(
  operation: Operation,
  { record, steps, landed }: JournalState,
): Promise<boolean> {
  const [only] = steps.length === 1 ? steps : [];
  if (!only) return landed;
  if (!record) return false;
  const isLogged = pathsOf(only).some(
    (path) => latestLogLine(operation.store, path)?.id === record.id,
  );
  return isLogged || isMade(operation, only);
}

function pathsOf(step: JournalState["steps"][number]): string[] {
  return step.kind === "rename" ? [step.from, step.path] : [step.path];
}

function recoveryError(journal: string, cause: unknown): ToolError {
  return new ToolError({
    code: "RECOVERY_FAILED",
    message: `An interrupted change to the same files cannot be recovered: ${ToolError.from(cause).message}`,
    suggestion: `Remove that cause and try again, or delete ${journal} to leave the files as they are.`,
    cause,
  });
}

import { appendFileSync, renameSync, rmSync } from "node:fs";
import { isWithin } from "@toolrail/validators";
import { isRenamedFrom, stateAt } from "../disk/file-state.ts";
import { removeIfEmpty } from "../disk/folders.ts";
import { deltaFile } from "../store/deltas.ts";
import type { Entry } from "../store/format.ts";
import type { JournalState } from "../store/journal.ts";
import type { Operation } from "../store/operation.ts";
import { backupFile, recordFile, removeBackups } from "../store/records.ts";
import { logChange } from "./log-change.ts";
import { completeStep, revertStep } from "./make-step.ts";
import { removeTemporaries } from "./remove-temporaries.ts";

/** What is left of a change that was rolled back is no call's or run's work. */
const NOBODYS = { call: undefined, run: undefined, reverts: undefined };

/** Enters a change whose steps were all made into history. It can be resumed at any point. */
export async function finishChange(operation: Operation, journal: JournalState): Promise<void> {
  const { record, file } = journal;
  if (record) await logChange(operation, record);
  // What cannot be removed is only litter, and must not block these paths for good.
  await removeTemporaries(operation, journal.temporaries).catch(() => {});
  for (const step of journal.steps.toReversed()) {
    completeStep(step);
    await operation.pace();
  }
  if (record) keepAsRecord(operation, file, record.id);
  else operation.store.remove(file);
}

/**
 * Reverts whatever steps were made, and can be resumed too. With `keepOverwritten`, a file
 * that somebody has written since the crash gets a history entry, as its backup may be all that is
 * left of the old content.
 */
export async function rollBackChange(
  operation: Operation,
  journal: JournalState,
  { keepOverwritten = false } = {},
): Promise<void> {
  const { record, file } = journal;
  const steps = journal.steps.toReversed();
  for (const step of steps) {
    if (step.kind === "rename" && step.isTree) await removeTree(operation, step.path, journal);
    else await revertStep(operation, step);
    await operation.pace();
  }
  await removeTemporaries(operation, journal.temporaries);
  // A new folder may have held some of those.
  for (const step of steps) if (step.kind === "mkdir") await revertStep(operation, step);

  const kept = new Set(
    record?.entries.filter((entry) => keepOverwritten && isOverwritten(operation, entry)),
  );
  await removeBackups(operation, record?.entries.filter((entry) => !kept.has(entry)) ?? []);
  if (record) operation.store.remove(deltaFile(operation.store, record.id));
  if (!record || kept.size === 0) return operation.store.remove(file);
  const remains = { ...record, ...NOBODYS, entries: [...kept] };
  appendFileSync(file, `\n${JSON.stringify({ record: remains })}\n`);
  await logChange(operation, remains);
  keepAsRecord(operation, file, record.id);
}

/** Only the change's own files: after a crash, somebody may have worked in the new folder. */
async function removeTree(
  operation: Operation,
  root: string,
  { record, steps }: JournalState,
): Promise<void> {
  if (!record || stateAt(root)?.type !== "folder") return;
  // Of files that later steps moved or replaced, and that are back by now.
  const earlier = new Set(
    steps.flatMap((step) => (step.kind === "rename" ? [step.stamp, step.replaces] : [])),
  );
  const folders = record.parents.filter((path) => isWithin(path, root));
  for (const { path, after } of record.entries.filter((entry) => isWithin(entry.path, root))) {
    const now = stateAt(path);
    if (now?.type === "folder") folders.push(path);
    else if (now && (earlier.has(now.stamp) || (after && isRenamedFrom(now, after.stamp))))
      rmSync(path);
    await operation.pace();
  }
  for (const folder of folders.sort().reverse()) removeIfEmpty(folder);
}

/** The journal becomes the change's record, which also releases the lock. */
function keepAsRecord({ store }: Operation, journalFile: string, id: string): void {
  store.write(() => renameSync(journalFile, recordFile(store, id)));
}

function isOverwritten({ store }: Operation, { path, before, backup, kind }: Entry): boolean {
  if (!backup || kind === "truncate" || stateAt(path)?.stamp === before?.stamp) return false;
  return stateAt(backupFile(store, backup))?.size === before?.size;
}

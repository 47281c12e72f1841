import { appendFileSync, promises as disk, renameSync, rmSync } from "node:fs";
import { backupFile, recordFile, removeBackups } from "../history/change-record.ts";
import type { Entry } from "../history/format.ts";
import { logChange } from "../history/log-change.ts";
import { removeStored, writeToStore } from "../history/store.ts";
import { stateAt } from "./file-state.ts";
import type { Progress } from "./journal.ts";
import { completeStep, revertStep } from "./steps.ts";
import type { Workplace } from "./workplace.ts";

/** Enters a change whose steps were all made into history. It can be resumed at any point. */
export async function finishChange(place: Workplace, progress: Progress): Promise<void> {
  if (progress.record) await logChange(place, progress.record);
  await removeTemporaries(place, progress);
  for (const step of progress.steps.toReversed()) completeStep(step);
  keepAsRecord(place, progress);
}

/**
 * Reverts whatever steps were made, and can be resumed too. With `keepDisturbed`, a file that
 * somebody has changed since stays in history, as its backup may be all that is left of it.
 */
export async function takeBackChange(
  place: Workplace,
  progress: Progress,
  { keepDisturbed = false } = {},
): Promise<void> {
  const { record, file } = progress;
  const steps = progress.steps.toReversed();
  for (const step of steps) {
    await revertStep(place, step);
    await place.pace();
  }
  await removeTemporaries(place, progress);
  // A new folder may have held some of those.
  for (const step of steps) if (step.kind === "mkdir") await revertStep(place, step);

  const kept = new Set(
    record?.entries.filter((entry) => keepDisturbed && isDisturbed(place, entry)),
  );
  removeBackups(place.store, record?.entries.filter((entry) => !kept.has(entry)) ?? []);
  if (!record || kept.size === 0) return removeStored(place.store, file);
  const remains = { ...record, call: undefined, entries: [...kept] };
  appendFileSync(file, `\n${JSON.stringify({ record: remains })}\n`);
  await logChange(place, remains);
  keepAsRecord(place, progress);
}

export async function removeTemporary(path: string): Promise<void> {
  const type = stateAt(path)?.type;
  if (type === "folder") await disk.rm(path, { recursive: true, force: true });
  else if (type) rmSync(path, { force: true });
}

async function removeTemporaries(place: Workplace, progress: Progress): Promise<void> {
  for (const path of progress.temporaries) {
    await removeTemporary(path);
    await place.pace();
  }
}

/** This also releases the lock. */
function keepAsRecord({ store }: Workplace, { id, file }: Progress): void {
  writeToStore(store, () => renameSync(file, recordFile(store, id)));
}

function isDisturbed({ store }: Workplace, { path, before, backup, kind }: Entry): boolean {
  if (!backup || kind === "truncate" || stateAt(path)?.stamp === before?.stamp) return false;
  return stateAt(backupFile(store, backup))?.size === before?.size;
}

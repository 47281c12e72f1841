import { promises as disk, rmSync } from "node:fs";
import {
  backupFile,
  readRecord,
  recordFile,
  removeBackups,
  writeRecord,
} from "../history/change-record.ts";
import { appendToLog } from "../history/file-log.ts";
import type { ChangeRecord, Entry } from "../history/format.ts";
import { removeStored } from "../history/store.ts";
import { stateAt } from "./file-state.ts";
import type { Progress } from "./journal.ts";
import { completeStep, revertStep } from "./steps.ts";
import type { Workplace } from "./workplace.ts";

/** Enters a change whose steps were all made into history. Doing it twice does no harm. */
export async function finishChange(
  place: Workplace,
  progress: Progress,
  record: ChangeRecord | undefined = readRecord(place.store, progress.id),
): Promise<void> {
  if (record) await logChange(place, record);
  await removeTemporaries(place, progress);
  for (const step of progress.steps.toReversed()) completeStep(step);
}

/**
 * Reverts whatever steps were made. With `keepDisturbed`, a file that somebody has changed since
 * stays in history, as its backup may be all that is left of its old content.
 */
export async function takeBackChange(
  place: Workplace,
  progress: Progress,
  { keepDisturbed = false } = {},
): Promise<void> {
  const { store } = place;
  const folders = progress.steps.filter((step) => step.kind === "mkdir").reverse();
  for (const step of progress.steps.toReversed()) {
    await revertStep(place, step);
    await place.pace();
  }
  await removeTemporaries(place, progress);
  for (const step of folders) await revertStep(place, step);

  const record = readRecord(store, progress.id);
  const isKept = (entry: Entry): boolean => keepDisturbed && isDisturbed(place, entry);
  const entries = record?.entries.filter(isKept) ?? [];
  removeBackups(store, record?.entries.filter((entry) => !entries.includes(entry)) ?? []);
  if (record && entries.length > 0) {
    const remains = { ...record, call: undefined, entries };
    writeRecord(store, remains);
    await logChange(place, remains);
  } else removeStored(store, recordFile(store, progress.id));
}

export async function removeTemporaries(place: Workplace, progress: Progress): Promise<void> {
  for (const path of progress.temporaries) {
    await removeTemporary(path);
    await place.pace();
  }
}

export async function removeTemporary(path: string): Promise<void> {
  const type = stateAt(path)?.type;
  if (type === "folder") await disk.rm(path, { recursive: true, force: true });
  else if (type) rmSync(path, { force: true });
}

async function logChange(place: Workplace, record: ChangeRecord): Promise<void> {
  const { id, tool, call, undoes, entries } = record;
  const alone = entries.length === 1 || undefined;
  for (const entry of entries) {
    if (entry.after && (entry.kind === "append" || entry.kind === "truncate")) {
      // Only now is the stamp known. Another size means that somebody else wrote as well.
      const now = stateAt(entry.path);
      entry.after = { ...entry.after, stamp: now?.size === entry.after.size ? now.stamp : "" };
    }
    appendToLog(place.store, { id, tool, call, undoes, alone, ...entry });
    await place.pace();
  }
}

function isDisturbed({ store }: Workplace, { path, before, backup, kind }: Entry): boolean {
  if (!backup || kind === "truncate" || stateAt(path)?.stamp === before?.stamp) return false;
  return stateAt(backupFile(store, backup))?.size === before?.size;
}

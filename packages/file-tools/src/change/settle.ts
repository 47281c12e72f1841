import { appendFileSync, promises as disk, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { backupFile, recordFile, removeBackups } from "../history/change-record.ts";
import type { Entry } from "../history/format.ts";
import { logChange } from "../history/log-change.ts";
import { removeStored, writeToStore } from "../history/store.ts";
import { stateAt } from "./file-state.ts";
import type { Progress } from "./journal.ts";
import { completeStep, revertStep } from "./steps.ts";
import type { Workplace } from "./workplace.ts";

const SLOW_TO_REMOVE_BYTES = 16 * 1024 * 1024;

/** Enters a change whose steps were all made into history. It can be resumed at any point. */
export async function finishChange(place: Workplace, progress: Progress): Promise<void> {
  const { record, file } = progress;
  if (record) await logChange(place, record);
  // What cannot be removed is only litter, and must not block these paths for good.
  for (const path of progress.temporaries) await removeTemporary(place, path).catch(() => {});
  for (const step of progress.steps.toReversed()) {
    completeStep(step);
    await place.pace();
  }
  if (record) keepAsRecord(place, file, record.id);
  else removeStored(place.store, file);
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
  for (const path of progress.temporaries) await removeTemporary(place, path);
  // A new folder may have held some of those.
  for (const step of steps) if (step.kind === "mkdir") await revertStep(place, step);

  const kept = new Set(
    record?.entries.filter((entry) => keepDisturbed && isDisturbed(place, entry)),
  );
  await removeBackups(place, record?.entries.filter((entry) => !kept.has(entry)) ?? []);
  if (!record || kept.size === 0) return removeStored(place.store, file);
  const remains = { ...record, call: undefined, entries: [...kept] };
  appendFileSync(file, `\n${JSON.stringify({ record: remains })}\n`);
  await logChange(place, remains);
  keepAsRecord(place, file, record.id);
}

/** One entry at a time: `fs.rm` starts on all of a folder's at once, which stalls other calls. */
export async function removeTemporary(place: Workplace, path: string): Promise<void> {
  const state = stateAt(path);
  if (state?.type === "folder") {
    for (const name of await disk.readdir(path)) await removeTemporary(place, join(path, name));
  }
  if (state && (state.type === "folder" || state.size > SLOW_TO_REMOVE_BYTES)) {
    await disk.rm(path, { recursive: true, force: true, maxRetries: 3 });
  } else if (state) rmSync(path, { force: true });
  await place.pace();
}

/** This also releases the lock. */
function keepAsRecord({ store }: Workplace, journalFile: string, id: string): void {
  writeToStore(store, () => renameSync(journalFile, recordFile(store, id)));
}

function isDisturbed({ store }: Workplace, { path, before, backup, kind }: Entry): boolean {
  if (!backup || kind === "truncate" || stateAt(path)?.stamp === before?.stamp) return false;
  return stateAt(backupFile(store, backup))?.size === before?.size;
}

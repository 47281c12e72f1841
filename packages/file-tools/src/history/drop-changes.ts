import { promises as disk, statSync } from "node:fs";
import { withFreeLock } from "../change/lock.ts";
import { listPending } from "../change/pending.ts";
import type { Workplace } from "../change/workplace.ts";
import { hasRecord, readRecord, recordFile } from "./change-record.ts";
import { latestLogLine, removeLog } from "./file-log.ts";
import { listStored } from "./store.ts";

export const BLOCK_BYTES = 4096;

/** A change's record and backups. */
export interface StoredChange {
  readonly id: string;
  readonly files: string[];
  bytes: number;
}

/** The finished changes, oldest first, with the disk space that each takes up. */
export async function measureChanges(
  place: Workplace,
  isWanted: (id: string) => boolean = () => true,
): Promise<StoredChange[]> {
  const { store } = place;
  const pendingIds = listPending(store).map(({ id }) => id);
  const changes = new Map<string, StoredChange>();
  for (const name of await listStored(store, store.changes)) {
    await place.pace();
    const id = name.slice(0, name.indexOf("."));
    if (!isWanted(id)) continue;
    // A change under way has its backups before it has its record.
    if (pendingIds.some((pendingId) => pendingId <= id) && !hasRecord(store, id)) continue;
    const change = changes.get(id) ?? { id, files: [], bytes: 0 };
    const file = `${store.changes}/${name}`;
    change.files.push(file);
    change.bytes += (statSync(file, { throwIfNoEntry: false })?.blocks ?? 0) * 512;
    changes.set(id, change);
  }
  return [...changes.values()].sort((left, right) => (left.id < right.id ? -1 : 1));
}

/** Removes changes in the order given, and then the logs that name no other. */
export async function dropChanges(
  place: Workplace,
  changes: readonly StoredChange[],
): Promise<void> {
  const { store } = place;
  const paths = new Set<string>();
  for (const { id, files } of changes) {
    for (const { path } of (await readRecord(place, id))?.entries ?? []) paths.add(path);
    // The record first, so that no change is ever listed without its backups.
    for (const file of [recordFile(store, id), ...files]) await disk.rm(file, { force: true });
  }
  const isSpent = (path: string): boolean => {
    const latest = latestLogLine(store, path);
    return latest !== undefined && !hasRecord(store, latest.id);
  };
  for (const path of paths) {
    await place.pace();
    // A log that is in use is about to get a new line, and sheds its old ones by itself.
    if (!isSpent(path)) continue;
    await withFreeLock(store, [path], async () => {
      if (isSpent(path)) removeLog(store, path);
    });
  }
}

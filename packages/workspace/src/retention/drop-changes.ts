import { promises as disk, statSync } from "node:fs";
import { listPending, withFreeLock } from "@toolrail/validators/state";
import { Journal } from "../store/journal.ts";
import type { Operation } from "../store/operation.ts";
import { latestLogLine, removeLog } from "../store/path-log.ts";
import { hasRecord, readRecord, recordFile } from "../store/records.ts";

export const BLOCK_BYTES = 4096;

/** A change's record and backups. */
export interface StoredChange {
  readonly id: string;
  readonly files: string[];
  bytes: number;
}

/** The finished changes, oldest first, with the disk space that each takes up. */
export async function measureChanges(
  operation: Operation,
  isWanted: (id: string) => boolean = () => true,
): Promise<StoredChange[]> {
  const { store } = operation;
  const pendingIds = listPending(store).map(({ id }) => id);
  const changes = new Map<string, StoredChange>();
  for (const name of await store.list(store.changes)) {
    await operation.pace();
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
  operation: Operation,
  changes: readonly StoredChange[],
): Promise<void> {
  const { store } = operation;
  const paths = new Set<string>();
  for (const { id, files } of changes) {
    for (const { path } of (await readRecord(operation, id))?.entries ?? []) paths.add(path);
    // The record first, so that no change is ever listed without its backups.
    for (const file of [recordFile(store, id), ...files]) await disk.rm(file, { force: true });
  }
  const isAllDropped = (path: string): boolean => {
    const latest = latestLogLine(store, path);
    return latest !== undefined && !hasRecord(store, latest.id);
  };
  for (const path of paths) {
    await operation.pace();
    // A log that is in use is about to get a new line, and sheds its old ones by itself.
    if (!isAllDropped(path)) continue;
    await withFreeLock(new Journal(store, [path]), () => {
      if (isAllDropped(path)) removeLog(store, path);
    });
  }
}

import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ChangeRecord } from "./format.ts";
import { parseStored, readStored, removeStored, type Store, writeToStore } from "./store.ts";

export function writeRecord(store: Store, record: ChangeRecord): void {
  const text = JSON.stringify(record);
  writeToStore(store, () => writeFileSync(recordFile(store, record.id), text, { mode: 0o600 }));
}

export function readRecord(store: Store, id: string): ChangeRecord | undefined {
  return parseStored(readStored(store, recordFile(store, id)));
}

export function hasRecord(store: Store, id: string): boolean {
  return existsSync(recordFile(store, id));
}

export function recordFile(store: Store, id: string): string {
  return `${store.changes}/${id}.json`;
}

export function backupFile(store: Store, backup: string): string {
  return join(store.changes, backup);
}

export function removeBackups(
  store: Store,
  entries: readonly { backup?: string | undefined }[],
): void {
  for (const { backup } of entries) if (backup) removeStored(store, backupFile(store, backup));
}

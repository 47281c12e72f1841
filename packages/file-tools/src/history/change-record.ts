import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ChangeRecord, Entry } from "./format.ts";
import { parseStored, readStored, removeStored, type Store } from "./store.ts";

/** The journal of a finished change. Only its last `record` line still matters. */
export function recordFile(store: Store, id: string): string {
  return `${store.changes}/${id}.jsonl`;
}

export function readRecord(store: Store, id: string): ChangeRecord | undefined {
  const lines = readStored(store, recordFile(store, id))?.split("\n");
  const line = lines?.findLast((text) => text.startsWith('{"record":'));
  return parseStored<{ record: ChangeRecord }>(line)?.record;
}

export function hasRecord(store: Store, id: string): boolean {
  return existsSync(recordFile(store, id));
}

export function backupFile(store: Store, backup: string): string {
  return join(store.changes, backup);
}

export function removeBackups(store: Store, entries: readonly Entry[]): void {
  for (const { backup } of entries) if (backup) removeStored(store, backupFile(store, backup));
}

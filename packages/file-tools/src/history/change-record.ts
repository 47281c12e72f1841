import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ChangeRecord, Entry } from "./format.ts";
import { parseStored, readStored, removeStored, type Store } from "./store.ts";

export interface RecordLine {
  readonly entries?: readonly Entry[];
  readonly record?: Omit<ChangeRecord, "entries">;
}

/** The journal of a finished change. Only its `entries` and `record` lines still matter. */
export function recordFile(store: Store, id: string): string {
  return `${store.changes}/${id}.jsonl`;
}

export function readRecord(store: Store, id: string): ChangeRecord | undefined {
  const lines = readStored(store, recordFile(store, id))?.split("\n") ?? [];
  const wanted = lines.filter((text) => /^\{"(?:record|entries)":/.test(text));
  return recordIn(wanted.map((text) => parseStored<RecordLine>(text) ?? {}));
}

/** The entries come in batches before the record, unless a later record lists its own. */
export function recordIn(lines: readonly RecordLine[]): ChangeRecord | undefined {
  const record = lines.findLast((line) => line.record)?.record;
  return record && { entries: lines.flatMap((line) => line.entries ?? []), ...record };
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

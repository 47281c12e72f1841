import { promises as disk, existsSync } from "node:fs";
import { join } from "node:path";
import { parseLine } from "@toolrail/validators/state";
import type { ChangeRecord, Entry, RunName } from "./format.ts";
import type { Operation } from "./operation.ts";
import type { Store } from "./store.ts";

export interface RecordLine {
  readonly entries?: readonly Entry[];
  readonly record?: Omit<ChangeRecord, "entries">;
}

/** The journal of a finished change. Only its `entries` and `record` lines still matter. */
export function recordFile(store: Store, id: string): string {
  return `${store.changes}/${id}.jsonl`;
}

export async function readRecord(
  operation: Operation,
  id: string,
): Promise<ChangeRecord | undefined> {
  const lines: RecordLine[] = [];
  for (const text of operation.store.read(recordFile(operation.store, id))?.split("\n") ?? []) {
    if (/^\{"(?:record|entries)":/.test(text)) lines.push(parseLine(text) ?? {});
    await operation.pace();
  }
  return recordIn(lines);
}

/** The id of every change in history, newest first. */
export async function storedIds({ store }: Operation): Promise<string[]> {
  const names = await store.list(store.changes);
  const records = names.filter((name) => name.endsWith(".jsonl"));
  return records
    .map((name) => name.slice(0, -".jsonl".length))
    .sort()
    .reverse();
}

/** The entries come in batches before the record, unless a later record lists its own. */
export function recordIn(lines: readonly RecordLine[]): ChangeRecord | undefined {
  const record = lines.findLast((line) => line.record)?.record;
  return record && { entries: lines.flatMap((line) => line.entries ?? []), ...record };
}

/** A command that a person typed is a run too, but no agent's. */
export function agentRunOf({ run, commandIn }: ChangeRecord): RunName | undefined {
  return commandIn === undefined ? run : undefined;
}

export function hasRecord(store: Store, id: string): boolean {
  return existsSync(recordFile(store, id));
}

export function backupFile(store: Store, backup: string): string {
  return join(store.changes, backup);
}

export async function removeBackups(
  { store }: Operation,
  entries: readonly Entry[],
): Promise<void> {
  for (const { backup } of entries) {
    if (backup) await disk.rm(backupFile(store, backup), { force: true });
  }
}

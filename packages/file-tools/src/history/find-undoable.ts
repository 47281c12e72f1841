import type { RunState } from "@toolrail/core";
import { isWithin, isWithinAny } from "../change/path-nesting.ts";
import type { Workplace } from "../change/workplace.ts";
import { hasRecord, readRecord } from "./change-record.ts";
import { runChanges } from "./command-history.ts";
import { undoneChanges } from "./file-log.ts";
import type { ChangeRecord, Entry, LogLine } from "./format.ts";
import { HistoryReader } from "./history-reader.ts";
import { listStored } from "./store.ts";

/** The part of a change that has not been undone yet. */
export interface Undoable {
  readonly record: ChangeRecord;
  /** By path, so a folder comes before its contents. */
  readonly parts: readonly { line: LogLine; later: readonly LogLine[] }[];
  /** A path of the change whose log has since dropped it. */
  readonly expired: string | undefined;
}

/** What of the change `id` is left to undo: all of it, or what concerns `path`. */
export async function undoableOf(
  place: Workplace,
  id: string,
  path?: string,
  history: HistoryReader = new HistoryReader(place.store),
): Promise<Undoable | undefined> {
  const record = history.record(id);
  if (!record) return undefined;
  const concerns = (other: string): boolean => !path || isWithin(other, path);
  const ends = new Set(
    record.entries.flatMap((entry) => (concerns(entry.path) ? (entry.partner ?? []) : [])),
  );
  const parts: Undoable["parts"][number][] = [];
  let expired: string | undefined;
  for (const entry of record.entries) {
    if (!concerns(entry.path) && !isWithinAny(entry.path, ends)) continue;
    const log = history.linesOf(entry.path);
    const index = log.findLastIndex((line) => line.id === id);
    const line = log[index];
    if (!undoneChanges(log).has(id)) {
      if (line) parts.push({ line, later: log.slice(index + 1) });
      else expired ??= entry.path;
    }
    await place.pace();
  }
  parts.sort((left, right) => (left.line.path < right.line.path ? -1 : 1));
  const isLeft = parts.some(({ line }) => line.kind !== "contents");
  return isLeft ? { record, parts, expired } : undefined;
}

/** The latest change to `path` that stands. An undo is passed over, so that each goes further back. */
export async function latestOfPath(place: Workplace, path: string): Promise<Undoable | undefined> {
  const history = new HistoryReader(place.store);
  const log = history.linesOf(path);
  const undone = undoneChanges(log);
  for (const { id, undoes, kind } of log.toReversed()) {
    if (undoes || undone.has(id)) continue;
    const undoable = await undoableOf(place, id, path, history);
    if (undoable || kind !== "contents") return undoable;
  }
  return undefined;
}

/**
 * The changes that are this run's to undo without naming them, newest first. They end at one that
 * history has dropped, or else `undo` would revert an older change in its place.
 */
export async function* changesOfRun(place: Workplace, state: RunState): AsyncGenerator<Undoable> {
  const { isCommand, ids } = state.get(runChanges);
  for (const id of (isCommand ? storedIds(place) : ids).toReversed()) {
    await place.pace();
    if (isCommand && !isCommandHere(place, readRecord(place.store, id))) continue;
    if (!hasRecord(place.store, id)) return;
    const undoable = await undoableOf(place, id);
    if (undoable) yield undoable;
  }
}

export function isPermitted({ sandbox }: Workplace, entry: Entry): boolean {
  const isFolder = entry.kind === "contents" || (entry.before ?? entry.after)?.type === "folder";
  return sandbox.paths.policy.permits(entry.path, isFolder ? "folder" : "file");
}

function storedIds({ store }: Workplace): string[] {
  const records = listStored(store, store.changes).filter((name) => name.endsWith(".jsonl"));
  return records.map((name) => name.slice(0, -".jsonl".length)).sort();
}

/** Two projects share the temp directory, so it is the first root that tells them apart. */
function isCommandHere(place: Workplace, record: ChangeRecord | undefined): boolean {
  const [here] = place.sandbox.paths.roots;
  if (!here || !record?.commandIn || record.undoes) return false;
  const isNear = isWithin(here, record.commandIn) || isWithin(record.commandIn, here);
  return isNear && record.entries.every((entry) => isPermitted(place, entry));
}

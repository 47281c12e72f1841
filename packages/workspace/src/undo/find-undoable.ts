import type { RunState } from "@toolrail/core";
import { isWithin, isWithinAny } from "@toolrail/validators";
import { stateAt } from "../disk/file-state.ts";
import { HistoryReader } from "../history/history-reader.ts";
import { revertsIn } from "../history/taken-back.ts";
import { isCommand } from "../run-state/command-history.ts";
import type { ChangeRecord, Entry, LogLine } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { storedIds } from "../store/records.ts";
import { readRunLog, runFileName } from "../store/run-log.ts";

/** The part of a change that has not been undone yet. */
export interface Undoable {
  readonly record: ChangeRecord;
  /** By path, so a folder comes before its contents. */
  readonly lines: readonly LogLine[];
}

/** What of the change `id` is left to undo: all of it, or what concerns `path`. */
export async function undoableOf(
  history: HistoryReader,
  id: string,
  path?: string,
): Promise<Undoable | undefined> {
  const record = await history.record(id);
  if (!record) return undefined;
  const concerns = (other: string): boolean => !path || isWithin(other, path);
  const ends = new Set(
    record.entries.flatMap((entry) => (concerns(entry.path) ? (entry.partner ?? []) : [])),
  );
  const lines: LogLine[] = [];
  for (const entry of record.entries) {
    if (!concerns(entry.path) && !isWithinAny(entry.path, ends)) continue;
    if ((await history.of(entry.path)).undone.has(id)) continue;
    // Logs are not flushed, so after a power cut the record may be all there is.
    lines.push((await history.line(entry.path, id)) ?? lineOf(record, entry));
  }
  lines.sort((left, right) => (left.path < right.path ? -1 : 1));
  return lines.some(({ kind }) => kind !== "contents") ? { record, lines } : undefined;
}

/** The latest change to `path` that stands. An undo is passed over, so that each goes further back. */
export async function latestOfPath(
  operation: Operation,
  path: string,
): Promise<Undoable | undefined> {
  const history = new HistoryReader(operation);
  for await (const { id, undoes, path: changed } of changesTo(history, path)) {
    if (undoes || (await history.of(changed)).undone.has(id)) continue;
    if (!(await history.record(id))) return undefined;
    const undoable = await undoableOf(history, id, path);
    if (undoable) return undoable;
  }
  return undefined;
}

/** The changes to a file, or to a folder and all in it, newest first. */
export async function* changesTo(history: HistoryReader, path: string): AsyncGenerator<LogLine> {
  const { lines } = await history.of(path);
  const latest = lines.at(-1);
  const type = (stateAt(path) ?? latest?.after ?? latest?.before)?.type;
  if (type === "file" || type === "link") return yield* lines.toReversed();
  // No log lists what a folder holds, so the records are searched.
  for (const id of await storedIds(history.operation)) {
    const record = await history.record(id);
    for (const entry of record?.entries ?? []) {
      if (record && entry.kind !== "contents" && isWithin(entry.path, path)) {
        yield lineOf(record, entry);
      }
    }
  }
}

/**
 * The changes that are this run's to undo without naming them, newest first. They end at one that
 * history has dropped, or else `undo` would revert an older change in its place.
 */
export async function* changesOfRun(
  operation: Operation,
  state: RunState,
): AsyncGenerator<Undoable> {
  const history = new HistoryReader(operation);
  const isAgent = !isCommand(state);
  const log = isAgent && state.run ? readRunLog(operation.store, runFileName(state.run)) : [];
  const ownIds = log.flatMap(({ id, bypass, reverts }) => (bypass || reverts ? [] : id));
  const isReverted = await revertsIn(history, log);
  for (const id of isAgent ? ownIds.reverse() : await storedIds(operation)) {
    const record = await history.record(id);
    if (!record) return;
    if (record.undoes || !(isAgent || (await isCommandHere(operation, record)))) continue;
    const lines: LogLine[] = [];
    for (const line of (await undoableOf(history, id))?.lines ?? []) {
      if (!(await isReverted(id, line))) lines.push(line);
    }
    if (lines.some(({ kind }) => kind !== "contents")) yield { record, lines };
  }
}

export async function areAllPermitted(
  operation: Operation,
  entries: readonly Entry[],
): Promise<boolean> {
  for (const entry of entries) {
    if (!isPermitted(operation, entry)) return false;
    await operation.pace();
  }
  return true;
}

export function isPermitted({ sandbox }: Operation, entry: Entry): boolean {
  const isFolder = entry.kind === "contents" || (entry.before ?? entry.after)?.type === "folder";
  return sandbox.paths.policy.permits(entry.path, isFolder ? "folder" : "file");
}

export function lineOf({ id, tool, call, undoes }: ChangeRecord, entry: Entry): LogLine {
  return { id, tool, call, undoes, ...entry };
}

/** Two projects share the temp directory, so it is the first root that tells them apart. */
async function isCommandHere(operation: Operation, record: ChangeRecord): Promise<boolean> {
  const [here] = operation.sandbox.paths.roots;
  if (!here || !record.commandIn) return false;
  const isNear = isWithin(here, record.commandIn) || isWithin(record.commandIn, here);
  return isNear && areAllPermitted(operation, record.entries);
}

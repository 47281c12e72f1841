import { appendFileSync, existsSync, renameSync, writeFileSync } from "node:fs";
import { contentHash } from "../change/content-hash.ts";
import { recordFile, removeBackups } from "./change-record.ts";
import type { LogLine } from "./format.ts";
import { parseStored, readStored, removeStored, type Store, writeToStore } from "./store.ts";

export const CHANGES_KEPT_PER_FILE = 100;
/** A log is rewritten only once it is this much too long. */
const TRIM_SLACK = 20;

/** The changes to one path, oldest first. */
export function readLog(store: Store, path: string): LogLine[] {
  return parseLines(readText(store, logFile(store, path)).split("\n"));
}

export function latestLogLine(store: Store, path: string): LogLine | undefined {
  const text = readText(store, logFile(store, path));
  return parseStored(text.slice(text.lastIndexOf("\n", text.length - 2) + 1));
}

/** Adds a line, unless an interrupted attempt already did. The caller holds the path's lock. */
export function appendToLog(store: Store, line: LogLine): void {
  const file = logFile(store, line.path);
  const lines = readText(store, file).split("\n");
  const repair = lines.pop() === "" ? "" : "\n";
  if (lines.at(-1)?.includes(`"id":"${line.id}"`)) return;
  const text = `${repair}${JSON.stringify(line)}\n`;

  // Going back step by step must not push the oldest steps out.
  if (lines.length < CHANGES_KEPT_PER_FILE + TRIM_SLACK || line.undoes) {
    writeToStore(store, () => appendFileSync(file, text, { mode: 0o600 }));
    return;
  }
  const expired = parseLines(lines.splice(0, lines.length - CHANGES_KEPT_PER_FILE + 1));
  writeToStore(store, () => {
    writeFileSync(`${file}.new`, `${lines.join("\n")}\n${text}`, { mode: 0o600 });
    renameSync(`${file}.new`, file);
  });
  removeBackups(store, expired);
  for (const { id, alone } of expired) if (alone) removeStored(store, recordFile(store, id));
}

export function removeLog(store: Store, path: string): void {
  removeStored(store, logFile(store, path));
}

/** The ids of the changes in a log that have been undone, and not put back since. */
export function undoneChanges(log: readonly LogLine[]): Set<string> {
  const undone = new Set<string>();
  for (const { id, undoes } of log.toReversed()) if (undoes && !undone.has(id)) undone.add(undoes);
  return undone;
}

function logFile(store: Store, path: string): string {
  return `${store.files}/${contentHash(path).slice(0, 32)}.jsonl`;
}

function readText(store: Store, file: string): string {
  // Asking first is far cheaper than the exception, and most files of a large change are new.
  return (existsSync(file) && readStored(store, file)) || "";
}

function parseLines(lines: readonly string[]): LogLine[] {
  return lines.flatMap((line) => parseStored<LogLine>(line) ?? []);
}

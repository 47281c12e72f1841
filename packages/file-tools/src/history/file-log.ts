import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { contentHash } from "../change/content-hash.ts";
import { recordFile, removeBackups } from "./change-record.ts";
import type { LogLine } from "./format.ts";
import { parseStored, readStored, removeStored, type Store, writeToStore } from "./store.ts";

const CHANGES_KEPT_PER_FILE = 100;
/** About twenty lines. */
const TRIM_EVERY_BYTES = 8192;

/** The changes to one path, oldest first. */
export function readLog(store: Store, path: string): LogLine[] {
  return parseLines(readText(store, logFile(store, path)).split("\n"));
}

export function latestLogLine(store: Store, path: string): LogLine | undefined {
  const text = readText(store, logFile(store, path));
  return parseStored(text.slice(text.lastIndexOf("\n", text.length - 2) + 1));
}

/** Adds a line, unless an interrupted attempt already did. The caller holds the path's lock. */
export function appendToLog(store: Store, { id, ...line }: LogLine): void {
  const file = logFile(store, line.path);
  const ending = `"id":"${id}"}\n`;
  const isDue = writeToStore(store, () => {
    const descriptor = openSync(file, "a+", 0o600);
    try {
      const { size } = fstatSync(descriptor);
      const last = Buffer.alloc(Math.min(size, ending.length));
      readSync(descriptor, last, 0, last.length, size - last.length);
      if (last.toString() === ending) return false;
      const wasCutOff = size > 0 && !last.toString().endsWith("\n");
      const text = `${wasCutOff ? "\n" : ""}${JSON.stringify({ ...line, id })}\n`;
      writeFileSync(descriptor, text);
      return (size % TRIM_EVERY_BYTES) + Buffer.byteLength(text) >= TRIM_EVERY_BYTES;
    } finally {
      closeSync(descriptor);
    }
  });
  // Going back step by step must not push the oldest steps out.
  if (isDue && !line.undoes) trimLog(store, file);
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

function trimLog(store: Store, file: string): void {
  const lines = readText(store, file).trimEnd().split("\n");
  const expired = parseLines(lines.splice(0, lines.length - CHANGES_KEPT_PER_FILE));
  if (expired.length === 0) return;
  writeToStore(store, () => {
    writeFileSync(`${file}.new`, `${lines.join("\n")}\n`, { mode: 0o600 });
    renameSync(`${file}.new`, file);
  });
  removeBackups(store, expired);
  for (const { id, alone } of expired) if (alone) removeStored(store, recordFile(store, id));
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

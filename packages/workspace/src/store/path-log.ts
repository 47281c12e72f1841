import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { parseLine } from "@toolrail/validators/state";
import { contentHash } from "../disk/content-hash.ts";
import type { LogLine } from "./format.ts";
import { hasRecord } from "./records.ts";
import type { Store } from "./store.ts";

/** About twenty lines. */
const PAGE_BYTES = 8192;

/** The changes to one path, oldest first: all of them, or those in the log's last `maxBytes`. */
export function readLog(store: Store, path: string, maxBytes?: number): LogLine[] {
  return parseLines(readEnd(store, logFile(store, path), maxBytes).split("\n"));
}

export function latestLogLine(store: Store, path: string): LogLine | undefined {
  const file = logFile(store, path);
  for (let bytes = PAGE_BYTES; ; bytes *= 8) {
    const text = readEnd(store, file, bytes);
    const start = text.lastIndexOf("\n", text.length - 2) + 1;
    if (start > 0 || Buffer.byteLength(text) < bytes) return parseLine(text.slice(start));
  }
}

/** Adds a line, unless an interrupted attempt already did. The caller holds the path's lock. */
export function appendToLog(store: Store, { id, ...line }: LogLine): void {
  const file = logFile(store, line.path);
  const ending = `"id":"${id}"}\n`;
  store.write(() => {
    const descriptor = openSync(file, "a+", 0o600);
    let isMostlyDropped = false;
    try {
      const { size } = fstatSync(descriptor);
      const last = readAt(descriptor, Math.max(0, size - ending.length), size);
      if (last === ending) return;
      const wasCutOff = size > 0 && !last.endsWith("\n");
      const text = `${wasCutOff ? "\n" : ""}${JSON.stringify({ ...line, id })}\n`;
      writeFileSync(descriptor, text);
      if ((size % PAGE_BYTES) + text.length < PAGE_BYTES) return;
      // Changes are dropped oldest first, so the line in the middle speaks for those before it.
      const [middle] = parseLines(
        readAt(descriptor, size >> 1, (size >> 1) + PAGE_BYTES).split("\n"),
      );
      isMostlyDropped = middle !== undefined && middle.id !== id && !hasRecord(store, middle.id);
    } finally {
      closeSync(descriptor);
    }
    if (isMostlyDropped) trimLog(store, file, id);
  });
}

export function removeLog(store: Store, path: string): void {
  store.remove(logFile(store, path));
}

/** The ids of the changes in a log that have been undone, and not put back since. */
export function undoneChanges(log: readonly LogLine[]): Set<string> {
  const undone = new Set<string>();
  for (const { id, undoes } of log.toReversed()) if (undoes && !undone.has(id)) undone.add(undoes);
  return undone;
}

/** Removes the lines of dropped changes. The change `latestId` has no record yet. */
function trimLog(store: Store, file: string, latestId: string): void {
  const lines = parseLines(readEnd(store, file).split("\n"));
  const first = lines.findIndex(({ id }) => id === latestId || hasRecord(store, id));
  const text = lines.slice(first).map((line) => `${JSON.stringify(line)}\n`);
  try {
    writeFileSync(`${file}.new`, text.join(""), { mode: 0o600 });
    renameSync(`${file}.new`, file);
  } catch {
    // The disk is full, and the longer log does no harm.
    store.remove(`${file}.new`);
  }
}

function logFile(store: Store, path: string): string {
  return `${store.files}/${contentHash(path).slice(0, 32)}.jsonl`;
}

function readEnd(store: Store, file: string, maxBytes = Number.POSITIVE_INFINITY): string {
  // Asking first is far cheaper than the exception, and most files of a large change are new.
  const descriptor = existsSync(file) ? store.unlessMissing(() => openSync(file, "r")) : undefined;
  if (descriptor === undefined) return "";
  try {
    const { size } = fstatSync(descriptor);
    return readAt(descriptor, Math.max(0, size - maxBytes), size);
  } finally {
    closeSync(descriptor);
  }
}

function readAt(descriptor: number, start: number, end: number): string {
  const buffer = Buffer.allocUnsafe(end - start);
  return buffer.toString("utf8", 0, readSync(descriptor, buffer, 0, buffer.length, start));
}

/** A line that was cut off, at either end, is left out. */
function parseLines(lines: readonly string[]): LogLine[] {
  return lines.flatMap((text) => parseLine<LogLine>(text) ?? []).filter((line) => line.id);
}

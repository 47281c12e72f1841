import { JsonText, kindOf, Spool } from "@toolrail/codecs/json";
import { pathNotFound } from "../path/path-not-found.ts";
import { copyBytes, type NodeList } from "./node-list.ts";

// A list of values is a series of records: a tag, the length of the text, its line, and the text.

export const HEADER_BYTES = 9;
const MAX_COPIED_BYTES = 64 * 1024;

export enum Tag {
  /** A value, or the last part of one. */
  Value,
  /** The same, known to have no white space between its tokens. */
  CompactValue,
  /** Part of a value that goes on in the next record. */
  Part,
  /** A path is missing here. The text, if any, holds the arguments of `pathNotFound`. */
  Missing,
}

export function addRecord(
  list: NodeList,
  tag: Tag,
  line: number,
  bytes: Buffer,
  start = 0,
  end: number = bytes.length,
): void {
  const at = list.reserve(HEADER_BYTES + end - start);
  const { tail } = list;
  tail[at] = tag;
  putInteger(tail, at + 1, end - start);
  putInteger(tail, at + 5, line);
  copyBytes(bytes, start, end, tail, at + HEADER_BYTES);
}

/** Where the record that starts at `at` ends. */
export function recordEnd(bytes: Buffer, at: number): number {
  return at + HEADER_BYTES + integerAt(bytes, at + 1);
}

/** The values in batches, each valid until the next. Those before a missing path come before its error. */
export function* readRecords(list: NodeList): Generator<(JsonText | undefined)[], void> {
  const parts = new Spool();
  let firstByte = 0;
  let batch: (JsonText | undefined)[] = [];
  try {
    for (const chunk of list.chunks()) {
      for (let at = 0, end = 0; at < chunk.length; at = end) {
        const tag = chunk[at];
        const start = at + HEADER_BYTES;
        const line = integerAt(chunk, at + 5);
        end = recordEnd(chunk, at);
        if (parts.length === 0) firstByte = chunk[start] as number;
        const [kind, isCompact] = [kindOf(firstByte), tag === Tag.CompactValue];

        if (tag === Tag.Missing) {
          if (end > start) {
            if (batch.length > 0) yield batch;
            const [segments, deadEnd, documentLine] = JSON.parse(
              chunk.toString("utf8", start, end),
            );
            throw pathNotFound(segments, deadEnd, documentLine);
          }
          batch.push(undefined);
        } else if (tag !== Tag.Part && parts.length === 0) {
          batch.push(new JsonText(kind, line, 0, undefined, isCompact, chunk, start, end));
        } else {
          parts.append(chunk.subarray(start, end));
          if (tag === Tag.Part) continue;
          // A short value is copied, so that the batch can go on. A long one has to be used first.
          const { length } = parts;
          const isShort = length <= MAX_COPIED_BYTES;
          const store = isShort ? Buffer.from(parts.read(0)) : (parts.bytes ?? parts);
          batch.push(new JsonText(kind, line, 0, undefined, isCompact, store, 0, length));
          if (!isShort) yield batch.splice(0);
          parts.clear();
        }
      }
      // Also an empty one, so that the reader can pause inside a long value.
      yield batch;
      batch = [];
    }
  } finally {
    parts.clear();
  }
}

function putInteger(bytes: Buffer, at: number, value: number): void {
  for (let index = 0; index < 4; index++) bytes[at + index] = value >>> (8 * index);
}

function integerAt(bytes: Buffer, at: number): number {
  let value = 0;
  for (let index = 3; index >= 0; index--) value = value * 256 + (bytes[at + index] as number);
  return value;
}

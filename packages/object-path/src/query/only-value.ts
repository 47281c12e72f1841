import { Byte, parseJson } from "@toolrail/codecs/json";
import { NumberLiteral, ToolError } from "@toolrail/core";
import type { NodeList } from "./node-list.ts";
import { HEADER_BYTES, recordEnd, Tag } from "./records.ts";

const MAX_STRING_BYTES = 16 * 1024 * 1024;
/** Building more than this would hold up other calls. */
const MAX_CONTAINER_BYTES = 2 * 1024 * 1024;
/** Two decimals this short are equal, or in order, exactly when their doubles are. */
const MAX_PLAIN_CHARS = 15;

/** An array or an object in a filter. It is built only if it is compared with another. */
export class Container {
  #value: unknown;

  constructor(private readonly json: () => Buffer) {}

  get value(): unknown {
    this.#value ??= parseJson(this.json(), { exact: true });
    return this.#value;
  }
}

/** The value in a list that has exactly one. */
export function onlyValue(list: NodeList): unknown {
  const { bytes, length } = list;
  if (length === 0) return undefined;
  if (bytes && recordEnd(bytes, 0) === length && !startsContainer(bytes[HEADER_BYTES])) {
    return scalarOf(bytes, HEADER_BYTES, length);
  }
  let firstByte: number | undefined;
  let hasEnded = false;
  for (const record of recordsOf(list)) {
    if (hasEnded) return undefined;
    firstByte ??= record[HEADER_BYTES];
    hasEnded = record[0] !== Tag.Part;
  }
  if (startsContainer(firstByte)) return new Container(() => joined(list, MAX_CONTAINER_BYTES));
  const json = joined(list, MAX_STRING_BYTES);
  return scalarOf(json, 0, json.length);
}

/** A plain number where that compares exactly, which is quicker. */
export function numberOf(
  bytes: Buffer,
  start = 0,
  end: number = bytes.length,
): number | NumberLiteral {
  const isNegative = bytes[start] === Byte.Minus;
  let isPlain = end - start <= MAX_PLAIN_CHARS;
  let digits = 0;
  let scale = 0;
  for (let at = isNegative ? start + 1 : start; isPlain && at < end; at++) {
    const byte = bytes[at] as number;
    if (byte === Byte.Dot) scale = 1;
    else {
      isPlain = byte <= Byte.Nine;
      digits = digits * 10 + byte - Byte.Zero;
      scale *= 10;
    }
  }
  if (!isPlain) return new NumberLiteral(bytes.toString("latin1", start, end));
  // Both are exact, so the quotient is the double that `Number` would give.
  return (isNegative ? -digits : digits) / (scale || 1);
}

function scalarOf(bytes: Buffer, start: number, end: number): unknown {
  switch (bytes[start]) {
    case Byte.Quote: {
      const text = bytes.toString("utf8", start + 1, end - 1);
      return text.includes("\\") ? JSON.parse(`"${text}"`) : text;
    }
    case Byte.LowerT:
      return true;
    case Byte.LowerF:
      return false;
    case Byte.LowerN:
      return null;
    default:
      return numberOf(bytes, start, end);
  }
}

function startsContainer(byte: number | undefined): boolean {
  return byte === Byte.OpenBrace || byte === Byte.OpenBracket;
}

function* recordsOf(list: NodeList): Generator<Buffer, void> {
  for (const chunk of list.chunks()) {
    for (let at = 0; at < chunk.length; at = recordEnd(chunk, at)) {
      yield chunk.subarray(at, recordEnd(chunk, at));
    }
  }
}

function joined(list: NodeList, maxBytes: number): Buffer {
  const parts: Buffer[] = [];
  let length = 0;
  for (const record of recordsOf(list)) {
    length += record.length - HEADER_BYTES;
    if (length > maxBytes) {
      throw new ToolError({
        code: "LIMIT_EXCEEDED",
        message: `A value that the filter looks at is over ${maxBytes} bytes long.`,
        suggestion: "Let the filter look at a smaller part of it.",
      });
    }
    parts.push(Buffer.from(record.subarray(HEADER_BYTES)));
  }
  return Buffer.concat(parts, length);
}

import { inspect } from "node:util";
import { fromTagged, takeSnapshot, toTagged } from "@toolrail/core";

// docs/internals/record-format.md describes the lines.
export const VERSION = 1;
/** How every line begins. */
export const LINE_START: string = `{"version":${VERSION},"type":`;
/** As base64, a larger value would come near the longest string that Node can hold. */
const MAX_VALUE_BYTES = 256 * 1024 * 1024;

/** Absent for plain JSON. A `description` only says, for a person, what the value was. */
export type Encoding = "tagged" | "description" | undefined;

export interface Line {
  readonly version: number;
  readonly type: string;
  readonly time: string;
}

/** A line that `append` wrote. */
export interface DataLine extends Line {
  readonly data: unknown;
  readonly dataEncoding?: Encoding;
}

/** What replay needs of a finished call. */
export interface CallLine extends Line {
  readonly sequence: number;
  readonly tool: string;
  readonly args: unknown;
  readonly argsEncoding?: Encoding;
  readonly streaming?: true;
  readonly result: unknown;
  readonly resultEncoding?: Encoding;
}

/** A copy of a value as JSON data. Plain JSON stays as it is, so that people and jq can read it. */
export function encode(value: unknown): [json: unknown, encoding: Encoding] {
  const snapshot = takeSnapshot(value, MAX_VALUE_BYTES, { readGetters: true });
  if (!snapshot) return [inspect(value, { depth: 6, breakLength: Infinity }), "description"];
  return snapshot.isJson ? [snapshot.root, undefined] : [toTagged(snapshot.root), "tagged"];
}

export function decode(json: unknown, encoding: Encoding): unknown {
  return encoding === "tagged" ? fromTagged(json) : json;
}

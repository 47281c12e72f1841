import { ToolError } from "@toolrail/core";

/** A pickle is built in memory. At this size, any string in it still fits a JavaScript string. */
export const MAX_PICKLE_BYTES = 500_000_000;
export const MAX_OPCODES = 50_000_000;
/** Lists, dicts and objects in one pickle, and keys in one dict or set. */
export const MAX_OBJECTS = 5_000_000;
/** Printing an integer cannot pause. One of this size takes about 40 ms. */
export const MAX_INTEGER_BYTES = 100_000;
export const MAX_DEPTH = 1000;

/** A container can take one byte to write and hundreds to hold, so a lower `maxBytes` allows fewer. */
export function maxObjects(maxBytes: number): number {
  return Math.min(MAX_OBJECTS, Math.max(2_000_000, Math.floor(maxBytes / 10)));
}

/** About how many characters a pickle of `bytes` may take to print, shared parts repeated. */
export function maxExpansion(bytes: number): number {
  return 16_000_000 + 50 * bytes;
}

export function tooMuch(limit: number, what: string): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `A pickle may hold at most ${limit.toLocaleString("en-US")} ${what}.`,
    suggestion: "Split the data into several pickles, or use JSON Lines, which streams.",
  });
}

export function tooLarge(maxBytes: number): ToolError {
  if (maxBytes === MAX_PICKLE_BYTES) return tooMuch(maxBytes, "bytes");
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The pickle is over the limit of ${maxBytes} bytes, and is read whole.`,
    suggestion: "Raise the limit (for a tool, `maxReadBytes`), or use JSON, which streams.",
  });
}

export function tooDeep(): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `A pickle may be nested at most ${MAX_DEPTH.toLocaleString("en-US")} levels deep.`,
    suggestion: "Flatten the data, for example into a list of nodes.",
  });
}

import type { NextRead } from "./read-result.ts";

/** The lines of a text. A last one needs no line feed. */
export function countLines(text: string): number {
  return countLineFeeds(text) + (text === "" || text.endsWith("\n") ? 0 : 1);
}

/** Where to go on after `text`, which was read from `start`. */
export function advance(start: NextRead, text: string): NextRead {
  const lines = countLineFeeds(text);
  const column =
    lines > 0 ? text.length - text.lastIndexOf("\n") - 1 : (start.column ?? 0) + text.length;
  const line =
    start.offset === undefined
      ? { tail: (start.tail ?? 0) - lines }
      : { offset: start.offset + lines };
  return column > 0 ? { ...line, column } : line;
}

/** As much of `text` as fits: whole lines where there are any, and always whole characters. */
export function firstPage(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const kept = text.slice(0, Math.max(0, maxChars));
  const lineEnd = kept.lastIndexOf("\n") + 1;
  if (lineEnd > 0) return kept.slice(0, lineEnd);
  return /[\uD800-\uDBFF]/.test(kept.slice(-1)) ? kept.slice(0, -1) : kept;
}

export function countLineFeeds(text: string, start = 0, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n", start); at !== -1 && at < end; at = text.indexOf("\n", at + 1)) {
    count++;
  }
  return count;
}

import type { Edit } from "./apply-edit.ts";
import { CONTEXT_LINES } from "./unified-diff.ts";

const LINE_FEED = 0x0a;

export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/**
 * The whole lines of UTF-8 `bytes` that exact matches of `edits` could touch or their diff could
 * show, which spares decoding a large file for a small edit. Every match holds the longest line of
 * its `oldText`, or overlaps what an earlier edit changed.
 */
export function linesInReach(bytes: Buffer, edits: readonly Edit[]): ByteRange | undefined {
  let start = bytes.length;
  let end = 0;
  let margin = CONTEXT_LINES + 2;
  for (const { oldText } of edits) {
    const lines = oldText.split(/[\r\n]/);
    const longest = lines.reduce((best, line) => (line.length > best.length ? line : best));
    // U+FFFD also stands for invalid bytes, which a search for its own would miss.
    if (longest === "" || longest.includes("\uFFFD")) return undefined;
    margin += lines.length;
    const first = bytes.indexOf(longest);
    if (first === -1) continue;
    start = Math.min(start, first);
    end = Math.max(end, bytes.lastIndexOf(longest) + 1);
  }
  if (end === 0) return undefined;
  for (; margin > 0; margin--) {
    start = start < 2 ? 0 : bytes.lastIndexOf(LINE_FEED, start - 2) + 1;
    end = bytes.indexOf(LINE_FEED, end) + 1 || bytes.length;
  }
  return { start, end };
}

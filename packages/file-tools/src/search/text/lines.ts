import { decode } from "./line-block.ts";

/** A longer line is shown in part. */
const MAX_LINE_CHARS = 500;
const CHARS_BEFORE_MATCH = 150;

export function lineStart(text: string, index: number): number {
  return index === 0 ? 0 : text.lastIndexOf("\n", index - 1) + 1;
}

export function lineEnd(text: string, index: number): number {
  const end = text.indexOf("\n", index);
  return end === -1 ? text.length : end;
}

/** Up to `count` lines that come before the line at `start`, as they are shown. */
export function linesBefore(text: string, start: number, count: number): string[] {
  const lines: string[] = [];
  for (let end = start - 1; end >= 0 && lines.length < count; ) {
    const from = lineStart(text, end);
    lines.push(showLine(decode(text.slice(from, end))));
    end = from - 1;
  }
  return lines.reverse();
}

/** Up to `count` lines from the one at `start` on, as they are shown. */
export function linesFrom(text: string, start: number, count: number): string[] {
  const lines: string[] = [];
  for (let from = start; from < text.length && lines.length < count; ) {
    const end = lineEnd(text, from);
    lines.push(showLine(decode(text.slice(from, end))));
    from = end + 1;
  }
  return lines;
}

/** A line without its CR. A long one is cut to the part around `focus`, with "…" for the rest. */
export function showLine(line: string, focus = 0): string {
  const length = line.endsWith("\r") ? line.length - 1 : line.length;
  const from = Math.max(0, Math.min(focus - CHARS_BEFORE_MATCH, length - MAX_LINE_CHARS));
  const to = Math.min(length, from + MAX_LINE_CHARS);
  let part = line.slice(from, to);
  if (from > 0) part = `…${part.replace(/^[\udc00-\udfff]/, "")}`;
  if (to < length) part = `${part.replace(/[\ud800-\udbff]$/, "")}…`;
  return detach(part);
}

/** V8 keeps a whole block alive for a slice of it. Joining and cutting again makes a copy. */
export function detach(slice: string): string {
  return ` ${slice}`.slice(1);
}

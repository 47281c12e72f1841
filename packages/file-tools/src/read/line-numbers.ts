import type { ReadResult } from "./read-result.ts";

/** The space may be gone from an empty line. */
const NUMBERED_LINE = /^(\d+)\|(?: |\r?$)/m;
const SAMPLE_CHARS = 8192;

/** Puts "12| " before each line of a text that comes in pieces, the first of them being `line`. */
export function lineNumberer(line: number): (piece: string) => string {
  let next = line;
  let isAtStart = true;
  return (piece) =>
    piece.replace(/[^\n]*\n|[^\n]+/g, (part) => {
      const shown = isAtStart ? `${next++}| ${part}` : part;
      isAtStart = part.endsWith("\n");
      return shown;
    });
}

/** A result's content, or the start of it, with line numbers if those were asked for. */
export function asShown<Content>(
  { numbered, offset = 0 }: ReadResult,
  content: Content,
): Content | string {
  return numbered && typeof content === "string" ? lineNumberer(offset + 1)(content) : content;
}

/** The reverse of numbering, for a text that may have been cut anywhere. */
export function withoutNumbers(numbered: string): string {
  return numbered.replace(/(?<=^|\n)\d+\|? ?/g, "");
}

export function hasNumberedLine(text: string): boolean {
  return NUMBERED_LINE.test(text);
}

/** Whether `text` looks copied from a numbered read. Some lines may have been added or removed. */
export function looksNumbered(text: string): boolean {
  const sample = text.slice(0, SAMPLE_CHARS);
  if (!hasNumberedLine(sample)) return false;
  const lines = sample.split("\n").filter((line) => line.trim() !== "");
  const numbers = lines.flatMap((line) => NUMBERED_LINE.exec(line)?.[1] ?? []).map(Number);
  const countsUp = numbers.some((number, index) => number + 1 === numbers[index + 1]);
  return numbers.length * 2 >= lines.length && (countsUp || numbers.length === 1);
}

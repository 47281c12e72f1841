import type { Span } from "../text/block-text.ts";
import { commonPrefix, narrow } from "../text/narrow.ts";

const MAX_LINE_CHARS = 500;
/** What is shown on either side of a difference, and of the difference itself. */
const MARGIN_CHARS = 80;
const MAX_DIFFERENCE_CHARS = 400;
const MAX_DIFFERENCES_SHOWN = 12;
/** So many equal characters show that a difference has ended. */
const AGREEMENT_CHARS = 32;
const NO_NEWLINE = "\n\\ No newline at end of file";
/** `apply_patch` refuses a diff with this line. */
const ENDING =
  "[Cut short: long lines are shown only around their first changes, with … for the rest. Do not apply this as a patch.]";

/**
 * A diff for reading, in which each long line, as of a minified file, is cut to the parts that
 * change. What lies past `maxChars` of the result is left as it is.
 */
export function abridgeDiff(diff: string, maxChars: number): string {
  let shown = "";
  let at = 0;
  const takeLine = (): string => {
    const start = at;
    at = diff.indexOf("\n", at) + 1 || diff.length;
    const line = diff.slice(start, at - 1);
    if (!diff.startsWith(NO_NEWLINE, at - 1)) return line;
    at += NO_NEWLINE.length;
    return line;
  };
  const takeRun = (mark: string): string[] => {
    const lines: string[] = [];
    while (diff[at] === mark && lines.length < maxChars) lines.push(takeLine().slice(1));
    return lines;
  };

  let isAbridged = false;
  while (at < diff.length && shown.length <= maxChars) {
    const start = at;
    const isChange = start > 0 && /[-+]/.test(diff.charAt(at)) && shown.includes("\n@@");
    const [removed, added] = isChange ? [takeRun("-"), takeRun("+")] : [[takeLine()], []];
    if ([...removed, ...added].every(({ length }) => length <= MAX_LINE_CHARS)) {
      shown += diff.slice(start, at);
      continue;
    }
    isAbridged = true;
    shown += isChange ? showChange(removed, added) : showLines("", removed[0] as string, []);
  }
  return isAbridged ? shown + diff.slice(at) + ENDING : diff;
}

function showChange(removed: readonly string[], added: readonly string[]): string {
  const pairs =
    removed.length === added.length
      ? removed.map((line, index) => [line, added[index] as string] as const)
      : [[removed.join("\n"), added.join("\n")] as const];
  let minus = "";
  let plus = "";
  for (const [old, now] of pairs) {
    const found = differences(old, now);
    if (removed.length > 0) minus += showLines("-", old, found.old);
    if (added.length > 0) plus += showLines("+", now, found.now);
  }
  return minus + plus;
}

/** The first places where two texts differ. They are only shown, so they need not be exact. */
function differences(before: string, after: string): { old: Span[]; now: Span[] } {
  const { start, end, text } = narrow(before, after);
  const old: Span[] = [];
  const now: Span[] = [];
  let left = before.slice(start, end);
  let right = text;
  while ((left || right) && old.length < MAX_DIFFERENCES_SHOWN) {
    const [leftCount, rightCount] = distanceToAgreement(left, right);
    const oldStart = end - left.length;
    const newStart = start + text.length - right.length;
    old.push({ start: oldStart, end: oldStart + leftCount });
    now.push({ start: newStart, end: newStart + rightCount });
    const equal = commonPrefix(left.slice(leftCount), right.slice(rightCount));
    left = left.slice(leftCount + equal);
    right = right.slice(rightCount + equal);
  }
  return { old, now };
}

function distanceToAgreement(left: string, right: string): [left: number, right: number] {
  for (let skip = 0; skip + AGREEMENT_CHARS <= left.length; skip = 2 * skip || 8) {
    const nearby = right.slice(0, 2 * skip + MAX_DIFFERENCE_CHARS);
    const found = nearby.indexOf(left.slice(skip, skip + AGREEMENT_CHARS));
    if (found !== -1) return [skip, found];
  }
  return [left.length, right.length];
}

/** Each line of `text` after `mark`. A long one is cut to `spans`, or else to its start. */
function showLines(mark: string, text: string, spans: readonly Span[]): string {
  let shown = "";
  let offset = 0;
  for (const line of text.split("\n")) {
    const own = spans
      .map(({ start, end }) => ({ start: start - offset, end: end - offset }))
      .filter(({ start, end }) => start <= line.length && end >= 0);
    const isLong = line.length > MAX_LINE_CHARS;
    shown += `${mark}${isLong ? excerpts(line, own.length > 0 ? own : [{ start: 0, end: 0 }]) : line}\n`;
    offset += line.length + 1;
  }
  return shown;
}

function excerpts(line: string, spans: readonly Span[]): string {
  let shown = "";
  let cursor = 0;
  for (const span of spans) {
    const start = Math.max(cursor, span.start - MARGIN_CHARS);
    const end = Math.min(span.end, Math.max(0, span.start) + MAX_DIFFERENCE_CHARS) + MARGIN_CHARS;
    shown += (start > cursor ? "…" : "") + line.slice(start, end);
    cursor = Math.max(cursor, end);
  }
  return (cursor < line.length ? `${shown}…` : shown).replace(/\p{Surrogate}/gu, "");
}

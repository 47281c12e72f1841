import { countLineFeeds, lineStart } from "../search/scan/lines.ts";
import { diffLines } from "./diff-lines.ts";
import type { Replacement } from "./draft.ts";
import { splitLines } from "./lines.ts";
import { quotePath } from "./quoted-path.ts";

export const CONTEXT_LINES = 3;

/** Whole lines that change: where they are in the old text, and what takes their place. */
interface Block {
  readonly line: number;
  readonly start: number;
  readonly end: number;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/**
 * The unified diff that makes `changes` to `text`, as `git apply` and `patch -p1` take it. Only
 * the lines that the changes touch are compared, so it costs little in a large file.
 */
export function unifiedDiff(
  names: { from: string; to: string },
  text: string,
  changes: readonly Replacement[],
  /** Where `text` is only a part of a file. */
  linesBefore = 0,
): string {
  const hunks: Block[][] = [];
  let reach = -1;
  for (const block of changedBlocks(text, changes)) {
    if (block.line > reach) hunks.push([]);
    hunks.at(-1)?.push(block);
    reach = block.line + block.removed.length + 2 * CONTEXT_LINES;
  }
  if (hunks.length === 0) return "";

  let diff = header("--- ", `a/${names.from}`) + header("+++ ", `b/${names.to}`);
  let growth = 0;
  for (const blocks of hunks) {
    const first = blocks[0] as Block;
    const line = Math.max(0, first.line - CONTEXT_LINES);
    let cursor = first.start;
    for (let back = first.line; back > line; back--) cursor = lineStart(text, cursor - 1);
    let body = "";
    let oldCount = 0;
    let newCount = 0;
    const write = (mark: string, lines: readonly string[]): void => {
      for (const line of lines) body += mark + line;
      if (lines.at(-1)?.endsWith("\n") === false) body += "\n\\ No newline at end of file\n";
      if (mark !== "+") oldCount += lines.length;
      if (mark !== "-") newCount += lines.length;
    };
    for (const { start, end, removed, added } of blocks) {
      write(" ", splitLines(text.slice(cursor, start)));
      write("-", removed);
      write("+", added);
      cursor = end;
    }
    let end = cursor;
    for (let ahead = 0; ahead < CONTEXT_LINES; ahead++) end = lineEnd(text, end);
    write(" ", splitLines(text.slice(cursor, end)));
    const oldLine = linesBefore + line;
    diff += `@@ -${range(oldLine, oldCount)} +${range(oldLine + growth, newCount)} @@\n${body}`;
    growth += newCount - oldCount;
  }
  return diff;
}

function* changedBlocks(text: string, changes: readonly Replacement[]): Generator<Block> {
  let line = 0;
  let offset = 0;
  for (const region of widenToLines(text, changes)) {
    const before = splitLines(text.slice(region.start, region.end));
    const after = splitLines(region.text);
    line += countLineFeeds(text, offset, region.start);
    offset = region.start;
    let passed = 0;
    const pass = (upTo: number): number => {
      for (; passed < upTo; passed++, line++) offset += (before[passed] as string).length;
      return offset;
    };
    for (const { oldStart, oldEnd, newStart, newEnd } of diffLines(before, after)) {
      const start = pass(oldStart);
      const removed = before.slice(oldStart, oldEnd);
      yield { line, start, end: pass(oldEnd), removed, added: after.slice(newStart, newEnd) };
    }
  }
}

/** The same changes as replacements of whole lines; those on one line or the next become one. */
function* widenToLines(text: string, changes: readonly Replacement[]): Generator<Replacement> {
  for (let index = 0; index < changes.length; ) {
    const start = lineStart(text, (changes[index] as Replacement).start);
    let cursor = start;
    let end = start;
    let replaced = "";
    for (let change = changes[index]; change; change = changes[++index]) {
      if (change.start > end && lineStart(text, change.start) > end) break;
      replaced += text.slice(cursor, change.start) + change.text;
      cursor = change.end;
      if (cursor >= end) end = lineEnd(text, cursor);
    }
    yield { start, end, text: replaced + text.slice(cursor, end) };
  }
}

function lineEnd(text: string, offset: number): number {
  return text.indexOf("\n", offset) + 1 || text.length;
}

function range(linesBefore: number, count: number): string {
  if (count === 0) return `${linesBefore},0`;
  return count === 1 ? `${linesBefore + 1}` : `${linesBefore + 1},${count}`;
}

/** The tab tells `patch` where a name with spaces ends. */
function header(mark: string, path: string): string {
  return `${mark}${quotePath(path)}${path.includes(" ") ? "\t" : ""}\n`;
}

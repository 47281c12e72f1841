import type { Pacer } from "@toolrail/core";
import { diffLines } from "./diff/diff-lines.ts";
import { quotePath } from "./quoted-path.ts";
import type { BlockText } from "./text/block-text.ts";
import type { Replacement } from "./text/narrow.ts";
import { findIndex, join, splitLines } from "./text/paced.ts";

const CONTEXT_LINES = 3;

/** The old lines from `from` up to `to`, and those that take their place. */
interface ChangedLines {
  readonly from: number;
  readonly to: number;
  readonly added: readonly string[];
}

/**
 * The unified diff that makes `changes` to `original`, as `git apply` and `patch -p1` take it. Only
 * the lines that the changes touch are compared, so it costs little in a large file.
 */
export async function unifiedDiff(
  names: { from: string; to: string },
  original: BlockText,
  changes: readonly Replacement[],
  pacer: Pacer,
): Promise<string> {
  const text = original.withLineBreak("\n");
  const hunks = await changedLinesByHunk(text, changes, pacer);
  if (hunks.length === 0) return "";

  const old = (mark: string, from: number, to: number): Promise<string> =>
    join(from, to, pacer, (index) => marked(mark, text.line(index)));
  let diff = header("--- ", `a/${names.from}`) + header("+++ ", `b/${names.to}`);
  let shift = 0;
  for (const hunk of hunks) {
    const first = Math.max(0, (hunk[0] as ChangedLines).from - CONTEXT_LINES);
    let line = first;
    let growth = 0;
    let body = "";
    for (const { from, to, added } of hunk) {
      body += (await old(" ", line, from)) + (await old("-", from, to));
      body += await join(0, added.length, pacer, (index) => marked("+", added[index] as string));
      growth += added.length - (to - from);
      line = to;
    }
    const end = Math.min(line + CONTEXT_LINES, text.lineCount);
    diff += `@@ -${range(first, end - first)} +${range(first + shift, end - first + growth)} @@\n`;
    diff += body + (await old(" ", line, end));
    shift += growth;
  }
  return diff;
}

async function changedLinesByHunk(
  text: BlockText,
  changes: readonly Replacement[],
  pacer: Pacer,
): Promise<ChangedLines[][]> {
  const hunks: ChangedLines[][] = [];
  let reach = -1;
  for (let next = 0; next < changes.length; ) {
    const region = await widenToLines(text, changes, next, pacer);
    const before = await splitLines(text.slice(region.start, region.end), pacer);
    const after = await splitLines(region.text, pacer);
    const line = text.lineAt(region.start);
    for (const { oldStart, oldEnd, newStart, newEnd } of await diffLines(before, after, pacer)) {
      if (line + oldStart > reach) hunks.push([]);
      const added = after.slice(newStart, newEnd);
      hunks.at(-1)?.push({ from: line + oldStart, to: line + oldEnd, added });
      reach = line + oldEnd + 2 * CONTEXT_LINES;
      if (pacer.due) await pacer.pause();
    }
    next = region.next;
  }
  return hunks;
}

/** The changes from `first` on that are on one line or the next, as one of whole lines. */
async function widenToLines(
  text: BlockText,
  changes: readonly Replacement[],
  first: number,
  pacer: Pacer,
): Promise<Replacement & { next: number }> {
  const changeAt = (index: number): Replacement => changes[index] as Replacement;
  const start = text.offsetOf(text.lineAt(changeAt(first).start));
  let endLine = text.lineAt(start);
  const next = await findIndex(first, changes.length, pacer, (index) => {
    if (text.lineAt(changeAt(index).start) > endLine) return true;
    endLine = text.lineAt(changeAt(index).end) + 1;
    return false;
  });
  const end = text.offsetOf(endLine);
  const replaced = await join(first, next, pacer, (index) => {
    const from = index === first ? start : changeAt(index - 1).end;
    return text.slice(from, changeAt(index).start) + changeAt(index).text;
  });
  return { start, end, text: replaced + text.slice(changeAt(next - 1).end, end), next };
}

function marked(mark: string, line: string): string {
  return line.endsWith("\n") ? mark + line : `${mark}${line}\n\\ No newline at end of file\n`;
}

function range(linesBefore: number, count: number): string {
  if (count === 0) return `${linesBefore},0`;
  return count === 1 ? `${linesBefore + 1}` : `${linesBefore + 1},${count}`;
}

/** The tab tells `patch` where a name with spaces ends. */
function header(mark: string, path: string): string {
  return `${mark}${quotePath(path)}${path.includes(" ") ? "\t" : ""}\n`;
}

import {
  type ChangedLines,
  diffLines,
  findIndex,
  formatDiff,
  join,
  splitLines,
} from "@toolrail/codecs/diff";
import type { Pacer } from "@toolrail/core";
import type { BlockText } from "./text/block-text.ts";
import type { Replacement } from "./text/narrow.ts";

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
  const changed: ChangedLines[] = [];
  for (let next = 0; next < changes.length; ) {
    const region = await widenToLines(text, changes, next, pacer);
    const before = await splitLines(text.slice(region.start, region.end), pacer);
    const after = await splitLines(region.text, pacer);
    const line = text.lineAt(region.start);
    for (const { oldStart, oldEnd, newStart, newEnd } of await diffLines(before, after, pacer)) {
      changed.push({
        from: line + oldStart,
        to: line + oldEnd,
        added: after.slice(newStart, newEnd),
      });
      if (pacer.due) await pacer.pause();
    }
    next = region.next;
  }
  return formatDiff({ from: `a/${names.from}`, to: `b/${names.to}` }, text, changed, pacer);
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

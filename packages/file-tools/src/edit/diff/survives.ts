import type { LineChange } from "@toolrail/codecs/diff";
import { bisect, diffLines, forEach, some } from "@toolrail/codecs/diff";
import type { Pacer } from "@toolrail/core";
import { narrow } from "../text/narrow.ts";
import { includes, occurrences } from "../text/series-matcher.ts";
import { splitsWord } from "../text/splits-word.ts";

type Lines = readonly string[];

/** Whether what turned `before` into `after` is still there in `now`. In doubt, it is not. */
export async function survives(
  before: Lines,
  after: Lines,
  now: Lines,
  pacer: Pacer,
): Promise<boolean> {
  const own = await diffLines(before, after, pacer);
  const later = await diffLines(after, now, pacer);
  for (const change of own) {
    const removed = before.slice(change.oldStart, change.oldEnd);
    const added = after.slice(change.newStart, change.newEnd);
    for (const other of touching(later, change)) {
      const taken = after.slice(other.oldStart, other.oldEnd);
      const put = now.slice(other.newStart, other.newEnd);
      if (await bringsBack(removed, taken, put, pacer)) return false;
      const isRewritten =
        Math.max(other.oldStart, change.newStart) < Math.min(other.oldEnd, change.newEnd);
      if (isRewritten && !keepsInsertion([removed, added, taken, put].map(joined))) return false;
    }
    if (pacer.due) await pacer.pause();
  }
  return own.length > 0 && !(await lostAllCopies(own, [before, after, now], pacer));
}

/** The later changes at or next to the new lines of `change`. */
function touching(later: readonly LineChange[], { newStart, newEnd }: LineChange): LineChange[] {
  const at = (index: number): LineChange => later[index] as LineChange;
  return later.slice(
    bisect(later.length, (index) => at(index).oldEnd < newStart),
    bisect(later.length, (index) => at(index).oldStart <= newEnd),
  );
}

async function bringsBack(
  removed: Lines,
  taken: Lines,
  put: Lines,
  pacer: Pacer,
): Promise<boolean> {
  const gone = new Set<string>();
  await forEach(removed, pacer, (line) => gone.add(line));
  await forEach(taken, pacer, (line) => gone.delete(line));
  return some(put, pacer, (line) => gone.has(line));
}

/** Text that was inserted within a line survives other changes to that line, as whole words. */
function keepsInsertion([
  removed = "",
  added = "",
  taken = "",
  put = "",
]: readonly string[]): boolean {
  const { start, end, text } = narrow(removed, added);
  if (removed === "" || text === "" || !includes(text, removed.slice(start, end))) return false;
  let from = start;
  let to = start + text.length;
  while (splitsWord(added, from)) from--;
  while (splitsWord(added, to)) to++;
  const piece = added.slice(from, to);
  return countWords(put, piece) >= Math.max(1, countWords(taken, piece));
}

function countWords(text: string, piece: string): number {
  let count = 0;
  for (const at of occurrences(text, piece)) {
    if (!splitsWord(text, at) && !splitsWord(text, at + piece.length)) count++;
  }
  return count;
}

/** Of two equal lines, a diff may take the one that was there before for the inserted one. */
async function lostAllCopies(
  own: readonly LineChange[],
  [before, after, now]: readonly [Lines, Lines, Lines],
  pacer: Pacer,
): Promise<boolean> {
  const insertions = own
    .filter(({ oldStart, oldEnd }) => oldStart === oldEnd)
    .map(({ newStart, newEnd }) => after.slice(newStart, newEnd));
  const counts = new Map<string, [before: number, after: number, now: number]>();
  for (const lines of insertions)
    await forEach(lines, pacer, (line) => counts.set(line, [0, 0, 0]));
  for (const version of [0, 1, 2] as const) {
    await forEach([before, after, now][version] as Lines, pacer, (line) => {
      const count = counts.get(line);
      if (count) count[version]++;
    });
  }
  const isLost = (line: string): boolean => {
    const [atFirst = 0, then = 0, atLast = 0] = counts.get(line) ?? [];
    return then > atFirst && atLast <= atFirst;
  };
  return some(insertions, pacer, (lines) => lines.every(isLost));
}

function joined(lines: Lines): string {
  return lines.join("");
}

import type { Pacer } from "@toolrail/core";
import { addChange, type LineChange } from "./line-change.ts";
import { findIndex } from "./paced.ts";

// The search costs up to lines × differences. These bound it by count, not by the clock, so that
// the same input always gives the same diff.
const MAX_DIFFERENCES = 1000;
const MAX_COMPARISONS_PER_LINE = 20;
const FREE_COMPARISONS = 2e6;
const COMPARISONS_PER_LOOK = 4096;

/**
 * Myers' search for the fewest changes in `range`. Nothing, if they are too many to find. It is
 * written out here because no library's can be paused or cancelled.
 */
export async function shortestChanges(
  before: readonly string[],
  after: readonly string[],
  range: LineChange,
  pacer: Pacer,
): Promise<LineChange[] | undefined> {
  const core = await withoutEqualEnds(before, after, range, pacer);
  const { oldStart, newStart } = core;
  const oldCount = core.oldEnd - oldStart;
  const newCount = core.newEnd - newStart;
  if (oldCount + newCount === 0) return [];
  if (oldCount + newCount <= 2 || oldCount === 0 || newCount === 0) return [core];

  const maxComparisons = FREE_COMPARISONS + MAX_COMPARISONS_PER_LINE * (oldCount + newCount);
  let comparisons = 0;
  // `rows[n][removed]`: how many old lines are passed by n differences, so many of them removals.
  const rows: Int32Array[] = [];
  for (let differences = 0; differences <= MAX_DIFFERENCES; differences++) {
    const row = new Int32Array(differences + 1);
    const previous = rows.at(-1);
    rows.push(row);
    for (let removed = 0; removed <= differences; removed++) {
      let old = previous ? stepFrom(previous, removed).old : 0;
      let now = old + differences - 2 * removed;
      for (; old < oldCount && now < newCount; old++, now++) {
        if (++comparisons % COMPARISONS_PER_LOOK === 0 && pacer.due) await pacer.pause();
        if (before[oldStart + old] !== after[newStart + now]) break;
      }
      row[removed] = old;
      if (old >= oldCount && now >= newCount) return traceBack(rows, removed, core);
      if (comparisons > maxComparisons) return undefined;
    }
  }
  return undefined;
}

async function withoutEqualEnds(
  before: readonly string[],
  after: readonly string[],
  { oldStart, oldEnd, newStart, newEnd }: LineChange,
  pacer: Pacer,
): Promise<LineChange> {
  const shorter = Math.min(oldEnd - oldStart, newEnd - newStart);
  const head = await findIndex(0, shorter, pacer, (count) => {
    return before[oldStart + count] !== after[newStart + count];
  });
  const tail = await findIndex(0, shorter - head, pacer, (count) => {
    return before[oldEnd - count - 1] !== after[newEnd - count - 1];
  });
  return {
    oldStart: oldStart + head,
    oldEnd: oldEnd - tail,
    newStart: newStart + head,
    newEnd: newEnd - tail,
  };
}

/** The next difference removes an old line or adds a new one, whichever gets further. */
function stepFrom(previous: Int32Array, removed: number): { old: number; isRemoval: boolean } {
  const byRemoval = removed > 0 ? (previous[removed - 1] as number) + 1 : -1;
  const byAddition = removed < previous.length ? (previous[removed] as number) : -1;
  return { old: Math.max(byRemoval, byAddition), isRemoval: byRemoval > byAddition };
}

function traceBack(rows: readonly Int32Array[], removals: number, core: LineChange): LineChange[] {
  const steps: LineChange[] = [];
  for (let differences = rows.length - 1, removed = removals; differences > 0; differences--) {
    const { old, isRemoval } = stepFrom(rows[differences - 1] as Int32Array, removed);
    const oldEnd = core.oldStart + old;
    const newEnd = core.newStart + old + differences - 2 * removed;
    if (isRemoval) {
      steps.push({ oldStart: oldEnd - 1, oldEnd, newStart: newEnd, newEnd });
      removed--;
    } else {
      steps.push({ oldStart: oldEnd, oldEnd, newStart: newEnd - 1, newEnd });
    }
  }
  const changes: LineChange[] = [];
  for (const step of steps.reverse()) addChange(changes, step);
  return changes;
}

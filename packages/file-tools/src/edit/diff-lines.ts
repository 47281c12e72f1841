import { diffArrays } from "diff";
import { indexLines } from "./lines.ts";

/** The old lines from `oldStart` up to `oldEnd` become the new ones from `newStart` to `newEnd`. */
export interface LineChange {
  oldStart: number;
  oldEnd: number;
  newStart: number;
  newEnd: number;
}

type Lines = readonly string[];

// Myers' search costs up to lines × differences. These bound it by count, not by the clock, so
// that the same input always gives the same diff.
const MAX_DIFFERENCES = 1000;
const MAX_COMPARISONS = 2e8;

/**
 * The shortest list of changes where that is cheap to find. Otherwise the texts are cut at the
 * lines that both have equally often, much as in patience diff, and the pieces are compared.
 */
export function diffLines(before: Lines, after: Lines): LineChange[] {
  const whole = { oldStart: 0, oldEnd: before.length, newStart: 0, newEnd: after.length };
  return (
    shortestChanges(before, after, whole) ??
    cutAtAnchors(before, after).flatMap((piece) => shortestChanges(before, after, piece) ?? [piece])
  );
}

function shortestChanges(before: Lines, after: Lines, range: LineChange): LineChange[] | undefined {
  let { oldStart, oldEnd, newStart, newEnd } = range;
  while (oldStart < oldEnd && newStart < newEnd && before[oldStart] === after[newStart]) {
    oldStart++;
    newStart++;
  }
  while (oldStart < oldEnd && newStart < newEnd && before[oldEnd - 1] === after[newEnd - 1]) {
    oldEnd--;
    newEnd--;
  }
  const size = oldEnd - oldStart + newEnd - newStart;
  if (size === 0) return [];
  if (size <= 2 || oldStart === oldEnd || newStart === newEnd) {
    return [{ oldStart, oldEnd, newStart, newEnd }];
  }

  const parts = diffArrays(before.slice(oldStart, oldEnd), after.slice(newStart, newEnd), {
    maxEditLength: Math.min(MAX_DIFFERENCES, Math.ceil(MAX_COMPARISONS / size)),
  });
  if (!parts) return undefined;
  const changes: LineChange[] = [];
  for (const { added, removed, count } of parts) {
    oldEnd = added ? oldStart : oldStart + count;
    newEnd = removed ? newStart : newStart + count;
    if (added || removed) addChange(changes, { oldStart, oldEnd, newStart, newEnd });
    oldStart = oldEnd;
    newStart = newEnd;
  }
  return changes;
}

/** Appends a change, joining it to the last one if no unchanged line lies between them. */
export function addChange(changes: LineChange[], change: LineChange): void {
  const last = changes.at(-1);
  if (last?.oldEnd === change.oldStart) {
    last.oldEnd = change.oldEnd;
    last.newEnd = change.newEnd;
  } else {
    changes.push(change);
  }
}

interface Anchor {
  readonly oldIndex: number;
  readonly newIndex: number;
  readonly previous: Anchor | undefined;
}

/** The pieces between the longest series of such lines that both texts have in one order. */
function cutAtAnchors(before: Lines, after: Lines): LineChange[] {
  const inAfter = indexLines(after);
  const partners = new Int32Array(before.length).fill(-1);
  for (const [line, oldIndexes] of indexLines(before)) {
    const newIndexes = inAfter.get(line);
    if (newIndexes?.length !== oldIndexes.length) continue;
    oldIndexes.forEach((oldIndex, nth) => {
      partners[oldIndex] = newIndexes[nth] as number;
    });
  }

  // For each length, the series of that length which ends earliest in `after`.
  const series: Anchor[] = [];
  for (const [oldIndex, newIndex] of partners.entries()) {
    if (newIndex === -1) continue;
    let low = 0;
    for (let high = series.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if ((series[middle] as Anchor).newIndex < newIndex) low = middle + 1;
      else high = middle;
    }
    series[low] = { oldIndex, newIndex, previous: series[low - 1] };
  }

  const pieces: LineChange[] = [];
  let oldEnd = before.length;
  let newEnd = after.length;
  for (let anchor = series.at(-1); anchor; anchor = anchor.previous) {
    pieces.push({ oldStart: anchor.oldIndex + 1, oldEnd, newStart: anchor.newIndex + 1, newEnd });
    oldEnd = anchor.oldIndex;
    newEnd = anchor.newIndex;
  }
  pieces.push({ oldStart: 0, oldEnd, newStart: 0, newEnd });
  return pieces.reverse();
}

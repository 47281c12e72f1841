import { diffLines, type LineChange } from "@toolrail/codecs/diff";
import type { Pacer } from "@toolrail/core";
import { diff3Merge } from "node-diff3";

/** node-diff3 takes quadratic time and cannot pause. Longer stretches merge only if they are equal. */
const MAX_CONTESTED_LINES = 500;

type Lines = readonly string[];

/** A stretch of the three texts. They follow each other without a gap. */
export interface Region {
  readonly ours: Lines;
  readonly base: Lines;
  readonly theirs: Lines;
  /** Absent where both sides changed the same lines in different ways. */
  readonly merged: Lines | undefined;
}

interface Hunk extends LineChange {
  readonly side: 0 | 1;
  readonly added: Lines;
}

/**
 * A three-way merge. The texts are first cut into the stretches that either side changed, so that
 * its cost follows the changes, and so that changes to neighbouring lines do not conflict.
 */
export async function mergeLines(
  ours: Lines,
  base: Lines,
  theirs: Lines,
  pacer: Pacer,
): Promise<Region[]> {
  const hunks = [
    ...(await hunksOf(base, ours, 0, pacer)),
    ...(await hunksOf(base, theirs, 1, pacer)),
  ];
  hunks.sort((left, right) => left.oldStart - right.oldStart || left.oldEnd - right.oldEnd);
  const regions: Region[] = [];
  // How far each side's lines have moved from the base's.
  const shifts: [number, number] = [0, 0];
  let done = 0;
  for (const { start, end, members } of stretchesOf(hunks)) {
    regions.push(unchanged(base.slice(done, start)));
    const [ourStart, theirStart] = [start + shifts[0], start + shifts[1]];
    for (const { side, newEnd, oldEnd } of members) shifts[side] = newEnd - oldEnd;
    const sides = {
      ours: ours.slice(ourStart, end + shifts[0]),
      base: base.slice(start, end),
      theirs: theirs.slice(theirStart, end + shifts[1]),
    };
    const [only] = members.length === 1 ? members : [];
    regions.push({ ...sides, merged: only ? only.added : mergeContested(sides) });
    done = end;
    if (pacer.due) await pacer.pause();
  }
  return [...regions, unchanged(base.slice(done))];
}

async function hunksOf(base: Lines, lines: Lines, side: 0 | 1, pacer: Pacer): Promise<Hunk[]> {
  const changes = await diffLines(base, lines, pacer);
  return changes.map((found, at) => {
    const change = slideDown(found, base, lines, changes[at + 1]?.oldStart ?? base.length);
    return { ...change, side, added: lines.slice(change.newStart, change.newEnd) };
  });
}

/**
 * Among repeated lines an insertion or deletion fits at several places. Both sides take the last,
 * as in git, or a function added after another would seem to stand before that one's closing brace.
 */
function slideDown(change: LineChange, base: Lines, lines: Lines, limit: number): LineChange {
  const { oldStart, oldEnd, newStart, newEnd } = change;
  if (oldStart < oldEnd && newStart < newEnd) return change;
  let by = 0;
  while (oldEnd + by < limit && base[oldStart + by] === lines[newStart + by]) by++;
  return {
    oldStart: oldStart + by,
    oldEnd: oldEnd + by,
    newStart: newStart + by,
    newEnd: newEnd + by,
  };
}

function stretchesOf(hunks: readonly Hunk[]): { start: number; end: number; members: Hunk[] }[] {
  const stretches: ReturnType<typeof stretchesOf> = [];
  for (const hunk of hunks) {
    const last = stretches.at(-1);
    const isAdjacent = last?.end === hunk.oldStart;
    const isJoined = isAdjacent
      ? last.members.some((member) => member.oldEnd === hunk.oldStart && interfere(member, hunk))
      : last && hunk.oldStart < last.end;
    if (last && isJoined) {
      last.members.push(hunk);
      last.end = Math.max(last.end, hunk.oldEnd);
    } else stretches.push({ start: hunk.oldStart, end: hunk.oldEnd, members: [hunk] });
  }
  return stretches;
}

/** Two insertions at one place have no order, and a line that both add must not stand twice. */
function interfere(first: Hunk, second: Hunk): boolean {
  if (first.oldStart === second.oldEnd) return true;
  const added = new Set(first.added);
  return second.added.some((line) => added.has(line) && /[\p{L}\p{N}]/u.test(line));
}

function mergeContested({ ours, base, theirs }: Omit<Region, "merged">): Lines | undefined {
  if (Math.max(ours.length, base.length, theirs.length) > MAX_CONTESTED_LINES) {
    return ours.join("") === theirs.join("") ? ours : undefined;
  }
  const blocks = diff3Merge([...ours], [...base], [...theirs]);
  return blocks.some(({ conflict }) => conflict) ? undefined : blocks.flatMap(({ ok = [] }) => ok);
}

function unchanged(lines: Lines): Region {
  return { ours: lines, base: lines, theirs: lines, merged: lines };
}

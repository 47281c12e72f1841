import type { Pacer } from "@toolrail/core";
import { bisect } from "./bisect.ts";
import type { LineChange } from "./line-change.ts";
import { findIndex, forEach } from "./paced.ts";

const NONE = -1;

/** The pieces between the longest series of paired lines that both texts have in one order. */
export async function cutAtAnchors(
  before: readonly string[],
  after: readonly string[],
  pacer: Pacer,
): Promise<LineChange[]> {
  const partners = await pairLines(before, after, pacer);
  // For each length, the last old line of the series of that length which ends earliest in `after`.
  const ends = new Int32Array(before.length);
  const previous = new Int32Array(before.length);
  let longest = 0;
  await forEach(before, pacer, (_, line) => {
    const partner = partners[line] as number;
    if (partner === NONE) return;
    const length = bisect(longest, (at) => (partners[ends[at] as number] as number) < partner);
    previous[line] = length === 0 ? NONE : (ends[length - 1] as number);
    ends[length] = line;
    longest = Math.max(longest, length + 1);
  });

  const pieces: LineChange[] = [];
  let anchor = ends[longest - 1] ?? NONE;
  let oldEnd = before.length;
  let newEnd = after.length;
  await findIndex(0, longest + 1, pacer, () => {
    const partner = partners[anchor] ?? NONE;
    if (anchor + 1 < oldEnd || partner + 1 < newEnd) {
      pieces.push({ oldStart: anchor + 1, oldEnd, newStart: partner + 1, newEnd });
    }
    oldEnd = anchor;
    newEnd = partner;
    anchor = previous[anchor] ?? NONE;
  });
  return pieces.reverse();
}

/** For each old line that both texts have equally often, the new one with the same rank. */
async function pairLines(
  before: readonly string[],
  after: readonly string[],
  pacer: Pacer,
): Promise<Int32Array> {
  const ids = await identify(before, after, pacer);
  const surplus = new Int32Array(ids.length);
  // The new lines of each kind, as a linked list.
  const first = new Int32Array(ids.length).fill(NONE);
  const next = new Int32Array(after.length);
  await findIndex(0, ids.length, pacer, (count) => {
    const index = ids.length - 1 - count;
    const id = ids[index] as number;
    const newLine = index - before.length;
    surplus[id] = (surplus[id] as number) + (newLine < 0 ? 1 : -1);
    if (newLine < 0) return;
    next[newLine] = first[id] as number;
    first[id] = newLine;
  });

  const partners = new Int32Array(before.length).fill(NONE);
  await forEach(before, pacer, (_, line) => {
    const id = ids[line] as number;
    if (surplus[id] !== 0) return;
    partners[line] = first[id] as number;
    first[id] = next[first[id] as number] as number;
  });
  return partners;
}

/**
 * Numbers the lines of both texts, equal ones alike. A `Map` of millions would hold up the process
 * each time that it grows.
 */
async function identify(
  before: readonly string[],
  after: readonly string[],
  pacer: Pacer,
): Promise<Int32Array> {
  const lineAt = (index: number): string =>
    (index < before.length ? before[index] : after[index - before.length]) as string;
  const ids = new Int32Array(before.length + after.length);
  const slots = new Int32Array(2 * ids.length + 1).fill(NONE);
  await findIndex(0, ids.length, pacer, (index) => {
    const line = lineAt(index);
    let slot = hashOf(line) % slots.length;
    while (slots[slot] !== NONE && lineAt(slots[slot] as number) !== line) {
      slot = (slot + 1) % slots.length;
    }
    if (slots[slot] === NONE) slots[slot] = index;
    ids[index] = slots[slot] as number;
  });
  return ids;
}

/** FNV-1a. */
function hashOf(line: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < line.length; at++) hash = Math.imul(hash ^ line.charCodeAt(at), 0x01000193);
  return hash >>> 1;
}

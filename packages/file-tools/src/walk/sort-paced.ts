import type { Pacer } from "@toolrail/core";

/** So many are sorted, or merged, in a few milliseconds. */
const RUN_LENGTH = 8192;

/** A stable sort that lets other work in, which `toSorted` does not for 200,000 names. */
export async function sortPaced<Item>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
  pacer: Pacer,
): Promise<Item[]> {
  if (items.length <= RUN_LENGTH) return items.toSorted(compare);
  const middle = items.length >> 1;
  const left = await sortPaced(items.slice(0, middle), compare, pacer);
  const right = await sortPaced(items.slice(middle), compare, pacer);
  const merged: Item[] = [];
  for (let inLeft = 0, inRight = 0; merged.length < items.length; ) {
    if (merged.length % RUN_LENGTH === 0 && pacer.due) await pacer.pause();
    const takesLeft =
      inRight === right.length ||
      (inLeft < left.length && compare(left[inLeft] as Item, right[inRight] as Item) <= 0);
    merged.push((takesLeft ? left[inLeft++] : right[inRight++]) as Item);
  }
  return merged;
}

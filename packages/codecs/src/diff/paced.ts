import type { Pacer } from "@toolrail/core";

// Loops over a file's lines or changes, of which there may be millions. Each lets other calls in,
// and stops when its own is cancelled.

/** Asking the clock costs more than most steps do. */
const STEPS_PER_LOOK = 512;

/** The first index from `from` on that passes `test`, or `to` if none before it does. */
export async function findIndex(
  from: number,
  to: number,
  pacer: Pacer,
  test: (index: number) => unknown,
): Promise<number> {
  for (let index = from; index < to; index++) {
    if (test(index)) return index;
    if ((index - from) % STEPS_PER_LOOK === 0 && pacer.due) await pacer.pause();
  }
  return to;
}

export async function some<Item>(
  items: readonly Item[],
  pacer: Pacer,
  test: (item: Item, index: number) => unknown,
): Promise<boolean> {
  const { length } = items;
  return (await findIndex(0, length, pacer, (at) => test(items[at] as Item, at))) < length;
}

export async function forEach<Item>(
  items: readonly Item[],
  pacer: Pacer,
  visit: (item: Item, index: number) => void,
): Promise<void> {
  await some(items, pacer, (item, index) => void visit(item, index));
}

export async function map<Item, Result>(
  items: readonly Item[],
  pacer: Pacer,
  convert: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  await forEach(items, pacer, (item, index) => results.push(convert(item, index)));
  return results;
}

/** The items from `from` up to `to`, each as `show` gives it, in one string. */
export async function join(
  from: number,
  to: number,
  pacer: Pacer,
  show: (index: number) => string,
): Promise<string> {
  let text = "";
  for (let start = from; start < to; start += STEPS_PER_LOOK) {
    const parts: string[] = [];
    for (let at = start; at < Math.min(to, start + STEPS_PER_LOOK); at++) parts.push(show(at));
    text += parts.join("");
    if (pacer.due) await pacer.pause();
  }
  return text;
}

/** Each line keeps its ending, so that joining them gives `text` back. */
export async function splitLines(text: string, pacer: Pacer, lineBreak = "\n"): Promise<string[]> {
  const lines: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf(lineBreak, start) + 1 || text.length;
    if (lines.push(text.slice(start, end)) % STEPS_PER_LOOK === 0 && pacer.due) await pacer.pause();
    start = end;
  }
  return lines;
}

import type { Pacer } from "@toolrail/core";
import { diffLines } from "./diff-lines.ts";
import { formatDiff } from "./format-diff.ts";
import { splitLines } from "./paced.ts";

/** The unified diff of two whole texts, and how many lines it adds and removes. */
export async function diffTexts(
  names: { from: string; to: string },
  oldText: string,
  newText: string,
  pacer: Pacer,
): Promise<{ patch: string; counts: [added: number, removed: number] }> {
  const [before, after] = [await splitLines(oldText, pacer), await splitLines(newText, pacer)];
  const counts: [number, number] = [0, 0];
  const changes = (await diffLines(before, after, pacer)).map((change) => {
    const added = after.slice(change.newStart, change.newEnd);
    counts[0] += added.length;
    counts[1] += change.oldEnd - change.oldStart;
    return { from: change.oldStart, to: change.oldEnd, added };
  });
  const text = {
    lineCount: before.length,
    line: (index: number): string => before[index] as string,
  };
  return { patch: await formatDiff(names, text, changes, pacer), counts };
}

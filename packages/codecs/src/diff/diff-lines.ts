import type { Pacer } from "@toolrail/core";
import { cutAtAnchors } from "./cut-at-anchors.ts";
import type { LineChange } from "./line-change.ts";
import { shortestChanges } from "./shortest-changes.ts";

/**
 * The shortest list of changes where that is cheap to find. Otherwise the texts are cut at the
 * lines that both have equally often, much as in patience diff, and the pieces are compared.
 */
export async function diffLines(
  before: readonly string[],
  after: readonly string[],
  pacer: Pacer,
): Promise<LineChange[]> {
  const whole = { oldStart: 0, oldEnd: before.length, newStart: 0, newEnd: after.length };
  const shortest = await shortestChanges(before, after, whole, pacer);
  if (shortest) return shortest;
  const changes: LineChange[] = [];
  for (const piece of await cutAtAnchors(before, after, pacer)) {
    changes.push(...((await shortestChanges(before, after, piece, pacer)) ?? [piece]));
    if (pacer.due) await pacer.pause();
  }
  return changes;
}

import { hashOfFile } from "../change/file-content.ts";
import { stateAt } from "../change/file-state.ts";
import type { Workplace } from "../change/workplace.ts";
import type { LogLine } from "./format.ts";

/** Whether a path is still as `line` left it. `later` are the lines after it in the log. */
export async function isAsLeft(
  place: Workplace,
  { path, kind, after }: LogLine,
  later: readonly LogLine[] = [],
): Promise<boolean> {
  if (kind === "contents") return true;
  const now = stateAt(path);
  if (!now || !after) return now === after;
  if (now.type !== after.type || now.size !== after.size) return false;
  if (now.type !== "file") return now.target === after.target;
  if (after.hash) return (await hashOfFile(place, path)) === after.hash;

  // Content that an undo brought back is the same content under a new stamp.
  const stamps = new Set([after.stamp]);
  for (const line of later) {
    if (line.after && line.restores && stamps.has(line.restores)) stamps.add(line.after.stamp);
  }
  return stamps.has(now.stamp);
}

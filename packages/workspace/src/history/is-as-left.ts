import { dirname } from "node:path";
import { stateAt } from "../disk/file-state.ts";
import { differOnlyInCase, isSpelt } from "../disk/letter-case.ts";
import { hashOfFile } from "../staging/file-content.ts";
import type { LogLine } from "../store/format.ts";
import type { HistoryReader } from "./history-reader.ts";

/** Whether a path still has the content that `line` left it with. */
export async function isAsLeft(history: HistoryReader, line: LogLine): Promise<boolean> {
  const { id, path, kind, partner, after } = line;
  if (kind === "contents") return true;
  if (!after && partner && differOnlyInCase(path, partner)) return !isSpelt(path);
  const now = stateAt(path);
  if (!now || !after) return now === after;
  if (now.type !== after.type || now.size !== after.size) return false;
  if (now.type !== "file") return now.target === after.target;
  if (after.hash) return (await hashOfFile(history.operation, path)) === after.hash;
  if (now.stamp === after.stamp) return true;

  // Content that an undo brought back is the same content under a new stamp.
  const stamps = new Set([after.stamp]);
  for (const later of await linesFollowing(history, path, id)) {
    if (later.after && later.restores && stamps.has(later.restores)) stamps.add(later.after.stamp);
  }
  return stamps.has(now.stamp);
}

/** What happened to a file after the change `id`, oldest first, wherever it was moved to. */
async function linesFollowing(
  history: HistoryReader,
  start: string,
  id: string,
): Promise<LogLine[]> {
  // For each place the file may have been at, since which change.
  const since = new Map([[start, id]]);
  const found: LogLine[] = [];
  for (const [path, arrivedBy] of since) {
    for (let outer = path; outer !== dirname(outer); outer = dirname(outer)) {
      for (const line of (await history.of(outer)).lines) {
        if (line.id < arrivedBy) continue;
        if (outer === path) found.push(line);
        if (!line.partner || line.after) continue;
        const moved = line.partner + path.slice(outer.length);
        if (line.id >= (since.get(moved) ?? "~")) continue;
        // Deleted first, so that the loop comes to it again.
        since.delete(moved);
        since.set(moved, line.id);
      }
    }
  }
  return found.sort((left, right) => (left.id < right.id ? -1 : 1));
}

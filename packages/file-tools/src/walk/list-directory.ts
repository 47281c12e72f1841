import { lstatSync } from "node:fs";
import type { PathValidator } from "@toolrail/validators";
import { type Entry, hasVanished } from "./entry.ts";
import { globFilter } from "./glob-filter.ts";
import type { ListArgs } from "./list-directory-tool.ts";
import type { Page } from "./page.ts";
import { addSkipped, type Skipped, type SkipReason } from "./skipped.ts";
import { shownPath, walk } from "./walk.ts";

export interface ListedEntry {
  path: string;
  type: "file" | "directory" | "symlink" | "other";
  /** In bytes; 0 for anything but a file. */
  size: number;
  /** ISO 8601, in UTC. */
  modified: string;
}

export interface ListResult extends Page {
  entries: ListedEntry[];
}

interface Measured extends Entry {
  readonly type: ListedEntry["type"];
  readonly size: number;
  readonly date: number;
}

export async function listDirectory(
  paths: PathValidator,
  args: ListArgs,
  signal: AbortSignal,
): Promise<ListResult> {
  const { sortBy, offset, includeIgnored } = args;
  const folder = paths.validate(args.path, { kind: "folder" });
  const filter = globFilter(args.pattern, args.exclude);
  const batches = walk(paths, folder, { depth: depthOf(args), includeIgnored, filter }, signal);
  const end = offset + args.maxResults;
  const found: Measured[] = [];
  const skipped: Skipped = {};

  walking: for await (const batch of batches) {
    for (const entry of batch) {
      const measured = measure(entry);
      if (typeof measured === "string")
        addSkipped(skipped, measured, () => shownPath(paths, entry));
      else if (measured) found.push(measured);
      // The walk is in name order already.
      if (sortBy === "name" && found.length > end) break walking;
    }
  }

  if (sortBy !== "name") found.sort((a, b) => b[sortBy] - a[sortBy]);
  const entries = found.slice(offset, end).map((entry) => ({
    path: shownPath(paths, entry),
    type: entry.type,
    size: entry.size,
    modified: new Date(entry.date).toISOString(),
  }));
  return { entries, truncated: found.length > end, skipped };
}

function depthOf({ recursive, depth, pattern = [] }: ListArgs): number {
  const reachesDown = [pattern].flat().some((glob) => /^(?!!).*(?:\/|\*\*)/.test(glob));
  return depth ?? ((recursive ?? reachesDown) ? Number.POSITIVE_INFINITY : 1);
}

function measure({ path, type }: Entry): Measured | SkipReason | undefined {
  if (type === "ignored" || type === "denied" || type === "unreadable") return type;
  try {
    const { size, mtimeMs } = lstatSync(path);
    return { path, type, size: type === "file" ? size : 0, date: mtimeMs };
  } catch (error) {
    return hasVanished(error, path) ? undefined : "unreadable";
  }
}

import { lstatSync } from "node:fs";
import { Pacer, type ToolContext } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import { chooseFilter } from "./choose-filter.ts";
import { type Entry, hasVanished } from "./entry.ts";
import { explainEmpty } from "./explain-empty.ts";
import type { ListArgs } from "./list-directory-tool.ts";
import type { Page } from "./page.ts";
import { addSkipped, type Skipped, type SkipReason } from "./skipped.ts";
import { sortPaced } from "./sort-paced.ts";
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
  context: ToolContext,
): Promise<ListResult> {
  const { sortBy, offset } = args;
  const folder = paths.validate(args.path, { kind: "folder" });
  const depthFor = (include: readonly string[]): number => depthOf(args, include);
  const request = { ...args, include: args.pattern, depthFor };
  const options = await chooseFilter(paths, folder, request, context);
  const end = offset + args.maxResults;
  const found: Measured[] = [];
  const skipped: Skipped = {};

  walking: for await (const batch of walk(paths, folder, options, context.signal)) {
    for (const entry of batch) {
      const measured = measure(entry);
      if (typeof measured === "string")
        addSkipped(skipped, measured, entry, (each) => shownPath(paths, each));
      else if (measured) found.push(measured);
      // The walk is in name order already.
      if (sortBy === "name" && found.length > end) break walking;
    }
  }

  if (found.length === 0 && options.filter) {
    context.notice(await explainEmpty(paths, folder, options, args, context.signal));
  }

  const pacer = new Pacer(context.signal);
  const sorted =
    sortBy === "name" ? found : await sortPaced(found, (a, b) => b[sortBy] - a[sortBy], pacer);
  const entries: ListedEntry[] = [];
  for (const entry of sorted.slice(offset, end)) {
    if (pacer.due) await pacer.pause();
    const { type, size, date } = entry;
    entries.push({
      path: shownPath(paths, entry),
      type,
      size,
      modified: new Date(date).toISOString(),
    });
  }
  return { entries, truncated: found.length > end, skipped };
}

function depthOf({ recursive, depth }: ListArgs, include: readonly string[]): number {
  const reachesDown = include.some((glob) => /^(?!!).*(?:\/|\*\*)/.test(glob));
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

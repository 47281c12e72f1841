import { sep } from "node:path";
import type { ToolContext } from "@toolrail/core";
import { fileError, type PathValidator } from "@toolrail/validators";
import { type Entry, hasVanished } from "./entry.ts";
import { type Contents, FolderCache } from "./folder-cache.ts";
import type { GlobFilter } from "./glob-filter.ts";
import type { IgnoreRules } from "./ignore-rules.ts";
import { rulesAbove } from "./rules-above.ts";
import { Turn } from "./turn.ts";

const BATCH_SIZE = 256;

const caches: WeakMap<PathValidator, FolderCache> = new WeakMap();

export interface WalkOptions {
  /** 1 is the folder's own entries. */
  readonly depth: number;
  readonly includeIgnored: boolean;
  readonly filter: GlobFilter | undefined;
}

/**
 * The entries below a validated folder, in batches: depth first, sorted by name, never through a
 * link. Ignored and denied entries are not put to the filter, which would give their names away.
 */
export async function* walk(
  paths: PathValidator,
  realFolder: string,
  { depth, includeIgnored, filter }: WalkOptions,
  context: ToolContext,
): AsyncGenerator<Entry[], void> {
  const cache = caches.get(paths) ?? new FolderCache(paths.policy);
  caches.set(paths, cache);
  const open = (folder: string, above: IgnoreRules | undefined): Contents & { next: number } => {
    const { entries, rules } = includeIgnored
      ? cache.everythingIn(folder)
      : cache.contentsOf(folder, above);
    return { entries, rules, next: 0 };
  };

  const start = asFolder(realFolder);
  const [root = start] = paths.roots
    .map(asFolder)
    .filter((each) => start.startsWith(each))
    .sort();
  const stack: ReturnType<typeof open>[] = [];
  try {
    stack.push(open(start, includeIgnored ? undefined : rulesAbove(start, root, cache)));
  } catch (cause) {
    throw fileError(cause, paths.display(realFolder));
  }

  const turn = new Turn(context);
  let batch: Entry[] = [];
  for (let folder = stack.at(-1); folder; folder = stack.at(-1)) {
    const entry = folder.entries[folder.next++];
    if (!entry) {
      stack.pop();
      continue;
    }
    const { path, type } = entry;
    const isHidden = type === "ignored" || type === "denied";
    if (!filter || isHidden || filter.matches(path.slice(start.length))) batch.push(entry);
    if (batch.length >= BATCH_SIZE) {
      yield batch;
      batch = [];
      if (turn.isOver) await turn.pass();
    }
    if (type !== "directory" || stack.length >= depth) continue;
    if (filter && !filter.mayMatchBelow(path.slice(start.length))) continue;
    if (turn.isOver) await turn.pass();
    try {
      stack.push(open(`${path}/`, folder.rules));
    } catch (error) {
      if (!hasVanished(error, path)) batch.push({ path, type: "unreadable" });
    }
  }
  if (batch.length > 0) yield batch;
}

/** How an entry's path appears in results. */
export function shownPath(paths: PathValidator, { path }: Entry): string {
  return paths.display(sep === "/" ? path : path.replaceAll("/", sep));
}

function asFolder(realPath: string): string {
  return realPath.replaceAll(sep, "/").replace(/\/?$/, "/");
}

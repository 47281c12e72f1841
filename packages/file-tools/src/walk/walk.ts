import { sep } from "node:path";
import { Pacer } from "@toolrail/core";
import { fileError, type PathValidator } from "@toolrail/validators";
import { type Entry, hasVanished } from "./entry.ts";
import { type Contents, FolderCache } from "./folder-cache.ts";
import type { GlobFilter } from "./glob-filter.ts";
import type { IgnoreRules } from "./ignore-rules.ts";
import { rulesAbove } from "./rules-above.ts";

const BATCH_SIZE = 512;

const caches: WeakMap<PathValidator, FolderCache> = new WeakMap();

export interface WalkOptions {
  /** 1 is the folder's own entries. */
  readonly depth: number;
  readonly includeIgnored: boolean;
  readonly filter: GlobFilter | undefined;
}

/**
 * The entries below a validated folder, in batches: depth first, sorted by name, never through a
 * link.
 */
export async function* walk(
  paths: PathValidator,
  realFolder: string,
  { depth, includeIgnored, filter }: WalkOptions,
  signal: AbortSignal,
): AsyncGenerator<Entry[], void> {
  const cache = caches.get(paths) ?? new FolderCache(paths.policy);
  caches.set(paths, cache);
  const pacer = new Pacer(signal);
  const start = asFolder(realFolder);
  const stack: (Contents & { next: number })[] = [];
  const read = (folder: string, above: IgnoreRules | undefined): Promise<Contents> =>
    includeIgnored ? cache.everythingIn(folder, pacer) : cache.contentsOf(folder, above, pacer);

  try {
    const above = includeIgnored
      ? undefined
      : await rulesAbove(start, rootOf(paths, start), cache, pacer);
    const { entries, rules } = await read(start, above);
    stack.push({ entries, rules, next: 0 });
  } catch (cause) {
    signal.throwIfAborted();
    throw fileError(cause, paths.display(realFolder));
  }

  let batch: Entry[] = [];
  for (let folder = stack.at(-1); folder; folder = stack.at(-1)) {
    const entry = folder.entries[folder.next++];
    if (!entry) {
      stack.pop();
      continue;
    }
    const { path, type } = entry;
    // These bypass the filter: otherwise the count of skipped entries would reveal their names.
    const isHidden = type === "ignored" || type === "denied";
    if (!filter || isHidden || filter.matches(path.slice(start.length))) batch.push(entry);
    const isEntered =
      type === "directory" &&
      stack.length < depth &&
      (!filter || filter.mayMatchBelow(path.slice(start.length)));
    if (isEntered) {
      try {
        const { entries, rules } = await read(`${path}/`, folder.rules);
        stack.push({ entries, rules, next: 0 });
      } catch (error) {
        signal.throwIfAborted();
        if (!hasVanished(error, path)) batch.push({ path, type: "unreadable" });
      }
    }
    const isFull = batch.length >= BATCH_SIZE;
    if (isFull) {
      yield batch;
      batch = [];
    }
    if ((isFull || isEntered || filter) && pacer.due) await pacer.pause();
  }
  if (batch.length > 0) yield batch;
}

/** How an entry's path appears in results. */
export function shownPath(paths: PathValidator, entry: Entry): string {
  return paths.display(nativePath(entry));
}

/** An entry's real path, as the sandbox spells it. */
export function nativePath({ path }: Entry): string {
  return sep === "/" ? path : path.replaceAll("/", sep);
}

/** How the paths of the entries in a folder start. */
export function asFolder(realPath: string): string {
  return realPath.replaceAll(sep, "/").replace(/\/?$/, "/");
}

/** The outermost root that holds `folder`. */
function rootOf({ roots }: PathValidator, folder: string): string {
  return (
    roots
      .map(asFolder)
      .filter((root) => folder.startsWith(root))
      .sort()[0] ?? folder
  );
}

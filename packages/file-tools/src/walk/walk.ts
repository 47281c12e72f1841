import { sep } from "node:path";
import { Pacer } from "@toolrail/core";
import { fileError, type PathValidator } from "@toolrail/validators";
import type { Entry } from "./entry.ts";
import { FolderCache } from "./folder-cache.ts";
import { Walker, type WalkOptions } from "./walker.ts";

const BATCH_SIZE = 512;

const caches: WeakMap<PathValidator, FolderCache> = new WeakMap();

/**
 * The entries below a validated folder, in batches: depth first, sorted by name, never through a
 * link.
 */
export async function* walk(
  paths: PathValidator,
  realFolder: string,
  options: WalkOptions,
  signal: AbortSignal,
): AsyncGenerator<Entry[], void> {
  const cache = caches.get(paths) ?? new FolderCache(paths.policy);
  caches.set(paths, cache);
  const start = asFolder(realFolder);
  const [root = start] = paths.roots
    .map(asFolder)
    .filter((each) => start.startsWith(each))
    .sort();
  let walker: Walker;
  try {
    walker = new Walker(cache, root, start, options);
  } catch (cause) {
    throw fileError(cause, paths.display(realFolder));
  }

  let batch: Entry[] = [];
  const pacer = new Pacer(signal);
  while (walker.fill(batch, BATCH_SIZE)) {
    if (batch.length >= BATCH_SIZE) {
      yield batch;
      batch = [];
    }
    if (pacer.due) await pacer.pause();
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

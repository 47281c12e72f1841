import { readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";

/** Linux gives up after as many. */
const MAX_LINKS = 40;

export interface RealPath {
  readonly path: string;
  /** The links never end. `path` is then one of them. */
  readonly loops: boolean;
  /** False also for what cannot be reached. */
  readonly exists: boolean;
}

/** Where an absolute path leads once every link is followed, whether or not anything is there. */
export function realPath(absolutePath: string): RealPath {
  let links = 0;
  let exists = true;

  function follow(path: string): string {
    try {
      return realpathSync.native(path);
    } catch {
      // Missing, dangling or unreadable. Whoever uses the path hears which, if it is allowed.
      exists = false;
    }
    const parent = dirname(path);
    if (parent === path) return path;
    const folder = follow(parent);
    const entry = join(folder, basename(path));
    const target = linkTarget(entry);
    if (target === undefined || ++links > MAX_LINKS) return entry;
    return follow(startAt(folder, target));
  }

  return { path: follow(absolutePath), loops: links > MAX_LINKS, exists };
}

/** Like `realPath`, but a link at the very end is the answer rather than followed. */
export function realEntry(absolutePath: string): RealPath {
  const folder = realPath(dirname(absolutePath));
  const entry = join(folder.path, basename(absolutePath));
  if (folder.loops || linkTarget(entry) !== undefined) return { ...folder, path: entry };
  return realPath(entry);
}

/** Makes a path absolute. On POSIX `..` stays in, as it means the parent of a link's target. */
export function startAt(folder: string, path: string): string {
  if (sep === "\\") return resolve(folder, path);
  return isAbsolute(path) ? path : `${folder}/${path}`;
}

/** MCP configurations and models write `~` with no shell to expand it. */
export function expandHome(path: string): string {
  return startsAtHome(path) ? homedir() + path.slice(1) : path;
}

export function startsAtHome(path: string): boolean {
  return path[0] === "~" && (path.length === 1 || path[1] === "/" || path[1] === sep);
}

function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}

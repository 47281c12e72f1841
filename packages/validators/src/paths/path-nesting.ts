import { dirname, sep } from "node:path";

/** Whether `path` is `outer` or lies below it. Both are real. */
export function isWithin(path: string, outer: string): boolean {
  return path.startsWith(outer) && (path.length === outer.length || path[outer.length] === sep);
}

/** Whether a change to one set of paths could touch a path of the other. */
export function overlap(these: readonly string[], those: readonly string[]): boolean {
  return these.some((one) => those.some((other) => isWithin(one, other) || isWithin(other, one)));
}

export function isWithinAny(path: string, outers: ReadonlySet<string>): boolean {
  const parent = dirname(path);
  return outers.has(path) || (parent !== path && isWithinAny(parent, outers));
}

/** The highest of `outers` that holds `path`, itself not counted. */
export function outermostAbove(path: string, outers: ReadonlySet<string>): string | undefined {
  const parent = dirname(path);
  if (parent === path) return undefined;
  return outermostAbove(parent, outers) ?? (outers.has(parent) ? parent : undefined);
}

/** Those of `paths` that lie below no other. */
export function outermost(paths: ReadonlySet<string>): string[] {
  return [...paths].filter((path) => !outermostAbove(path, paths));
}

/** Every folder that holds one of `paths`, at any depth. */
export function foldersAbove(paths: readonly string[]): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    for (let at = dirname(path); !folders.has(at); at = dirname(at)) folders.add(at);
  }
  return folders;
}

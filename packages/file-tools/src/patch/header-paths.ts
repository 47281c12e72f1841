import { unquotePath } from "@toolrail/codecs/diff";

/** `diff -N` dates a missing file at the start of 1970, in local time. */
const EPOCH = /^(?:1970-01-01|1969-12-31) \d\d:\d\d:00(?:\.0+)? [-+]\d{4}$/;
const QUOTED = /"(?:[^"\\]|\\.)*"/.source;

export interface FileHeader {
  /** Missing for /dev/null. */
  readonly name: string | undefined;
  /** There is no such file on this side of the patch. */
  readonly isAbsent: boolean;
  readonly isDated?: boolean;
}

/** Reads a `---` or `+++` line. */
export function parseFileHeader(line: string): FileHeader {
  // Copying through a terminal turns the tab before the date into spaces.
  const [name = "", date = ""] = line
    .slice(4)
    .trim()
    .split(/\t| +(?=\d{4}-\d\d-\d\d \d\d:)/);
  if (name === "/dev/null") return { name: undefined, isAbsent: true };
  const [day, time, zone] = date.split(" ");
  return {
    name: unquotePath(name),
    isAbsent: EPOCH.test(date) && Date.parse(`${day}T${time}${zone}`) === 0,
    isDated: date !== "",
  };
}

/** The two paths after `diff --git`. Names may hold spaces, but then both are equally long. */
export function splitGitPaths(pair: string): [string, string] | undefined {
  const [, from, to] = new RegExp(`^(${QUOTED}|\\S+) (${QUOTED}|\\S+)$`).exec(pair) ?? [];
  if (from && to) return [unquotePath(from), unquotePath(to)];
  const middle = (pair.length - 1) / 2;
  return pair[middle] === " " ? [pair.slice(0, middle), pair.slice(middle + 1)] : undefined;
}

/**
 * The files that a header's old and new name could mean, likeliest first. `strip` drops that many
 * leading folders, as `patch -p` does; without it, a prefix is dropped where it looks like one.
 */
export function likelyPaths(
  names: readonly (string | undefined)[],
  strip: number | undefined,
): string[] {
  const written = names.filter((name): name is string => Boolean(name));
  const without = (count: number): string[] =>
    written.map((name) => name.split("/").slice(count).join("/"));
  const distinct = (paths: string[]): string[] => [...new Set(paths.filter(Boolean))];
  if (strip !== undefined) return distinct(without(strip));

  const [from, to] = names;
  const stripped = without(1);
  if ((!from || from.startsWith("a/")) && (!to || to.startsWith("b/"))) return distinct(stripped);
  // Two trees, as in "old/x" and "new/x", or git's other prefixes.
  if (from !== to && stripped[0] === stripped[1]) return distinct([...stripped, ...written]);
  return distinct([
    ...written,
    ...stripped.filter((_, index) => /^[ab]\//.test(written[index] ?? "")),
  ]);
}

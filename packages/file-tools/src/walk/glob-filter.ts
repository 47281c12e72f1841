import { anyOf, type GlobProgram, invalidGlob, parseGlob } from "@toolrail/validators";
import { pathMatcher } from "./path-matcher.ts";
import { type Globs, guessFor, repairGlobs, splitGlob, withoutSign } from "./repair-globs.ts";

/** The time for one character of a path grows with this, whereas plain names cost next to nothing. */
const MAX_WILDCARD_SIZE = 10_000;
/** A `!(…)` is followed from each place in a name where it could begin. */
const NEGATION_WEIGHT = 50;

/** Chooses among paths that are relative to the folder where a walk starts. */
export interface GlobFilter {
  matches(path: string): boolean;
  /** Whether anything below this folder could match. */
  mayMatchBelow(folder: string): boolean;
}

/** A caller's globs, repaired. With no files to try them on, one that may be a list is refused. */
export function clearGlobs(given: Globs): string[] {
  const globs = repairGlobs(given);
  const doubtful = globs.find((glob) => guessFor(glob)?.kind === "list");
  if (doubtful !== undefined) throw oneOrSeveral(doubtful);
  return globs;
}

export function oneOrSeveral(glob: string): Error {
  return invalidGlob(
    glob,
    "may be one name or several",
    'Give several as a list, such as ["a", "b"]. For one name, put a backslash before each space, comma, ; and |.',
  );
}

/**
 * A path passes when it matches any of `include` (if there are any) and none of `exclude`. A glob
 * without a slash matches names at any depth, and one that starts with "!" excludes.
 */
export function compileFilter(
  include: readonly string[],
  exclude: readonly string[],
): GlobFilter | undefined {
  const wanted = include.filter((glob) => !withoutSign(glob)[0]);
  const unwanted = [...include.filter((glob) => withoutSign(glob)[0]), ...exclude];
  if (wanted.length + unwanted.length === 0) return undefined;

  const programs = parseGlobs([...wanted, ...unwanted]);
  const included = wanted.length > 0 ? pathMatcher(programs.slice(0, wanted.length)) : undefined;
  const excluded = unwanted.length > 0 ? pathMatcher(programs.slice(wanted.length)) : undefined;
  const isExcluded = (path: string): boolean => excluded?.(path).matches[0] !== undefined;
  return {
    matches: (path) => included?.(path).matches.length !== 0 && !isExcluded(path),
    mayMatchBelow: (folder) => !included?.(`${folder}/`).isDead && !isExcluded(folder),
  };
}

/** A program for each glob, whatever its sign. */
export function parseGlobs(globs: readonly string[]): GlobProgram[] {
  let size = 0;
  const count = (glob: string, added: number): void => {
    if (!/[*?[{(]/.test(glob)) return;
    size += added * (glob.includes("!(") ? NEGATION_WEIGHT : 1);
    if (size <= MAX_WILDCARD_SIZE) return;
    throw invalidGlob(
      glob,
      "makes the globs too long to match quickly",
      "Give fewer, or shorter ones.",
    );
  };
  return globs.map((glob) => {
    count(glob, glob.length);
    const program = anyOf(
      readingsOf(withoutSign(glob)[1]).map((each) => parseGlob(normalize(each))),
    );
    count(glob, program.length - glob.length);
    return program;
  });
}

function readingsOf(glob: string): string[] {
  // "*.{ts, js}" and "*.{ts|js}".
  const tidy = glob.replace(/(?<=\{)[^{}()]*(?=\})/g, (choices) =>
    choices
      .split(/[,;|]/)
      .map((choice) => choice.trim())
      .join(","),
  );
  // In "{*.js,src/*.ts}", each part has its own depth.
  const isChoice = /^\{(?:[^{}]|\{[^{}]*\})*\}$/.test(tidy) && tidy.includes("/");
  const parts = isChoice ? splitGlob(tidy.slice(1, -1), /^,$/).filter(Boolean) : [tidy];
  return [...new Set([glob, ...parts])];
}

function normalize(glob: string): string {
  if (/^(?:[a-z]:|~)?\/|(?:^|\/)\.\.(?:\/|$)/i.test(glob)) {
    throw invalidGlob(
      glob,
      "leaves the folder",
      "Name the folder in `path`, and start the glob there.",
    );
  }
  // Bare parentheses make a group only around a choice; in "app/(shop)/*" they are part of a name.
  const escaped = (glob.includes("|") ? splitGlob(glob, /^\|$/).join("\\|") : glob).replace(
    /(?<![?*+@!\\])\(([^()|]*)\)/g,
    "\\($1\\)",
  );
  // "build/" is everything in any folder of that name, and "./a" is only the one at the top.
  const isAnchored = /\/.|^\.\/$/s.test(escaped);
  const names = escaped
    .replace(/\/$/, "/**")
    .split("/")
    .filter((name) => name !== "." && name !== "");
  return (isAnchored ? names : ["**", ...names]).join("/");
}

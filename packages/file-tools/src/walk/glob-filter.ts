import { ToolError } from "@toolrail/core";
import picomatch from "picomatch";

// Each further one multiplies the time that a failing match can take.
const MAX_STARS_IN_NAME = 6;
const MAX_DOUBLE_STARS = 4;

type Globs = string | readonly string[];

/** Chooses among paths that are relative to the folder where a walk starts. */
export interface GlobFilter {
  matches(path: string): boolean;
  /** Whether anything below this folder could match. */
  mayMatchBelow(folder: string): boolean;
}

/**
 * A path passes when it matches any of `include` (if there are any) and none of `exclude`. A glob
 * without a slash matches names at any depth, and one that starts with "!" excludes.
 */
export function globFilter(include: Globs = [], exclude: Globs = []): GlobFilter | undefined {
  const included = [include].flat();
  const isNegated = (glob: string): boolean => /^!(?!\()/.test(glob);
  const wanted = included
    .filter((glob) => glob && !isNegated(glob))
    .flatMap(readingsOf)
    .map(normalize);
  const unwanted = [...included.filter(isNegated), ...[exclude].flat()]
    .map((glob) => (isNegated(glob) ? glob.slice(1) : glob))
    .filter(Boolean)
    .flatMap(readingsOf)
    .map(normalize);
  if (wanted.length + unwanted.length === 0) return undefined;

  const isWanted = wanted.length > 0 ? matcher(wanted) : () => true;
  const isUnwanted = matcher(unwanted);
  const bases = wanted.map((glob) => /^(?:[^*?[{(\\/]+\/)*/.exec(glob)?.[0] ?? "");
  return {
    matches: (path) => isWanted(path) && !isUnwanted(path),
    mayMatchBelow: (folder) =>
      !isUnwanted(folder) &&
      (bases.length === 0 ||
        bases.some((base) => base.startsWith(`${folder}/`) || `${folder}/`.startsWith(base))),
  };
}

/** The glob, and what else it means where picomatch alone would silently miss files. */
function readingsOf(glob: string): string[] {
  // In "{*.js,src/*.ts}" and "*.js,*.ts", each part has its own depth.
  const list = /^\{((?:[^{}]|\{[^{}]*\})*)\}$/.exec(glob)?.[1];
  const parts = list?.split(/,(?![^{]*\})/) ?? glob.split(/, *(?=\*)(?![^{]*\})/);
  const readings = [glob, ...parts.filter(Boolean)].flatMap((part) => [
    part,
    // A choice of one: "*.{ts}".
    part.replace(/\{(\w+)\}/g, "$1"),
    // Brackets that belong to a name: "app/[...slug]/*".
    part.replace(/(?<=^|\/)\[[^/]*\]/g, (name) => name.replace(/[[\]]/g, "\\$&")),
  ]);
  return [...new Set(readings)];
}

function normalize(glob: string): string {
  if (/^(?:[a-z]:)?\/|(?:^|\/)\.\.(?:\/|$)/i.test(glob)) {
    throw invalidGlob(
      glob,
      "leaves the folder",
      "Name the folder in `path`, and start the glob there.",
    );
  }
  if (glob.split(/[/,|]/).some((name) => name.split(/\*+/).length > MAX_STARS_IN_NAME + 1)) {
    throw invalidGlob(glob, `has over ${MAX_STARS_IN_NAME} stars in one name`, "Use fewer.");
  }
  if (glob.split(/[,|]/).some((part) => part.split("**").length > MAX_DOUBLE_STARS + 1)) {
    throw invalidGlob(glob, `has ** more than ${MAX_DOUBLE_STARS} times`, "Use fewer.");
  }
  // "build/" is everything in any folder of that name, and "./a" is only the one at the top.
  const anchored = /\/./.test(glob) ? glob.replace(/^(?:\.\/)+/, "") : `**/${glob}`;
  return anchored.replace(/\/$/, "/**");
}

function matcher(globs: readonly string[]): (path: string) => boolean {
  // Most globs are about a name, which is much quicker to match than a path.
  const isAboutName = (glob: string): boolean => /^\*\*\/[^/]+$/.test(glob);
  const names = globs.filter(isAboutName).map((glob) => toRegex(glob.slice("**/".length)));
  const paths = globs.filter((glob) => !isAboutName(glob)).map(toRegex);
  return (path) =>
    names.some((regex) => regex.test(path.slice(path.lastIndexOf("/") + 1))) ||
    paths.some((regex) => regex.test(path));
}

function toRegex(glob: string): RegExp {
  // To picomatch, bare parentheses are a regex group; in "app/(shop)/*" they are part of a name.
  const escaped = glob.replace(/(?<![?*+@!\\])\(([^()|]*)\)/g, "\\($1\\)");
  return picomatch.makeRe(escaped, {
    dot: true,
    posix: true,
    flags: "s",
    windows: false,
    fastpaths: false,
  });
}

function invalidGlob(glob: string, problem: string, suggestion: string): ToolError {
  const message = `The glob ${JSON.stringify(glob)} ${problem}.`;
  return new ToolError({ code: "INVALID_ARGUMENTS", message, suggestion });
}

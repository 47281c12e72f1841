import type { ToolError } from "@toolrail/core";
import { invalidConfig } from "../errors/invalid-config.ts";
import { compileGlobs, type GlobState } from "../glob/compile-globs.ts";
import { GLOBSTAR, type GlobProgram, optional, SLASH } from "../glob/glob-program.ts";
import { parseGlob } from "../glob/parse-glob.ts";

export type PathMatcher = (path: string) => boolean;

const AND_ALL_BELOW: GlobProgram = optional([SLASH, GLOBSTAR]);

/**
 * Matches absolute paths with forward slashes, in any letter case. As in `.gitignore`, a glob
 * without a slash matches at any depth, and a folder's match covers what is in it. Any other glob
 * starts at one of `prefixes`, or is absolute.
 */
export function globMatcher(globs: readonly string[], prefixes: readonly string[]): PathMatcher {
  if (globs.length === 0) return () => false;
  const relative = compile(globs.map(fromRoot));
  const absolute = compile(globs.filter((glob) => /^(?:[a-z]:)?\//i.test(glob)));
  const starts = prefixes.map(comparable);

  return (path) => {
    const subject = comparable(path);
    return (
      absolute.after(subject).matches.length > 0 ||
      starts.some(
        (start) =>
          subject.startsWith(start) &&
          relative.after(subject.slice(start.length)).matches.length > 0,
      )
    );
  };
}

/** macOS may store "é" as two characters. */
function comparable(text: string): string {
  return text.normalize().toLowerCase();
}

function fromRoot(glob: string): string {
  return /\/./.test(glob) ? glob.replace(/^\.?\//, "") : `**/${glob}`;
}

function compile(globs: readonly string[]): GlobState {
  const forms = globs.flatMap((glob) => {
    const bare = comparable(glob).replace(/\/$/, "");
    // Parentheses make a group, but they are also common in names.
    return [...new Set([bare, bare.replace(/(?<!\\)[()|]/g, "\\$&")])];
  });
  return compileGlobs(forms.map((form) => parse(form).concat(AND_ALL_BELOW)));
}

function parse(glob: string): GlobProgram {
  try {
    return parseGlob(glob, { ignoreCase: true });
  } catch (error) {
    const { message, suggestion = "" } = error as ToolError;
    throw invalidConfig(message, suggestion);
  }
}

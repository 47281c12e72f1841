import picomatch from "picomatch";

export type PathMatcher = (path: string) => boolean;

/**
 * Matches absolute paths with forward slashes, in any letter case. As in `.gitignore`, a glob
 * without a slash matches at any depth, and a folder's match covers what is in it. Any other glob
 * starts at one of `prefixes`, or is absolute.
 */
export function globMatcher(globs: readonly string[], prefixes: readonly string[]): PathMatcher {
  if (globs.length === 0) return () => false;
  const relative = toRegExp(globs.map(fromRoot));
  const absolute = toRegExp(globs.filter((glob) => /^(?:[a-z]:)?\//i.test(glob)));
  const starts = prefixes.map((prefix) => prefix.normalize().toLowerCase());

  return (path) => {
    // macOS may store "é" as two characters.
    const subject = path.normalize().toLowerCase();
    return (
      absolute.test(subject) ||
      starts.some(
        (start) => subject.startsWith(start) && relative.test(subject.slice(start.length)),
      )
    );
  };
}

function fromRoot(glob: string): string {
  return /\/./.test(glob) ? glob.replace(/^\.?\//, "") : `**/${glob}`;
}

function toRegExp(globs: readonly string[]): RegExp {
  const sources = globs.flatMap((glob) => {
    const bare = glob.normalize().replace(/\/$/, "");
    // picomatch reads parentheses as a group, but they are also common in names.
    const literal = bare.replace(/(?<!\\)[()]/g, "\\$&");
    return [...new Set([bare, literal])]
      .flatMap((form) => [form, `${form}/**`])
      .map((form) => picomatch.makeRe(form, { dot: true, windows: false }).source);
  });
  // With "s", a line break in a name does not end the match.
  return new RegExp(sources.join("|") || "(?!)", "is");
}

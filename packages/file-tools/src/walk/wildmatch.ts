import { POSIX_CLASSES } from "./posix-classes.ts";

const TOKEN = /\\.|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\*+|./gsu;
const NEVER = "(?!)";

/**
 * The source of a regex (for the `u` flag) that matches what a `.gitignore` pattern does. However
 * many stars the pattern has, the regex does not backtrack among them: a repository is not trusted.
 */
export function wildmatchSource(pattern: string): string {
  const segments: string[][] = [[]];
  for (const token of pattern.replace(/(?<=^|\/)(?:\*{2,}\/)+/g, "**/").match(TOKEN) ?? []) {
    if (token === "/") segments.push([]);
    else segments.at(-1)?.push(token);
  }
  const pieces = [""];
  segments.forEach((segment, index) => {
    const isLast = index === segments.length - 1;
    const isDoubleStar = /^\*{2,}$/.test(segment.join(""));
    if (isDoubleStar && !isLast) pieces.push("");
    else if (isDoubleStar) pieces[pieces.length - 1] += "[^]+";
    else pieces[pieces.length - 1] += `(?=[^/])${segmentSource(segment)}${isLast ? "" : "/"}`;
  });
  return withGaps(pieces, "(?:[^/]+/)");
}

function segmentSource(segment: readonly string[]): string {
  const pieces = [""];
  for (const token of segment) {
    if (token.startsWith("*")) pieces.push("");
    else pieces[pieces.length - 1] += tokenSource(token);
  }
  return withGaps(pieces, "[^/]");
}

/** The pieces in order, with any number of `filler` between each two. */
function withGaps([first, ...others]: readonly string[], filler: string): string {
  const last = others.pop();
  // Between two gaps, the first place where a piece fits is as good as any.
  const middle = others.map((piece) => `(?:(?!${piece})${filler})*${piece}`).join("");
  return first + middle + (last === undefined ? "" : `${filler}*${last}`);
}

function tokenSource(token: string): string {
  if (token === "?") return "[^/]";
  if (token === "[" || token === "\\") return NEVER;
  return token.startsWith("[") ? bracketSource(token) : characterSource(token);
}

function bracketSource(brackets: string): string {
  const negated = /^\[[!^]/.test(brackets);
  const members = brackets
    .slice(negated ? 2 : 1, -1)
    .replace(/\[:(\w+):\]|(\\.|.)(?:-(\\.|.))?/gsu, (_, name, from: string, to?: string) => {
      if (name) return POSIX_CLASSES.get(name) ?? "";
      const isRange = to !== undefined && codeOf(from) <= codeOf(to);
      return characterSource(from) + (isRange ? `-${characterSource(to)}` : "");
    });
  return members ? `(?!/)[${negated ? "^" : ""}${members}]` : NEVER;
}

function characterSource(token: string): string {
  return `\\u{${codeOf(token).toString(16)}}`;
}

function codeOf(token: string): number {
  return token.codePointAt(token.startsWith("\\") ? 1 : 0) ?? 0;
}

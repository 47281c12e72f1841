const BRACKETS = /\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]/suy;
const OTHER_TOKEN = /\\.|[?*+@!]\(|\*+(?!\()|./suy;
const OTHER_GIT_TOKEN = /\\.|\*+|./suy;

interface GlobTokens {
  /** Characters, escapes, runs of stars, whole `[…]`, and the openings of groups such as `@(`. */
  readonly tokens: readonly string[];
  /** Where each group that is closed ends, by where it opens. */
  readonly groupEnds: ReadonlyMap<number, number>;
}

/** Git knows no braces or parentheses. */
export function tokenizeGlob(glob: string, isGit = false): GlobTokens {
  const tokens: string[] = [];
  // Once a bracket is never closed, looking for the end of each later one would be quadratic.
  let bracketsClose = true;
  for (let at = 0; at < glob.length; ) {
    let token: string | undefined;
    if (glob[at] === "[" && bracketsClose) {
      token = matchAt(BRACKETS, glob, at);
      bracketsClose = token !== undefined;
    }
    token ??= matchAt(isGit ? OTHER_GIT_TOKEN : OTHER_TOKEN, glob, at) as string;
    tokens.push(token);
    at += token.length;
  }
  return { tokens, groupEnds: isGit ? new Map() : pairGroups(tokens) };
}

function matchAt(regex: RegExp, text: string, at: number): string | undefined {
  regex.lastIndex = at;
  return regex.exec(text)?.[0];
}

function pairGroups(tokens: readonly string[]): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  tokens.forEach((token, at) => {
    if (token === "{" || /^[?*+@!]?\($/.test(token)) open.push(at);
    const innermost = open.at(-1);
    if (innermost === undefined || token !== (tokens[innermost] === "{" ? "}" : ")")) return;
    ends.set(innermost, at);
    open.pop();
  });
  return ends;
}

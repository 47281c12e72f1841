import { invalidGlob, tokenizeGlob } from "@toolrail/validators";

const MAX_GLOBS = 2000;
const MAX_CHARS = 100_000;

const QUOTED = /(["'`])((?:(?!\1).)*)\1/gs;
const QUOTED_LIST = new RegExp(`^(?:${QUOTED.source}[\\s,;|]*)+$`, "s");
/** What sets `[*.ts]` and `[dist, build]` apart from the globs `[abc]` and `[...slug]`. */
const BRACKETED_LIST = /^\[(?=\s*["'`\]]|.*(?:\*[./*]|, ))(.*)\]$/s;
const REGEX_SIGNS = /^\^|\.[*+]\\\.|(?:\.[\w*+]+|\))\$$|\\[dw][+{]/;
const WINDOWS_SEPARATOR = /[^\\/]\\(?:[\p{L}\p{N}_*{\\]|$)/u;
const PUNCTUATION = /^[,;|\r\n]$/;
/** After one of these, a name does not go on. */
const END_OF_GLOB = /(?:\.[\w*]+|[})/]|\/\*+|^!?\*[^*]+\*)$/;

export type Globs = string | readonly string[];

/** What a glob was probably meant to be, should it match nothing as it is written. */
export interface Guess {
  /** `words` are the likeliest to be one name after all: "my file.ts". */
  readonly kind: "list" | "words" | "extension" | "prefix";
  readonly globs: readonly string[];
}

/**
 * One glob to an item, out of what people and models write that has only one interpretation: a list
 * in a string, quotes, backslashes, and absolute paths that start with one of `folders`.
 */
export function repairGlobs(given: Globs, folders: readonly string[] = []): string[] {
  const items = withinLimits([given].flat());
  const globs = withinLimits(withinLimits(items.flatMap(unwrap)).flatMap(splitClearList));
  return globs.filter(Boolean).flatMap((glob) => {
    const [sign, body] = withoutSign(glob);
    if (REGEX_SIGNS.test(body)) {
      throw invalidGlob(
        glob,
        "reads as a regular expression",
        'Write a glob, such as "*.ts" or "src/**/*.{js,css}". A ^ or $ in a name needs a backslash before it.',
      );
    }
    // "a\*b" may also mean a star in a name, and a name like that is found as well.
    const forms = WINDOWS_SEPARATOR.test(body) ? [body, body.replace(/\\+(?! )/g, "/")] : [body];
    return forms.map((form) => sign + (below(form, folders) ?? form));
  });
}

/** `shownFolder` is where the walk starts, as the caller would write it. */
export function guessFor(glob: string, shownFolder = "."): Guess | undefined {
  const { parts, kind } = partsOf(glob);
  // "*,v" and "* copy*" are no lists, or they would match everything.
  if (parts.length > 0 && parts[0] !== glob && !parts.some((part) => /^\*+$/.test(part))) {
    const areWhole = parts.length === 1 || parts.every((part) => END_OF_GLOB.test(part));
    return { kind: areWhole ? "list" : kind, globs: parts };
  }
  const [sign, body] = withoutSign(glob);
  if (/^(?:\.[a-z\d]+){1,3}$|^\.\{[\w, ]+\}$/i.test(body)) {
    return { kind: "extension", globs: [`${sign}*${body}`] };
  }
  const inner = below(body.replace(/^\.\//, ""), [shownFolder]);
  return inner === undefined ? undefined : { kind: "prefix", globs: [sign + inner] };
}

/** A leading "!" leaves out what follows, unless it opens a `!(…)`. */
export function withoutSign(glob: string): ["!" | "", string] {
  return /^!(?!\()/.test(glob) ? ["!", glob.slice(1)] : ["", glob];
}

/** Cuts at each `separator` that is not escaped, or inside brackets, braces or parentheses. */
export function splitGlob(glob: string, separator: RegExp): string[] {
  const { tokens, groupEnds } = tokenizeGlob(glob);
  const parts: string[] = [];
  for (let at = 0, from = 0; at <= tokens.length; at++) {
    if (at === tokens.length || separator.test(tokens[at] as string)) {
      parts.push(tokens.slice(from, at).join(""));
      from = at + 1;
    }
    at = groupEnds.get(at) ?? at;
  }
  return parts;
}

export function withinLimits(globs: string[]): string[] {
  const length = globs.reduce((sum, glob) => sum + glob.length, 0);
  if (globs.length <= MAX_GLOBS && length <= MAX_CHARS) return globs;
  throw invalidGlob(
    globs.at(-1) as string,
    `passes the limit of ${MAX_GLOBS} globs and ${MAX_CHARS} characters for one argument`,
    "Give fewer, or shorter ones.",
  );
}

function unwrap(text: string): string[] {
  const trimmed = text.trim();
  const inBrackets = BRACKETED_LIST.exec(trimmed)?.[1]?.trim();
  const list = inBrackets ?? trimmed;
  if (QUOTED_LIST.test(list)) return [...list.matchAll(QUOTED)].map((match) => match[2] as string);
  // The last brackets of "[id]/*.[jt]" do not close the first.
  if (inBrackets === undefined || /[[\]]/.test(inBrackets)) return [text];
  return splitGlob(inBrackets, PUNCTUATION).map((part) => part.trim());
}

/** "*.ts *.js" is two globs, since nothing follows "*.ts" in a name. "Screen Shot *.png" is one. */
function splitClearList(glob: string): string[] {
  const { parts } = partsOf(glob);
  const isWhole = (part: string): boolean => part.includes("*") && END_OF_GLOB.test(part);
  const leading = parts.slice(0, Math.max(1, parts.length - 1));
  const isClear = leading.length > 0 && leading.every(isWhole) && !/^\w+$/.test(parts.at(-1) ?? "");
  return isClear ? parts : [glob];
}

function partsOf(glob: string): { parts: string[]; kind: "list" | "words" } {
  if (!/[\s,;|]/.test(glob)) return { parts: [glob], kind: "words" };
  const listed = splitGlob(glob, PUNCTUATION);
  const kind = listed.length > 1 ? "list" : "words";
  const parts = kind === "list" ? listed : splitGlob(glob, /^\s$/);
  return { parts: parts.map((part) => part.trim()).filter(Boolean), kind };
}

/** The glob from inside the first of `folders` that it starts with. */
function below(glob: string, folders: readonly string[]): string | undefined {
  const folder = folders.find((each) => glob.startsWith(`${each}/`));
  return folder === undefined ? undefined : `.${glob.slice(folder.length)}`;
}

import { POSIX_CLASSES } from "@toolrail/validators";
import { invalidPattern } from "./invalid-pattern.ts";

const WORD_START = "\\b(?=\\w)";
const WORD_END = "\\b(?!\\w)";

const ESCAPE = String.raw`\\(?:[pPxu]\{[^}]*\}|[pP][A-Z]|.)`;
const BRACKETS = String.raw`\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]`;
const REPEAT = String.raw`\{ *(?:\d+ *(?:, *\d* *)?|, *\d+ *)\}`;
const FLAG_GROUP = String.raw`\(\?[a-zA-Z-]+[:)]`;
const TOKEN = new RegExp(
  String.raw`\\b\{(?:start|end)\}|${ESCAPE}|${BRACKETS}|${REPEAT}|${FLAG_GROUP}|\(\?P<|.`,
  "gsu",
);
const BRACKET_TOKEN = new RegExp(String.raw`\[:\^?\w+:\]|${ESCAPE}|&&|~~|--|.`, "gsu");

interface RegexMode {
  /** The subject is a whole file instead of one line. */
  readonly multiline: boolean;
  readonly dotMatchesNewline: boolean;
}

/**
 * Rewrites a regex as people write it for ripgrep or `grep -E` into the source of a JavaScript one
 * for the `u` flag. What is invalid in both is left for the parser to report.
 */
export function translatePattern(pattern: string, mode: RegexMode): string {
  const spellings = spellingsIn(mode);
  const tokens: string[] = pattern.match(TOKEN) ?? [];
  return tokens
    .map((token, index) => {
      const spelling = spellings.get(token);
      if (spelling !== undefined) return spelling;
      if (token.length === 1) return token;
      if (token.startsWith("\\")) return translateEscape(token);
      if (token.startsWith("{")) return token.replaceAll(" ", "").replace("{,", "{0,");
      if (token.startsWith("[")) return translateBrackets(token, tokens.includes("]", index));
      if (!token.startsWith("(")) return token;
      throw invalidPattern(
        `the flags in ${token} are not supported there`,
        "Only (?i), (?-i), (?s) and (?m) work, at the start of `pattern` and for all of it.",
      );
    })
    .join("");
}

export function escapeText(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function spellingsIn({ multiline, dotMatchesNewline }: RegexMode): Map<string, string> {
  // JavaScript's own `.`, and its anchors under `m`, also take U+2028 and a lone CR for line ends.
  return new Map([
    [".", dotMatchesNewline ? "[^]" : "[^\\n]"],
    ["^", multiline ? "(?<![^\\n])" : "^"],
    ["$", multiline ? "(?=\\r?\\n|$)" : "(?=\\r?$)"],
    ["\\A", "^"],
    ["\\z", "$"],
    ["\\<", WORD_START],
    ["\\b{start}", WORD_START],
    ["\\>", WORD_END],
    ["\\b{end}", WORD_END],
    ["(?P<", "(?<"],
    ["{", "\\{"],
    ["}", "\\}"],
    ["]", "\\]"],
  ]);
}

function translateEscape(token: string): string {
  const [, kind = "", ...rest] = token;
  const argument = rest.join("").replace(/^\{|\}$/g, "");
  if (kind === "x" && argument) return `\\u{${argument}}`;
  if (/[pP]/.test(kind) && argument) return `\\${kind}{${propertyName(argument)}}`;
  if (kind === "a") return "\\x07";
  return /[A-Za-z\d]/.test(kind) ? token : `\\u{${kind.codePointAt(0)?.toString(16)}}`;
}

/** ripgrep takes `\p{Greek}` where JavaScript wants `\p{Script=Greek}`. */
function propertyName(name: string): string {
  try {
    new RegExp(`\\p{Script=${name}}`, "u");
    return `Script=${name}`;
  } catch {
    return name;
  }
}

function translateBrackets(brackets: string, strayBracketFollows: boolean): string {
  if (/^\[:\w+:\]$/.test(brackets)) {
    throw invalidPattern(`${brackets} only works inside brackets`, `Write [${brackets}].`);
  }
  const opening = brackets.startsWith("[^") ? "[^" : "[";
  const members = brackets.slice(opening.length, -1).match(BRACKET_TOKEN) ?? [];
  if (members.length === 0) throw invalidPattern(`${brackets} is not closed`);
  const translated = members.map((member, index) => {
    if (/^(?:&&|~~|--)$/.test(member) || (member === "[" && strayBracketFollows)) {
      throw invalidPattern(
        `${member} inside ${brackets} means one thing to ripgrep and another to grep`,
        "Put a backslash before each character that stands for itself. Set operations and nested classes are not supported.",
      );
    }
    if (member === "]") return "\\]";
    if (member === "-" && [members[index - 1], members[index + 1]].some(isClass)) return "\\-";
    if (member.startsWith("[:")) return posixClass(member);
    return member.startsWith("\\") ? translateEscape(member) : member;
  });
  return `${opening}${translated.join("")}]`;
}

function isClass(member = ""): boolean {
  return /^(?:\\[dDsSwWpP]|\[:)/.test(member);
}

function posixClass(member: string): string {
  const members = POSIX_CLASSES.get(member.slice(2, -2));
  if (members) return members;
  throw invalidPattern(
    `${member} is not a known class`,
    `Use one of ${[...POSIX_CLASSES.keys()].join(", ")}; to negate it, write [^[:digit:]].`,
  );
}

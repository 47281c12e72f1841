import { type AST, visitRegExpAST } from "@eslint-community/regexpp";
import { parsePattern } from "./parse-pattern.ts";

const WORD = String.raw`\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control}`;
const BOUNDARY = `(?:(?<=[${WORD}])(?![${WORD}])|(?<![${WORD}])(?=[${WORD}]))`;
/** "ſ" and the Kelvin sign, which are "s" and "k" once case is ignored. */
const ASCII_TWINS = [0x17f, 0x212a];

/** What stands in place of a class's member: other members, or all that `except` does not list. */
type Member = string | { readonly except: string };

const WIDE_MEMBERS: ReadonlyMap<string, Member> = new Map<string, Member>([
  ["\\w", WORD],
  ["\\W", { except: WORD }],
  ["\\d", "\\p{Nd}"],
  ["\\D", "\\P{Nd}"],
]);

/**
 * Gives `\w`, `\d` and `\b` the Unicode meaning that they have in ripgrep; in JavaScript they know
 * only ASCII. The result is slower, and on ASCII text it matches the same.
 */
export function widenToUnicode(source: string): string {
  if (!/\\[wdb]/i.test(source)) return source;
  return rewriteClasses(source, ({ raw }) => WIDE_MEMBERS.get(raw), BOUNDARY);
}

/**
 * For a pattern that ignores case. JavaScript negates a property first and adds the other cases
 * afterwards, so `\P{Ll}` would match "a", and `\P{ASCII}` would match "k" for the Kelvin sign.
 * This adds them first, as ripgrep does. It also keeps "s" and "k" out of ranges beyond ASCII.
 */
export function foldBeforeNegating(source: string): string {
  if (!/\\P|-/.test(source)) return source;
  return rewriteClasses(source, (member) => {
    if (member.raw.startsWith("\\P")) return { except: `\\p${member.raw.slice(2)}` };
    return member.type === "CharacterClassRange" ? withoutAsciiTwins(member) : undefined;
  });
}

function withoutAsciiTwins({ min, max }: AST.CharacterClassRange): string | undefined {
  const twins = ASCII_TWINS.filter((twin) => min.value <= twin && twin <= max.value);
  if (min.value < 0x80 || twins.length === 0) return undefined;
  const ends = [...twins.map((twin) => twin - 1), max.value];
  return [min.value, ...twins.map((twin) => twin + 1)]
    .map((from, index) => {
      const to = ends[index] as number;
      return from <= to ? `\\u{${from.toString(16)}}-\\u{${to.toString(16)}}` : "";
    })
    .join("");
}

/** Replaces the members that `rewrite` has something for, in brackets and outside, and each `\b`. */
function rewriteClasses(
  source: string,
  rewrite: (member: AST.Node) => Member | undefined,
  boundary?: string,
): string {
  let rewritten = "";
  let copied = 0;
  const replace = (node: AST.Node, replacement: string): void => {
    rewritten += source.slice(copied, node.start) + replacement;
    copied = node.end;
  };
  const replaceClass = (node: AST.Node, members: readonly AST.Node[], negate: boolean): void => {
    const changed = members.map(rewrite);
    if (changed.every((member) => member === undefined)) return;
    // A member may come to stand first, or between two others.
    const all = members.map(({ raw }, index) => changed[index] ?? raw.replace(/^[-^]/, "\\$&"));
    replace(node, classSource(all, negate));
  };
  visitRegExpAST(parsePattern(source), {
    onAssertionEnter(node) {
      if (node.kind === "word" && boundary)
        replace(node, node.negate ? `(?!${boundary})` : boundary);
    },
    onCharacterClassEnter: (node) => replaceClass(node, node.elements, node.negate),
    onCharacterSetEnter(node) {
      if (node.parent.type !== "CharacterClass") replaceClass(node, [node], false);
    },
  });
  return rewritten + source.slice(copied);
}

function classSource(members: readonly Member[], negate: boolean): string {
  const listed = members.filter((member) => typeof member === "string").join("");
  const [first, ...others] = members.flatMap((member) =>
    typeof member === "string" ? [] : [member.except],
  );
  if (first === undefined) return `[${negate ? "^" : ""}${listed}]`;
  if (members.length === 1) return `[${negate ? "" : "^"}${first}]`;
  // A complement cannot stand inside brackets, so this matches what no member does.
  const unlisted = `(?![${listed}])${others.map((each) => `(?=[${each}])`).join("")}[${first}]`;
  return negate ? `(?:${unlisted})` : `(?:(?!${unlisted})[^])`;
}

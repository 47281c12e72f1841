import { type AST, visitRegExpAST } from "@eslint-community/regexpp";
import { parsePattern } from "./parse-pattern.ts";

const WORD = String.raw`\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control}`;
const BOUNDARY = `(?:(?<=[${WORD}])(?![${WORD}])|(?<![${WORD}])(?=[${WORD}]))`;

/**
 * Gives `\w`, `\d` and `\b` the Unicode meaning that they have in ripgrep; in JavaScript they know
 * only ASCII. The result is slower, and on ASCII text it matches the same.
 */
export function widenToUnicode(source: string): string {
  const pattern = parsePattern(source);
  let widened = "";
  let copied = 0;
  const replace = (node: AST.Node, replacement: string): void => {
    widened += source.slice(copied, node.start) + replacement;
    copied = node.end;
  };
  visitRegExpAST(pattern, {
    onAssertionEnter(node) {
      if (node.kind === "word") replace(node, node.negate ? `(?!${BOUNDARY})` : BOUNDARY);
    },
    onCharacterClassEnter: (node) => replace(node, widenClass(node.elements, node.negate)),
    onCharacterSetEnter(node) {
      if (node.parent.type !== "CharacterClass") replace(node, widenClass([node], false));
    },
  });
  return widened + source.slice(copied);
}

function widenClass(members: readonly AST.Node[], negate: boolean): string {
  const listed = members.map(widenMember).join("");
  if (!members.some((member) => member.raw === "\\W")) return `[${negate ? "^" : ""}${listed}]`;
  // The complement of several properties cannot stand inside brackets.
  const wordButNotListed = `(?![${listed}])[${WORD}]`;
  return negate ? `(?:${wordButNotListed})` : `(?:(?!${wordButNotListed})[^])`;
}

function widenMember({ raw }: AST.Node): string {
  return { "\\w": WORD, "\\W": "", "\\d": "\\p{Nd}", "\\D": "\\P{Nd}", "^": "\\^" }[raw] ?? raw;
}

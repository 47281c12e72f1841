import { type AST, RegExpParser, RegExpSyntaxError } from "@eslint-community/regexpp";
import { invalidPattern } from "./invalid-pattern.ts";

// The syntax of the oldest supported Node.js, so that a pattern means the same on all of them.
const parser: RegExpParser = new RegExpParser({ ecmaVersion: 2023 });

export function parsePattern(source: string): AST.Pattern {
  try {
    return parser.parsePattern(source, 0, source.length, { unicode: true });
  } catch (error) {
    if (error instanceof RangeError) throw invalidPattern("its groups are nested too deeply");
    if (!(error instanceof RegExpSyntaxError)) throw error;
    throw invalidPattern(error.message.slice(error.message.lastIndexOf(": ") + 2).toLowerCase());
  }
}

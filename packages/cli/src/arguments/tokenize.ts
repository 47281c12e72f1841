import { parseArgs } from "node:util";
import type { Flag } from "./flag.ts";

/** A word after `--` is literal, and a value after `=` is joined. Neither can be a slip. */
export type Token =
  | { kind: "word"; text: string; isLiteral: boolean }
  | { kind: "flag"; typed: string; value: string | undefined; isJoined: boolean };

const NEGATIVE_NUMBER = /^-\d/;

/** Splits a command line into words and flags. Unknown flags are kept, and take no value. */
export function tokenize(argv: readonly string[], flags: readonly Flag[]): Token[] {
  const options = Object.fromEntries(
    flags
      .filter(({ isSwitch }) => !isSwitch)
      .map(({ name }) => [name, { type: "string" as const }]),
  );
  const { tokens } = parseArgs({ args: [...argv], options, strict: false, tokens: true });
  const literalFrom = tokens.find(({ kind }) => kind === "option-terminator")?.index ?? argv.length;
  return tokens.flatMap((token, position): Token[] => {
    // `-12` arrives as the short flags `-1` and `-2`, with one index.
    if (token.kind === "option-terminator" || tokens[position - 1]?.index === token.index)
      return [];
    const whole = argv[token.index] ?? "";
    if (token.kind === "positional" || NEGATIVE_NUMBER.test(whole))
      return [{ kind: "word", text: whole, isLiteral: token.index > literalFrom }];
    const typed = whole.startsWith("--") ? token.rawName : whole;
    const { value, inlineValue: isJoined = false } = token;
    return [{ kind: "flag", typed: typed === "-h" ? "--help" : typed, value, isJoined }];
  });
}

import { parseArgs } from "node:util";
import type { Flag } from "./flag.ts";

export type Token =
  { kind: "word"; text: string } | { kind: "flag"; typed: string; value: string | undefined };

const NEGATIVE_NUMBER = /^-\d/;

/** Splits a command line into words and flags. Unknown flags are kept, and take no value. */
export function tokenize(argv: readonly string[], flags: readonly Flag[]): Token[] {
  const options = Object.fromEntries(
    flags
      .filter(({ isSwitch }) => !isSwitch)
      .map(({ name }) => [name, { type: "string" as const }]),
  );
  const { tokens } = parseArgs({ args: [...argv], options, strict: false, tokens: true });
  return tokens.flatMap((token, position): Token[] => {
    // `-12` arrives as the short flags `-1` and `-2`, with one index.
    if (token.kind === "option-terminator" || tokens[position - 1]?.index === token.index)
      return [];
    const whole = argv[token.index] ?? "";
    if (token.kind === "positional" || NEGATIVE_NUMBER.test(whole))
      return [{ kind: "word", text: whole }];
    const typed = whole.startsWith("--") ? token.rawName : whole;
    return [{ kind: "flag", typed: typed === "-h" ? "--help" : typed, value: token.value }];
  });
}

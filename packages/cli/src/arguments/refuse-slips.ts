import { type Flag, flagNamed } from "./flag.ts";
import type { Token } from "./tokenize.ts";
import { usageError } from "./usage-error.ts";

/** Refuses lines that would parse, but most likely not as they were meant. */
export function refuseSlips(tokens: readonly Token[], flags: readonly Flag[]): void {
  const seen = new Set<Flag>();
  for (const [position, token] of tokens.entries()) {
    if (token.kind !== "flag") continue;
    const { typed, value = "", isJoined } = token;
    const flag = flagNamed(typed, flags);
    if (!flag) continue;

    const next = tokens[position + 1];
    const isAnswer = next?.kind === "word" && !next.isLiteral && /^(true|false)$/i.test(next.text);
    if (flag.isSwitch && !isJoined && isAnswer) {
      throw usageError(
        `${typed} takes no separate value.`,
        `Write ${typed}=${next.text.toLowerCase()}, or put -- before "${next.text}" if it is an argument.`,
      );
    }
    // An empty shell variable leaves `--deny --read-only`.
    if (!isJoined && flagNamed(value.split("=", 1).join(), flags)) {
      throw usageError(
        `${typed} needs a value.`,
        `If ${value} is the value, write ${typed}=${value}.`,
      );
    }
    if (seen.has(flag)) throw usageError(`${typed} is given twice, and takes one value.`);
    if (!flag.isSwitch && !flag.element) seen.add(flag);
  }
}

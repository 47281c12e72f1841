import { didYouMean } from "@toolrail/core";
import type { Command } from "./command.ts";
import { type Flag, flagNamed, spellings } from "./flag.ts";
import { flagValue } from "./flag-value.ts";
import { refuseSlips } from "./refuse-slips.ts";
import type { StandardOptions } from "./standard-flags.ts";
import { type Token, tokenize } from "./tokenize.ts";
import { usageError } from "./usage-error.ts";

export interface CommandLine {
  args: Record<string, unknown>;
  settings: Record<string, unknown>;
  standard: StandardOptions & Record<string, unknown>;
}

/** `nameWords` is how many leading words named the command. */
export function parseCommandLine(
  argv: readonly string[],
  command: Command,
  nameWords: number,
): CommandLine {
  const line: CommandLine = { args: {}, settings: {}, standard: {} };
  const words: Extract<Token, { kind: "word" }>[] = [];

  function set(flag: Flag, value: unknown): void {
    const values = line[flag.owner];
    const earlier = values[flag.field];
    values[flag.field] = flag.element && Array.isArray(earlier) ? earlier.concat(value) : value;
  }
  // What stands in for stdin is content, even where it looks like JSON.
  const stdin = command.tool.command?.stdin;
  const read = (flag: Flag, text: string): unknown =>
    stdin?.field === flag.field && stdin.as !== "value" ? text : flagValue(flag, text);

  const tokens = tokenize(argv, command.flags);
  refuseSlips(tokens, command.flags);
  for (const token of tokens) {
    if (token.kind === "word") {
      words.push(token);
      continue;
    }
    const flag = findFlag(token.typed, command.flags);
    const negated = token.typed !== `--${flag.name}`;
    if (flag.isSwitch) set(flag, switchValue(token.typed, token.value) !== negated);
    else if (token.value === undefined) throw usageError(`${token.typed} needs a value.`);
    else set(flag, read(flag, token.value));
  }

  const open = command.positionals.filter(({ field }) => !(field in line.args));
  for (const { text: word, isLiteral } of words.slice(nameWords)) {
    const flag = open.length === 1 && open[0]?.element ? open[0] : open.shift();
    if (!flag) {
      throw usageError(
        `"${word}" is one argument too many.`,
        "Quote what has spaces or wildcards.",
      );
    }
    const meansStdin =
      word === "-" && !isLiteral && [stdin?.field, stdin?.unless].includes(flag.field);
    if (!meansStdin) set(flag, read(flag, word));
  }
  return line;
}

export function findFlag(typed: string, flags: readonly Flag[]): Flag {
  const flag = flagNamed(typed, flags);
  if (flag) return flag;
  throw usageError(
    `There is no flag ${typed}.`,
    didYouMean(typed, flags.flatMap(spellings)) ||
      "Put -- before an argument that starts with a dash.",
  );
}

function switchValue(typed: string, value = "true"): boolean {
  if (value === "true" || value === "false") return value === "true";
  throw usageError(`${typed} takes no value, or true or false.`);
}

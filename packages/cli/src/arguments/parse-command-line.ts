import type { Command } from "./command.ts";
import { didYouMean } from "./did-you-mean.ts";
import { type Flag, spellings } from "./flag.ts";
import { flagValue } from "./flag-value.ts";
import type { StandardOptions } from "./standard-flags.ts";
import { tokenize } from "./tokenize.ts";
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
  const words: string[] = [];

  function set(flag: Flag, value: unknown): void {
    const values = line[flag.owner];
    const earlier = values[flag.field];
    values[flag.field] = flag.element && Array.isArray(earlier) ? earlier.concat(value) : value;
  }
  // What stands in for stdin is content, even where it looks like JSON.
  const stdin = command.tool.command?.stdin;
  const read = (flag: Flag, text: string): unknown =>
    stdin?.field === flag.field && stdin.as !== "value" ? text : flagValue(flag, text);

  for (const token of tokenize(argv, command.flags)) {
    if (token.kind === "word") {
      words.push(token.text);
      continue;
    }
    const { flag, negated } = findFlag(token.typed, command.flags);
    if (flag.isSwitch) set(flag, switchValue(token.typed, token.value) !== negated);
    else if (token.value === undefined) throw usageError(`${token.typed} needs a value.`);
    else set(flag, read(flag, token.value));
  }

  const open = command.positionals.filter(({ field }) => !(field in line.args));
  for (const word of words.slice(nameWords)) {
    const flag = open.length === 1 && open[0]?.element ? open[0] : open.shift();
    if (!flag) {
      throw usageError(
        `"${word}" is one argument too many.`,
        "Quote what has spaces or wildcards.",
      );
    }
    set(flag, read(flag, word));
  }
  return line;
}

function findFlag(typed: string, flags: readonly Flag[]): { flag: Flag; negated: boolean } {
  const plain = flags.find(({ name }) => typed === `--${name}`);
  const flag = plain ?? flags.find(({ name, isSwitch }) => isSwitch && typed === `--no-${name}`);
  if (flag) return { flag, negated: !plain };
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

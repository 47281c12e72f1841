import { toJson } from "@toolrail/core";
import type { Command } from "../arguments/command.ts";
import { type Flag, placeholder } from "../arguments/flag.ts";
import { choicesOf } from "./flag-rows.ts";

type Example = Record<string, unknown>;

/** The tool's examples as command lines. A tool without any gets one from its schema. */
export function exampleLines(start: string, command: Command): string[] {
  const examples = command.tool.command?.examples ?? [exampleFromSchema(command)];
  return examples.map((example) => exampleLine(start, command, example));
}

function exampleFromSchema({ flags }: Command): Example {
  const sample = (flag: Flag): unknown =>
    flag.schema.examples?.[0] ?? choicesOf(flag)[0] ?? (flag.isSwitch || placeholder(flag));
  return Object.fromEntries(
    flags.filter(({ required }) => required).map((flag) => [flag.field, sample(flag)]),
  );
}

function exampleLine(
  start: string,
  { tool, flags, positionals }: Command,
  example: Example,
): string {
  const stdin = tool.command?.stdin;
  const given = (flag: Flag): boolean => flag.owner === "args" && example[flag.field] !== undefined;
  const firstGap = positionals.findIndex((flag) => !given(flag));
  const leading = firstGap === -1 ? positionals : positionals.slice(0, firstGap);
  const piped = flags.find(
    (flag) => given(flag) && flag.field === stdin?.field && !leading.includes(flag),
  );
  const named = flags.filter((flag) => given(flag) && flag !== piped && !leading.includes(flag));

  const words = leading.flatMap((flag) => wordsOf(flag, example[flag.field]));
  const options = named.flatMap((flag) => flagWords(flag, example[flag.field]));
  const looksLikeFlag = words.some((word) => /^-\D/.test(word));
  const line = [
    start,
    ...(looksLikeFlag ? [...options, "--", ...words] : [...words, ...options]),
  ].join(" ");
  if (piped) return `printf %s ${quote(example[piped.field])} | ${line}`;
  const readsStdin =
    stdin && ![stdin.field, stdin.unless].some((field) => field && field in example);
  return readsStdin ? `... | ${line}` : line;
}

function flagWords(flag: Flag, value: unknown): string[] {
  if (flag.isSwitch) return [value ? `--${flag.name}` : `--no-${flag.name}`];
  return wordsOf(flag, value).map((word) => `--${flag.name} ${word}`);
}

function wordsOf(flag: Flag, value: unknown): string[] {
  return (flag.element && Array.isArray(value) ? value : [value]).map(quote);
}

function quote(value: unknown): string {
  const word = typeof value === "string" ? value : toJson(value);
  return /^[\w./:=@,+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

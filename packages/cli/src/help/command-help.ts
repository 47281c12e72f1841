import type { Command } from "../arguments/command.ts";
import { type Flag, placeholder } from "../arguments/flag.ts";
import type { Program } from "../arguments/program.ts";
import { inCommandTerms } from "./command-terms.ts";
import { exampleLines } from "./examples.ts";
import { flagRow } from "./flag-rows.ts";
import { page, section, wrap } from "./layout.ts";
import { invocation, usageLine } from "./usage-line.ts";

export function commandHelp(program: Program, command: Command): string {
  const { tool, flags, positionals } = command;
  const translate = (text: string): string => inCommandTerms(text, program, command);

  function row(flag: Flag): [string, string] {
    const [term, meaning] = flagRow(
      flag,
      flag.owner === "args" ? tool.command?.defaults?.[flag.field] : undefined,
    );
    const source = flag.field === tool.command?.stdin?.field ? " Default: stdin." : "";
    return [
      positionals.includes(flag) ? placeholder(flag) : term,
      translate(meaning + source).trim(),
    ];
  }

  const named = flags.filter((flag) => !positionals.includes(flag));
  const examples = exampleLines(invocation(program, command), command);
  return page(
    `Usage: ${usageLine(program, command)}`,
    wrap(translate(tool.description)),
    section("Arguments", positionals.map(row)),
    section("Flags", named.filter(({ owner }) => owner === "args").map(row)),
    section("Common flags", named.filter(({ owner }) => owner !== "args").map(row)),
    `Examples:\n${examples.map((line) => `  ${line}`).join("\n")}`,
  );
}

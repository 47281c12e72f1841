import type { Command } from "../arguments/command.ts";
import { type Flag, placeholder } from "../arguments/flag.ts";
import type { Program } from "../arguments/program.ts";

export function invocation(program: Program, command: Command): string {
  return program.isSingleCommand ? program.options.name : `${program.options.name} ${command.name}`;
}

export function usageLine(program: Program, command: Command): string {
  const isNeeded = (flag: Flag): boolean =>
    flag.required && flag.field !== command.tool.command?.stdin?.field;
  const positionals = command.positionals.map((flag) => {
    const word = placeholder(flag) + (flag.element ? "..." : "");
    return isNeeded(flag) ? word : `[${word}]`;
  });
  const neededFlags = command.flags
    .filter((flag) => isNeeded(flag) && !command.positionals.includes(flag))
    .map((flag) => `--${flag.name} ${placeholder(flag)}`);
  return [invocation(program, command), ...positionals, ...neededFlags, "[flags]"].join(" ");
}

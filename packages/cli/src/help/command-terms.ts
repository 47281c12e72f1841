import { type Command, commandName } from "../arguments/command.ts";
import { placeholder } from "../arguments/flag.ts";
import type { Program } from "../arguments/program.ts";

/** Rewrites text meant for a model: `createBackup` becomes a flag, and read_file a command. */
export function inCommandTerms(
  text: string,
  program: Program,
  command: Command | undefined,
): string {
  const flags = command?.flags ?? program.flags;
  const commands = new Map(program.toolkit?.tools.map((tool) => [tool.name, commandName(tool)]));
  return text
    .replace(
      /`(\w+)`(?:(?::| to| set to|=) ?(true|false)\b)?/g,
      (whole, field: string, value?: string) => {
        // An option that takes a list, such as `roots`, is a repeatable flag in the singular.
        const flag = flags.find((each) => each.field === field || `${each.field}s` === field);
        if (!flag) return whole;
        if (command?.positionals.includes(flag)) return placeholder(flag);
        return value === "false" ? `--no-${flag.name}` : `--${flag.name}`;
      },
    )
    .replace(
      /(?<=^|\s)[a-z]+(?:_[a-z\d]+)+(?=[.,;:]?(?:\s|$))/g,
      (name) => commands.get(name) ?? name,
    );
}

import type { AnyTool } from "@toolrail/core";
import { commandName } from "../arguments/command.ts";
import type { Program } from "../arguments/program.ts";
import { flagRow } from "./flag-rows.ts";
import { page, section, wrap } from "./layout.ts";

/**
 * The list of all commands, or of one group such as `file`. Undefined when there is no such group.
 */
export function programHelp(
  program: Program,
  tools: readonly AnyTool[],
  group?: string,
): string | undefined {
  const { name, description = "" } = program.options;
  const shown = tools.filter(
    (tool) => group === undefined || commandName(tool).startsWith(`${group}.`),
  );
  if (group !== undefined && shown.length === 0) return undefined;

  return page(
    `Usage: ${name} COMMAND [arguments] [flags]`,
    wrap(description),
    section("Commands", [
      ...shown.map((tool): [string, string] => [
        commandName(tool),
        firstSentence(tool.description),
      ]),
      ...(group === undefined
        ? [["completion", "Print the completion script for bash or zsh."] as const]
        : []),
    ]),
    section(
      "Common flags",
      program.flags.map((flag) => flagRow(flag)),
    ),
    `${name} COMMAND --help shows a command's arguments, with examples.`,
  );
}

function firstSentence(text: string): string {
  return text.split(/(?<=\.)\s/)[0]?.replaceAll("`", "") ?? "";
}

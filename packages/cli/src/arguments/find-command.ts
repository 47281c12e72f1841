import { type AnyTool, didYouMean, ToolError, type Toolkit } from "@toolrail/core";
import { type Command, commandName, commandOf } from "./command.ts";
import type { Flag } from "./flag.ts";
import type { Program } from "./program.ts";
import { tokenize } from "./tokenize.ts";

interface FoundCommand {
  command: Command;
  toolkit: Toolkit;
  /** How many words named it: two for `file read`, none for a toolkit's only tool. */
  wordCount: number;
}

/** The words that are not flags. The command's name comes first among them. */
export function commandWords(argv: readonly string[], sharedFlags: readonly Flag[]): string[] {
  return tokenize(argv, sharedFlags).flatMap((token) =>
    token.kind === "word" ? [token.text] : [],
  );
}

/** Accepts `file.read`, `file read` and the tool's own name, `read_file`. */
export async function findCommand(
  program: Program,
  words: string[],
): Promise<FoundCommand | undefined> {
  const toolkit = await program.load(words[0]);
  const found = (tool: AnyTool, wordCount: number): FoundCommand => ({
    command: commandOf(tool, program.flags),
    toolkit,
    wordCount,
  });
  if (program.isSingleCommand) return toolkit.tools[0] && found(toolkit.tools[0], 0);

  for (const wordCount of [2, 1]) {
    const typed = words.length >= wordCount && words.slice(0, wordCount).join(".");
    const tool = toolkit.tools.find((each) => commandName(each) === typed || each.name === typed);
    if (tool) return found(tool, wordCount);
  }
  return undefined;
}

export function unknownCommand(
  program: Program,
  tools: readonly AnyTool[],
  words: string[],
): ToolError {
  const names = tools.map(commandName);
  const isGroup = names.some((name) => name.startsWith(`${words[0]}.`));
  const typed = words.slice(0, isGroup ? 2 : 1).join(".");
  return new ToolError({
    code: "UNKNOWN_TOOL",
    message: `There is no command "${typed}".`,
    suggestion: didYouMean(typed, names) || `${program.options.name} --help lists them.`,
  });
}

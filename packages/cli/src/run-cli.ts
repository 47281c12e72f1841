import { ToolError, type Toolkit } from "@toolrail/core";
import type { Command } from "./arguments/command.ts";
import { commandWords, findCommand, unknownCommand } from "./arguments/find-command.ts";
import { findFlag, parseCommandLine } from "./arguments/parse-command-line.ts";
import { type CliOptions, Program, type ToolkitLoader } from "./arguments/program.ts";
import { tokenize } from "./arguments/tokenize.ts";
import { execute } from "./execute.ts";
import { reportError } from "./output/report-error.ts";
import { writeStdout } from "./output/stdout.ts";
import { signalStatusOnStdout } from "./shell/pipe-status.ts";

/**
 * ```ts
 * await runCli(createToolkit({ tools: [speak] }), { name: "speak" });
 * ```
 * Runs one command of a toolkit, and sets the exit code: 0 on success, 1 when the tool fails and
 * 2 on wrong usage. A toolkit with a single tool needs no command name.
 */
export async function runCli<Settings>(
  source: Toolkit | ToolkitLoader<Settings>,
  options: CliOptions,
): Promise<void> {
  const program = new Program(source, options);
  signalStatusOnStdout();
  const argv = options.argv ?? process.argv.slice(2);
  let command: Command | undefined;
  try {
    const words = commandWords(argv, program.flags);
    const found = await findCommand(program, words);
    if (!found) return await runBuiltIn(program, argv, words);
    command = found.command;
    const line = parseCommandLine(argv, command, found.wordCount);
    if (line.standard.version) return await printVersion(program);
    if (line.standard.help) {
      const { commandHelp } = await import("./help/command-help.ts");
      return await writeStdout(commandHelp(program, command));
    }
    const hasSettings = Object.keys(line.settings).length > 0;
    const toolkit = hasSettings ? await program.load(command.name, line.settings) : found.toolkit;
    await execute(toolkit, command, line, program);
  } catch (thrown) {
    reportError(ToolError.from(thrown), program, command);
  }
}

/** What is left when the words name no tool: help, the version and shell completion. */
async function runBuiltIn(
  program: Program,
  argv: readonly string[],
  words: string[],
): Promise<void> {
  const [first, ...rest] = words;
  if (first === undefined) {
    const given = tokenize(argv, program.flags).map(
      (token) => token.kind === "flag" && findFlag(token.typed, program.flags).name,
    );
    if (given.includes("version")) return printVersion(program);
  }

  const toolkit = await program.load(undefined);
  if (first === "completion") {
    const { completionScript } = await import("./help/completion.ts");
    return writeStdout(completionScript(program, toolkit.tools, rest[0]));
  }
  const topic = first === "help" ? rest : words;
  const found = first === "help" && topic.length > 0 && (await findCommand(program, topic));
  if (found) {
    const { commandHelp } = await import("./help/command-help.ts");
    return writeStdout(commandHelp(program, found.command));
  }
  const { programHelp } = await import("./help/program-help.ts");
  const help = topic.length <= 1 ? programHelp(program, toolkit.tools, topic[0]) : undefined;
  if (help === undefined) throw unknownCommand(program, toolkit.tools, topic);
  if (first === "help" || argv.includes("--help") || argv.includes("-h")) return writeStdout(help);
  process.stderr.write(help);
  process.exitCode = 2;
}

function printVersion(program: Program): void | Promise<void> {
  return writeStdout(`${program.options.version ?? "unversioned"}\n`);
}

import type { Display, OutputFormat, Toolkit } from "@toolrail/core";
import type { Command } from "./arguments/command.ts";
import type { CommandLine } from "./arguments/parse-command-line.ts";
import type { StandardOptions } from "./arguments/standard-flags.ts";
import { inCommandTerms } from "./help/command-terms.ts";
import { gatherArguments } from "./input/gather-arguments.ts";
import { Stdin } from "./input/stdin.ts";
import { whileInterruptible } from "./interrupts.ts";
import { printResult } from "./output/print-result.ts";
import { Progress } from "./output/progress.ts";
import { stdoutSink } from "./output/stdout-sink.ts";
import type { Program } from "./program.ts";
import { isTerminal } from "./terminal.ts";

/** Calls the command's tool between stdin and stdout. */
export async function execute(
  toolkit: Toolkit,
  command: Command,
  line: CommandLine,
  program: Program,
): Promise<void> {
  const { tool } = command;
  const { timeout, newline = true } = line.standard;
  const onTerminal = await isTerminal(1);
  const progress = new Progress();
  const format = outputFormat(line.standard, onTerminal);
  const notice = (text: string): void => {
    process.stderr.write(`${inCommandTerms(text, program, command)}\n`);
  };
  const sink = stdoutSink({ format, newline, onTerminal, progress, notice });

  const timeoutMs = timeout === undefined ? undefined : timeout * 1000 || Number.POSITIVE_INFINITY;
  // A reader has nothing to clean up, so a signal may simply kill it, even inside a blocking read.
  const needsCleanUp = tool.effect !== "read";
  const mayBlock = !needsCleanUp && !Number.isFinite(timeoutMs ?? tool.timeoutMs);
  const stdin = new Stdin({ mayBlock, progress });

  try {
    const args = await gatherArguments(command, line, stdin);
    const { deps } = program.options;
    const maxOutputChars = Number.POSITIVE_INFINITY;
    const run = toolkit.startRun({ deps, maxOutputChars, display: displayOf(onTerminal) });
    const streams = tool.stream?.formats.includes(format);
    const result = await whileInterruptible(needsCleanUp, (signal) =>
      streams
        ? run.stream(tool.name, args, sink, { signal, timeoutMs })
        : run.call(tool.name, args, { signal, timeoutMs }),
    );
    progress.stop();
    if (!result.ok) throw result.error;
    if (!streams) await printResult(tool, result, sink);
  } finally {
    progress.stop();
    stdin.close();
  }
}

function outputFormat({ format, pickle }: StandardOptions, onTerminal: boolean): OutputFormat {
  if (pickle) return "pickle";
  return format ?? (onTerminal ? "text" : "raw");
}

function displayOf(onTerminal: boolean): Display {
  if (!onTerminal) return "plain";
  return process.env.NO_COLOR || process.env.TERM === "dumb" ? "terminal" : "color";
}

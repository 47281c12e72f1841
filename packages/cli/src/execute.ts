import {
  type Display,
  type OutputFormat,
  ToolError,
  type Toolkit,
  type ToolResult,
} from "@toolrail/core";
import type { Command } from "./arguments/command.ts";
import type { CommandLine } from "./arguments/parse-command-line.ts";
import type { Program } from "./arguments/program.ts";
import type { StandardOptions } from "./arguments/standard-flags.ts";
import { inCommandTerms } from "./help/command-terms.ts";
import { gatherArguments } from "./input/gather-arguments.ts";
import type { InputCopies } from "./input/input-copies.ts";
import { InputDeadline } from "./input/input-deadline.ts";
import { Inputs } from "./input/inputs.ts";
import { type PipedFile, pipedFiles } from "./input/piped-files.ts";
import { printResult } from "./output/print-result.ts";
import { Progress } from "./output/progress.ts";
import { stdoutSink } from "./output/stdout-sink.ts";
import { whileInterruptible } from "./shell/interrupts.ts";
import { isTerminal } from "./shell/terminal.ts";

type Args = Record<string, unknown>;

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
  const inputs = new Inputs(progress);
  let copies: InputCopies | undefined;
  const restoreNames = <Value>(value: Value): Value => copies?.restoreNames(value) ?? value;

  const format = outputFormat(line.standard, onTerminal);
  const streams = tool.stream?.formats.includes(format);
  const noticed = new Set<string>();
  const notice = (text: string): void => {
    if (noticed.has(text)) return;
    noticed.add(text);
    process.stderr.write(`${inCommandTerms(restoreNames(text), program, command)}\n`);
  };
  const sink = stdoutSink({ format, newline, onTerminal, progress, notice });

  const timeoutMs = timeout === undefined ? undefined : timeout * 1000 || Number.POSITIVE_INFINITY;
  const deadline = timeout ? new InputDeadline(timeout * 1000) : undefined;
  const inputFiles = program.inputFilesOf(command.name);
  // A reader has nothing to clean up, so a signal may simply kill it, even inside a blocking read.
  const needsCleanUp = tool.effect !== "read";
  const mayBlock = !needsCleanUp && !Number.isFinite(timeoutMs ?? tool.timeoutMs);

  function call(tools: Toolkit, args: Args, signal?: AbortSignal): Promise<ToolResult<unknown>> {
    const { deps } = program.options;
    const maxOutputChars = Number.POSITIVE_INFINITY;
    const run = tools.startRun({ deps, maxOutputChars, display: displayOf(onTerminal) });
    const options = {
      signal,
      timeoutMs: deadline && inputs.wereRead ? deadline.remainingMs : timeoutMs,
    };
    return streams
      ? run.stream(tool.name, args, sink, options)
      : run.call(tool.name, args, options);
  }

  async function callOnCopies(
    args: Args,
    files: PipedFile[],
    signal?: AbortSignal,
  ): Promise<ToolResult<unknown>> {
    copies = new (await import("./input/input-copies.ts")).InputCopies();
    try {
      const stop = AbortSignal.any([signal, deadline?.signal].filter((each) => each !== undefined));
      const withPaths = await copies.takeIn(args, files, inputs, stop);
      const tools = await program.load(command.name, line.settings, copies.folder);
      return await call(tools, withPaths, signal);
    } finally {
      copies.remove();
    }
  }

  try {
    const args = await gatherArguments(command, line, {
      open: (descriptor) => inputs.open(descriptor, { mayBlock }),
      inputFiles,
      signal: deadline?.signal,
    });
    const files = pipedFiles(args, inputFiles);
    const result = await (files.length > 0
      ? whileInterruptible(true, (signal) => callOnCopies(args, files, signal))
      : whileInterruptible(needsCleanUp, (signal) => call(toolkit, args, signal)));
    progress.stop();
    if (!result.ok) {
      const { code, message, suggestion } = result.error;
      throw new ToolError(restoreNames({ code, message, suggestion }));
    }
    if (!streams) await printResult(tool, result, sink, displayOf(onTerminal), restoreNames);
  } finally {
    progress.stop();
    inputs.close();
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

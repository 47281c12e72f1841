import { type OutputFormat, type OutputSink, ToolError } from "@toolrail/core";
import type { Progress } from "./progress.ts";
import { writeStdout, writeThroughStream } from "./stdout.ts";

interface StdoutOptions {
  format: OutputFormat;
  newline: boolean;
  onTerminal: boolean;
  progress: Progress;
  notice(text: string): void;
}

export function stdoutSink({ onTerminal, progress, ...style }: StdoutOptions): OutputSink {
  if (!onTerminal) {
    return {
      ...style,
      write: (chunk) => writeStdout(chunk).then(() => progress.addOutput(chunk.length)),
    };
  }
  const decoder = new TextDecoder("utf-8", { fatal: true });
  return {
    ...style,
    write(chunk) {
      // The output itself shows that things are moving.
      progress.stop();
      if (!isText(chunk, decoder)) throw binaryOnTerminal();
      return writeThroughStream(chunk);
    },
  };
}

function isText(chunk: Uint8Array, decoder: InstanceType<typeof TextDecoder>): boolean {
  try {
    return !decoder.decode(chunk, { stream: true }).includes("\0");
  } catch {
    return false;
  }
}

function binaryOnTerminal(): ToolError {
  return new ToolError({
    code: "BINARY_OUTPUT",
    message: "The output is binary, and stdout is a terminal.",
    suggestion: "Redirect it to a file or pipe it on. --format json shows bytes as base64.",
  });
}

import { writeSync } from "node:fs";
import { ToolError, toBuffer } from "@toolrail/core";
import { noteOutput } from "../shell/pipe-status.ts";

/** The reader has gone, as `head` does. That ends the command, but is no failure. */
export const OUTPUT_CLOSED = "OUTPUT_CLOSED";

/** Writes all of `content`, without `process.stdout` where it can: that is slow to set up. */
export async function writeStdout(content: string | Uint8Array): Promise<void> {
  let rest = toBuffer(content);
  if (rest.length > 0) noteOutput();
  try {
    while (rest.length > 0) rest = rest.subarray(writeSync(1, rest));
  } catch (error) {
    // Another process has made the pipe non-blocking, and it is full.
    if ((error as NodeJS.ErrnoException).code === "EAGAIN") return writeThroughStream(rest);
    throw outputError(error);
  }
}

/** The stream knows how to wait for a full pipe, and how to talk to a Windows console. */
export function writeThroughStream(bytes: Uint8Array): Promise<void> {
  // The callback gets the error as well.
  if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => {});
  return new Promise((resolve, reject) => {
    process.stdout.write(bytes, (error) => (error ? reject(outputError(error)) : resolve()));
  });
}

function outputError(cause: unknown): ToolError {
  const { code, message } = cause as NodeJS.ErrnoException;
  return new ToolError({
    code: code === "EPIPE" || code === "ECONNRESET" ? OUTPUT_CLOSED : "OUTPUT_FAILED",
    message: `The output could not be written: ${message}.`,
    suggestion: "Check that its destination is writable and has room.",
    cause,
  });
}

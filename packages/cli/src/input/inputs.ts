import { fstatSync, readSync } from "node:fs";
import { ByteStream, Pacer, ToolError } from "@toolrail/core";
import { usageError } from "../arguments/usage-error.ts";
import type { Progress } from "../output/progress.ts";
import { hasWriterFailed } from "../shell/pipe-status.ts";
import type { Descriptor } from "./descriptor.ts";
import { WaitingReader } from "./waiting-reader.ts";

/** What a command reads from the shell: stdin, and each `<(…)`. */
export class Inputs {
  /** Whether any of them has been asked for bytes yet. */
  wereRead = false;
  readonly #progress: Progress;
  readonly #opened = new Set<number>();
  readonly #waitingReaders = new Map<number, WaitingReader>();

  constructor(progress: Progress) {
    this.#progress = progress;
  }

  /**
   * A stream that is read only as far as it is asked. Where its writer has failed, it throws in
   * place of ending. Blocking reads are the fastest, but no signal handler or timer runs during
   * one.
   */
  open({ fd, name }: Descriptor, { mayBlock }: { mayBlock: boolean }): ByteStream {
    if (this.#opened.has(fd)) {
      throw usageError(
        `${name} is needed twice, but can be read only once.`,
        "Give one as a file.",
      );
    }
    this.#opened.add(fd);
    // What is on a disk never keeps a read waiting.
    const stats = fstatSync(fd);
    const mustNotBlock = !mayBlock && (stats.isFIFO() || stats.isSocket());
    const pacer = new Pacer();
    let isEmpty = true;
    return new ByteStream(async (buffer) => {
      this.wereRead = true;
      if (pacer.due) await pacer.pause();
      const couldBlock = mustNotBlock && !this.#waitingReaders.has(fd);
      const length =
        (couldBlock ? undefined : readNow(fd, buffer)) ?? (await this.#readWhenReady(fd, buffer));
      this.#progress.addInput(length);
      isEmpty &&= length === 0;
      if (length > 0) return length;
      if (mustNotBlock) await letSignalsIn();
      if (hasWriterFailed(fd, isEmpty)) throw inputFailed(name, isEmpty);
      return 0;
    });
  }

  /** Lets the process end although a previous stage is still writing. */
  close(): void {
    for (const reader of this.#waitingReaders.values()) reader.close();
  }

  #readWhenReady(fd: number, buffer: Buffer): Promise<number> {
    const reader = this.#waitingReaders.get(fd) ?? new WaitingReader(fd);
    this.#waitingReaders.set(fd, reader);
    return reader.readInto(buffer);
  }
}

function inputFailed(name: string, isEmpty: boolean): ToolError {
  return new ToolError({
    code: "INPUT_FAILED",
    message: `An earlier stage of the pipe failed or was stopped, so ${name} is ${isEmpty ? "empty" : "incomplete"}.`,
    suggestion: "Correct that stage. To take its output as it is, pass that through cat.",
  });
}

/** Undefined when the pipe is non-blocking and empty. */
function readNow(fd: number, buffer: Buffer): number | undefined {
  try {
    return readSync(fd, buffer);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Windows reports the end of a pipe as an error.
    if (code === "EOF") return 0;
    if (code === "EAGAIN") return undefined;
    throw error;
  }
}

/**
 * Ctrl-C also kills the previous stage, which looks like the end of the input. Between two checks
 * of the event loop lies a poll, in which our own signal arrives.
 */
function letSignalsIn(): Promise<void> {
  return new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
}

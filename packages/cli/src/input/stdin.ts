import { fstatSync, readSync } from "node:fs";
import { ByteStream, Pacer } from "@toolrail/core";
import type { Progress } from "../output/progress.ts";
import { WaitingReader } from "./waiting-reader.ts";

export interface StdinOptions {
  /** Blocking reads are the fastest, but no signal handler or timer runs during one. */
  mayBlock: boolean;
  progress: Progress;
}

/** Standard input as a stream, read only as far as the tool asks. */
export class Stdin {
  readonly stream: ByteStream;
  #waitingReader: WaitingReader | undefined;

  constructor({ mayBlock, progress }: StdinOptions) {
    // What is on a disk never keeps a read waiting.
    const stats = fstatSync(0);
    const mustNotBlock = !mayBlock && (stats.isFIFO() || stats.isSocket());
    const pacer = new Pacer();
    this.stream = new ByteStream(async (buffer) => {
      if (pacer.due) await pacer.pause();
      const couldBlock = mustNotBlock && !this.#waitingReader;
      const length =
        (couldBlock ? undefined : readNow(buffer)) ?? (await this.#readWhenReady(buffer));
      if (length === 0 && mustNotBlock) await letSignalsIn();
      progress.addInput(length);
      return length;
    });
  }

  /** Lets the process end although the previous stage is still writing. */
  close(): void {
    this.#waitingReader?.close();
  }

  #readWhenReady(buffer: Buffer): Promise<number> {
    this.#waitingReader ??= new WaitingReader();
    return this.#waitingReader.readInto(buffer);
  }
}

/** Nothing, when the pipe is non-blocking and empty. */
function readNow(buffer: Buffer): number | undefined {
  try {
    return readSync(0, buffer);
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

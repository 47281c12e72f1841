import { fstatSync, readSync } from "node:fs";
import { ByteStream, Pacer } from "@toolrail/core";
import type { Progress } from "../output/progress.ts";

export interface StdinOptions {
  /** Blocking reads are the fastest, but no signal handler or timer runs during one. */
  mayBlock: boolean;
  progress: Progress;
}

/** Standard input as a stream, read only as far as the tool asks. */
export class Stdin {
  readonly stream: ByteStream;
  #mayBlock: boolean;
  #chunks: AsyncIterator<Buffer> | undefined;
  #unread: Buffer = Buffer.alloc(0);

  constructor({ mayBlock, progress }: StdinOptions) {
    // What is on a disk never keeps a read waiting. `process.stdin` would take a folder for empty.
    const stats = fstatSync(0);
    this.#mayBlock = mayBlock || stats.isFile() || stats.isDirectory() || stats.isBlockDevice();
    const pacer = new Pacer();
    this.stream = new ByteStream(async (buffer) => {
      if (pacer.due) await pacer.pause();
      const length = this.#readBlocking(buffer) ?? (await this.#readWhenReady(buffer));
      progress.addInput(length);
      return length;
    });
  }

  /** Lets the process end although the previous stage is still writing. */
  close(): void {
    if (this.#chunks) process.stdin.destroy();
  }

  #readBlocking(buffer: Buffer): number | undefined {
    if (!this.#mayBlock) return undefined;
    try {
      return readSync(0, buffer);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows reports the end of a pipe as an error.
      if (code === "EOF") return 0;
      // Another process has made the pipe non-blocking.
      if (code !== "EAGAIN") throw error;
      this.#mayBlock = false;
      return undefined;
    }
  }

  async #readWhenReady(buffer: Buffer): Promise<number> {
    if (this.#unread.length === 0) {
      this.#chunks ??= process.stdin[Symbol.asyncIterator]();
      const next = await this.#chunks.next();
      if (next.done) return 0;
      this.#unread = next.value;
    }
    const length = this.#unread.copy(buffer);
    this.#unread = this.#unread.subarray(length);
    return length;
  }
}

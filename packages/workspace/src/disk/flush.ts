import { closeSync, fsync, openSync } from "node:fs";
import { hasErrno } from "@toolrail/core";

const BATCH = 64;
/** As many as a change of one file has. */
const FLUSHED_AT_ONCE = 2;

/**
 * Flushes files to the disk in the background, while the next ones are written. Many files go in
 * batches, since a flush also writes the file's folder if that has changed since the last one.
 */
export class Flusher {
  readonly #waiting: number[] = [];
  #running: Promise<unknown> = Promise.resolve();
  #count = 0;
  #failure: unknown;

  /** Takes the descriptor over, and closes it in the end. */
  async add(descriptor: number): Promise<void> {
    this.#waiting.push(descriptor);
    if (++this.#count <= FLUSHED_AT_ONCE) this.#start();
    else if (this.#waiting.length >= BATCH) {
      await this.#running;
      this.#start();
    }
  }

  async idle(): Promise<void> {
    this.#start();
    await this.#running;
  }

  /** Throws unless everything is on the disk. */
  async finish(): Promise<void> {
    await this.idle();
    if (this.#failure) throw this.#failure;
  }

  #start(): void {
    const started = this.#waiting.splice(0).map((descriptor) =>
      flush(descriptor)
        .finally(() => closeSync(descriptor))
        .catch((error: unknown) => {
          this.#failure ??= error;
        }),
    );
    this.#running = Promise.all([this.#running, ...started]);
  }
}

export function flush(descriptor: number): Promise<void> {
  return new Promise((resolve, reject) => {
    fsync(descriptor, (error) => (error ? reject(error) : resolve()));
  });
}

/** Makes a rename in `folder` outlast a power cut, on the systems that can flush a folder. */
export async function flushFolder(folder: string): Promise<void> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(folder, "r");
    await flush(descriptor);
  } catch (error) {
    if (hasErrno(error, "EIO", "ENOSPC", "EDQUOT")) throw error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export async function flushFolders(folders: readonly string[]): Promise<void> {
  for (let start = 0; start < folders.length; start += BATCH) {
    await Promise.all(folders.slice(start, start + BATCH).map(flushFolder));
  }
}

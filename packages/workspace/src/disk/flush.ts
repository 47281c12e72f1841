import { closeSync, fsync, openSync } from "node:fs";
import { hasErrno } from "@toolrail/core";

const MAX_OPEN = 64;

/** Flushes files to the disk in the background, side by side, while the next ones are written. */
export class Flusher {
  readonly #running = new Set<Promise<void>>();
  #failure: unknown;

  /** Takes the descriptor over, and closes it in the end. */
  async add(descriptor: number): Promise<void> {
    const running = flush(descriptor)
      .finally(() => closeSync(descriptor))
      .catch((error: unknown) => {
        this.#failure ??= error;
      })
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
    if (this.#running.size >= MAX_OPEN) await this.#running.values().next().value;
  }

  async idle(): Promise<void> {
    await Promise.all(this.#running);
  }

  /** Throws unless everything is on the disk. */
  async finish(): Promise<void> {
    await this.idle();
    if (this.#failure) throw this.#failure;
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
  for (let start = 0; start < folders.length; start += MAX_OPEN) {
    await Promise.all(folders.slice(start, start + MAX_OPEN).map(flushFolder));
  }
}

import { OpenFile } from "@toolrail/validators";
import type { FileState } from "../disk/file-state.ts";
import type { Change } from "../plan/change.ts";

export const SAMPLE_BYTES: number = 64 * 1024;

/** The file that a write is about to change, as it was before. */
export class WriteTarget {
  /** Nothing, unless a regular file with some content is there. */
  readonly old: FileState | undefined;
  #head: Buffer | undefined;

  constructor(
    readonly change: Change,
    readonly path: string,
    readonly append: boolean,
    /** The one asked for. */
    readonly encoding: string | undefined,
  ) {
    const state = change.stat(path);
    this.old = state?.type === "file" && state.size > 0 ? state : undefined;
  }

  get shownPath(): string {
    return this.change.operation.show(this.path);
  }

  /** The first `SAMPLE_BYTES`. */
  get head(): Buffer {
    this.#head ??= this.readStart(SAMPLE_BYTES);
    return this.#head;
  }

  readStart(maxBytes: number): Buffer {
    if (!this.old) return Buffer.alloc(0);
    // What is read through the change need not be read again for its backup.
    if (this.old.size <= maxBytes) return this.change.read(this.path, Number.POSITIVE_INFINITY);
    const file = new OpenFile(this.path, this.shownPath);
    try {
      return file.read(0, maxBytes);
    } finally {
      file.close();
    }
  }
}

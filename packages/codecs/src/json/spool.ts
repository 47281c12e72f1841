import { ToolError } from "@toolrail/core";

const MEMORY_BYTES = 4 * 1024 * 1024;
const READ_BYTES = 256 * 1024;

/**
 * ```ts
 * const spool = new Spool();
 * spool.append(chunk);
 * for (const chunk of spool.chunks()) await sink.write(chunk);
 * spool.clear();
 * ```
 * Holds bytes back: the first few megabytes in memory, more in a private temporary file. That file
 * is unlinked as soon as it is open, so it goes with the process however that ends.
 */
export class Spool {
  length = 0;
  #memory: Buffer = Buffer.alloc(0);
  #file: number | undefined;

  /** Everything, as long as it is in memory. */
  get bytes(): Buffer | undefined {
    return this.#file === undefined ? this.#memory.subarray(0, this.length) : undefined;
  }

  append(chunk: Uint8Array): void {
    const length = this.length + chunk.length;
    if (length > MEMORY_BYTES) this.#spill(chunk);
    else {
      this.#reserve(length);
      this.#memory.set(chunk, this.length);
    }
    this.length = length;
  }

  /** Some of the bytes from `offset` on, valid until the next use of the spool. */
  read(offset: number): Buffer {
    if (this.#file === undefined) return this.#memory.subarray(offset, this.length);
    const length = fs().readSync(this.#file, this.#memory, 0, READ_BYTES, offset);
    return this.#memory.subarray(0, length);
  }

  /** Fills `target` with the bytes from `offset` on. */
  readInto(target: Buffer, offset: number): void {
    if (this.#file === undefined) this.#memory.copy(target, 0, offset);
    else fs().readSync(this.#file, target, 0, target.length, offset);
  }

  /** Everything, in chunks that are each valid until the next is asked for. */
  *chunks(): Generator<Buffer, void> {
    for (let offset = 0; offset < this.length; ) {
      const chunk = this.read(offset);
      offset += chunk.length;
      yield chunk;
    }
  }

  /** Empties the spool and closes its file. It can be used again. */
  clear(): void {
    if (this.#file !== undefined) fs().closeSync(this.#file);
    this.#file = undefined;
    this.length = 0;
  }

  #reserve(length: number): void {
    if (length <= this.#memory.length) return;
    const larger = Buffer.allocUnsafeSlow(Math.min(length * 2, MEMORY_BYTES));
    this.#memory.copy(larger, 0, 0, this.length);
    this.#memory = larger;
  }

  #spill(chunk: Uint8Array): void {
    try {
      if (this.#file === undefined) {
        this.#file = openNamelessFile();
        fs().writeFileSync(this.#file, this.#memory.subarray(0, this.length));
        this.#reserve(READ_BYTES);
      }
      fs().writeFileSync(this.#file, chunk);
    } catch (cause) {
      throw new ToolError({
        code: "SPILL_FAILED",
        message: `A large value could not be held in a temporary file: ${(cause as Error).message}`,
        suggestion: "Free some space there, or set TMPDIR to a writable folder with enough room.",
        cause,
      });
    }
  }
}

function openNamelessFile(): number {
  const path = `${process.getBuiltinModule("node:os").tmpdir()}/toolrail-${crypto.randomUUID()}`;
  const file = fs().openSync(path, "wx+", 0o600);
  fs().unlinkSync(path);
  return file;
}

/** Loaded on first use, which most commands never reach. */
function fs(): typeof import("node:fs") {
  return process.getBuiltinModule("node:fs");
}

import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readSync,
  type Stats,
} from "node:fs";
import { ByteStream, Pacer } from "@toolrail/core";
import { fileError, withFileErrors } from "../errors/file-error.ts";
import { FileSizeError, FileToolError } from "../errors/file-errors.ts";
import type { PathValidator } from "../sandbox/path-validator.ts";

/**
 * ```ts
 * const bytes = await withFile(sandbox.paths, "data.csv", (file) => file.readAll(1_000_000));
 * ```
 * Checks a path, opens the regular file there, and closes it once `use` is done.
 */
export async function withFile<Result>(
  paths: PathValidator,
  path: string,
  use: (file: OpenFile) => Result | Promise<Result>,
): Promise<Result> {
  const realPath = paths.validate(path);
  const file = new OpenFile(realPath, paths.display(realPath));
  try {
    return await use(file);
  } finally {
    file.close();
  }
}

/** A regular file, open for reading. Anything else is refused without blocking. */
export class OpenFile {
  readonly realPath: string;
  /** For results and messages. */
  readonly path: string;
  /** As of opening. */
  readonly stats: Stats;
  #descriptor = -1;

  /** `realPath` must have passed the sandbox. */
  constructor(realPath: string, shownPath: string) {
    this.realPath = realPath;
    this.path = shownPath;
    try {
      // Even a brief open would release a process that is waiting to write to a FIFO.
      requireRegularFile(lstatSync(realPath), shownPath);
      // The flags and the second look cover a file that is swapped in between.
      const { O_RDONLY, O_NONBLOCK, O_NOFOLLOW } = constants;
      this.#descriptor = openSync(realPath, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
      this.stats = fstatSync(this.#descriptor);
      requireRegularFile(this.stats, shownPath);
    } catch (cause) {
      this.close();
      throw fileError(cause, shownPath);
    }
  }

  get descriptor(): number {
    return this.#descriptor;
  }

  /** Up to `length` bytes from `position`; fewer only where the file ends. */
  read(position: number, length: number): Buffer {
    const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, this.stats.size - position)));
    let filled = 0;
    while (filled < buffer.length) {
      const count = this.#readInto(buffer, filled, buffer.length - filled, position + filled);
      if (count === 0) return buffer.subarray(0, filled);
      filled += count;
    }
    return buffer;
  }

  /** The whole file, or a `FileSizeError` that carries `suggestion`. */
  readAll(maxBytes: number, suggestion?: string): Buffer {
    const { size } = this.stats;
    if (size > maxBytes)
      throw new FileSizeError({ path: this.path, size, limit: maxBytes, suggestion });
    return this.read(0, size);
  }

  /**
   * The bytes from `start` up to `end`, for as long as the file is open. What is appended after
   * opening is left out, so a file that is piped onto its own end still ends.
   */
  stream(start = 0, end: number = this.stats.size): ByteStream {
    let position = start;
    const pacer = new Pacer();
    return new ByteStream(async (buffer) => {
      // Reading in this thread and pausing now and then is faster than the thread pool.
      if (pacer.due) await pacer.pause();
      if (position >= end) return 0;
      const count = this.#readInto(buffer, 0, Math.min(buffer.length, end - position), position);
      position += count;
      return count;
    });
  }

  close(): void {
    if (this.#descriptor >= 0) closeSync(this.#descriptor);
    this.#descriptor = -1;
  }

  #readInto(buffer: Buffer, offset: number, length: number, position: number): number {
    return withFileErrors(this.path, () =>
      readSync(this.#descriptor, buffer, offset, length, position),
    );
  }
}

/** Refuses a folder, a link, a FIFO, a socket or a device. */
export function requireRegularFile(
  stats: Pick<Stats, "isFile" | "isDirectory">,
  path: string,
): void {
  if (stats.isFile()) return;
  if (stats.isDirectory()) throw fileError({ code: "EISDIR" }, path);
  throw new FileToolError({
    code: "NOT_A_FILE",
    message: `${path} is not a regular file.`,
    suggestion: "Name a regular file. Pipes, sockets and devices are never opened.",
    path,
  });
}

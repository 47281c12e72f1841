import { readSync } from "node:fs";
import { FileToolError, fileError, OpenFile } from "@toolrail/validators";

/** Something to put in an archive. */
export interface Member {
  readonly name: string;
  readonly realPath: string;
  readonly type: "file" | "folder" | "link";
  readonly size: number;
  /** Only the executable bit comes from the disk, so that the umask leaves no trace. */
  readonly mode: number;
  readonly target?: string;
}

/** Exactly the bytes that the member's size announces, in chunks that are parts of `buffer`. */
export function* memberChunks({ name, realPath, size }: Member, buffer: Buffer): Generator<Buffer> {
  const file = new OpenFile(realPath, name);
  try {
    for (let position = 0; position < size; ) {
      const count = readSync(
        file.descriptor,
        buffer,
        0,
        Math.min(buffer.length, size - position),
        position,
      );
      if (count === 0) throw shrunk(name);
      position += count;
      yield buffer.subarray(0, count);
    }
  } catch (cause) {
    throw fileError(cause, name);
  } finally {
    file.close();
  }
}

/** One buffer serves all members, so that packing leaves nothing for the garbage collector. */
export function readBuffer(): Buffer {
  return Buffer.allocUnsafeSlow(256 * 1024);
}

function shrunk(path: string): FileToolError {
  return new FileToolError({
    code: "FILE_CHANGED",
    message: `${path} changed while it was being packed.`,
    suggestion: "Try again when nothing is writing to it, or leave it out with `exclude`.",
    path,
  });
}

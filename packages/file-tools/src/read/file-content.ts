import { ByteStream } from "@toolrail/core";
import { FileSizeError } from "@toolrail/validators";

/** What reading needs of a file. An `OpenFile` is one. */
export interface FileContent {
  readonly path: string;
  readonly stats: { readonly size: number };
  read(position: number, length: number): Buffer;
  stream(start?: number, end?: number): ByteStream;
}

/** All of a file, unless it is larger than `maxBytes`. */
export function wholeWithin(file: FileContent, maxBytes: number): Buffer | undefined {
  return file.stats.size > maxBytes ? undefined : file.read(0, file.stats.size);
}

export function tooLargeToRead(
  { path, stats }: FileContent,
  limit: number,
  start: "line" | "offset",
): FileSizeError {
  const suggestion = `Read it in parts, with \`${start}\` and \`limit\`, or with \`tail\`.`;
  return new FileSizeError({ path, size: stats.size, limit, suggestion });
}

/** Bytes that are read and paged just as a file is. */
export function contentInMemory(path: string, bytes: Buffer): FileContent {
  return {
    path,
    stats: { size: bytes.length },
    read: (position, length) => Buffer.from(bytes.subarray(position, position + length)),
    stream(start = 0, end = bytes.length) {
      let position = start;
      return new ByteStream((buffer) => {
        const count = bytes.copy(buffer, 0, position, end);
        position += count;
        return count;
      });
    },
  };
}

import { writeSync } from "node:fs";
import { type ByteSource, borrowChunks, isByteStream, ToolError, toBuffer } from "@toolrail/core";
import { OpenFile } from "@toolrail/validators";
import { contentHash, startContentHash } from "../disk/content-hash.ts";
import type { Operation } from "../store/operation.ts";

/** What can be written to a file. */
export type Content = ByteSource | readonly Uint8Array[];

const READ_AT_ONCE_BYTES = 1024 * 1024;

/** Hands `use` a file's content from `start` on: as bytes if it is small, else as a stream. */
export async function withContent<Result>(
  operation: Operation,
  path: string,
  use: (content: ByteSource, size: number) => Promise<Result>,
  start = 0,
): Promise<Result> {
  const file = new OpenFile(path, operation.show(path));
  try {
    const size = Math.max(0, file.stats.size - start);
    return await use(size > READ_AT_ONCE_BYTES ? file.stream(start) : file.read(start, size), size);
  } finally {
    file.close();
  }
}

export function hashOfFile(operation: Operation, path: string): Promise<string> {
  return withContent(operation, path, async (content) => {
    if (!isByteStream(content)) return contentHash(content);
    const hash = startContentHash();
    for await (const chunk of chunksOf(operation, content)) hash.update(chunk);
    return hash.digest("hex");
  });
}

/** Whether the file at `path` agrees with `content` from `start` on, as far as both go. */
export async function agreesWith(
  operation: Operation,
  path: string,
  content: Content,
  start = 0,
): Promise<boolean> {
  const file = new OpenFile(path, operation.show(path));
  try {
    let position = start;
    for await (const chunk of chunksOf(operation, content)) {
      for (let at = 0; at < chunk.length; at += READ_AT_ONCE_BYTES) {
        const stored = file.read(position + at, Math.min(READ_AT_ONCE_BYTES, chunk.length - at));
        if (!stored.equals(chunk.subarray(at, at + stored.length))) return false;
      }
      position += chunk.length;
    }
    return true;
  } finally {
    file.close();
  }
}

/** For `for await`. A stream's chunks are borrowed. */
export function chunksOf(operation: Operation, content: Content): AsyncIterable<Buffer> | Buffer[] {
  return isByteStream(content) ? streamChunks(operation, content) : piecesOf(content);
}

async function* streamChunks(operation: Operation, stream: ByteSource): AsyncGenerator<Buffer> {
  try {
    yield* borrowChunks(stream, operation.signal);
  } catch (error) {
    // Otherwise the source's own ENOENT would be blamed on the file that is being written.
    throw ToolError.from(error);
  }
}

export function piecesOf(content: string | Uint8Array | readonly Uint8Array[]): Buffer[] {
  const isWhole = typeof content === "string" || content instanceof Uint8Array;
  return isWhole ? [toBuffer(content)] : content.map(toBuffer);
}

export function writeAll(descriptor: number, bytes: Buffer, position?: number): void {
  for (let written = 0; written < bytes.length; ) {
    const at = position === undefined ? null : position + written;
    written += writeSync(descriptor, bytes, written, bytes.length - written, at);
  }
}

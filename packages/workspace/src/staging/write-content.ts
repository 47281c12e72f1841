import { ftruncateSync } from "node:fs";
import { startContentHash } from "../disk/content-hash.ts";
import { MIN_HOLE_BYTES } from "../disk/file-state.ts";
import { flush } from "../disk/flush.ts";
import type { Operation } from "../store/operation.ts";
import { type Content, chunksOf, writeAll } from "./file-content.ts";

/** Hashing takes as long as writing, so a longer stream is known by its stamp alone. */
const MAX_HASHED_STREAM_BYTES = 16 * 1024 * 1024;
/** The disk gets to work on a long stream while the rest is still arriving. */
const FLUSH_EVERY_BYTES = 32 * 1024 * 1024;

const ZEROS = Buffer.alloc(MIN_HOLE_BYTES);

export interface Written {
  readonly bytes: number;
  readonly hash: string | undefined;
}

/** With `sparse`, for a new file, runs of zeros become holes that take up no disk space. */
export async function writeContent(
  operation: Operation,
  descriptor: number,
  content: Content,
  { hashed = false, sparse = false } = {},
): Promise<Written> {
  let hash = hashed ? startContentHash() : undefined;
  let bytes = 0;
  let hasHoles = false;
  let flushedBytes = 0;
  let flushing: Promise<unknown> | undefined;
  let failure: unknown;
  try {
    for await (const chunk of chunksOf(operation, content)) {
      if (sparse) hasHoles = writeAroundHoles(descriptor, chunk, bytes) || hasHoles;
      else writeAll(descriptor, chunk);
      bytes += chunk.length;
      if (bytes > MAX_HASHED_STREAM_BYTES) hash = undefined;
      hash?.update(chunk);
      if (!flushing && bytes - flushedBytes >= FLUSH_EVERY_BYTES) {
        flushedBytes = bytes;
        flushing = flush(descriptor).then(
          () => (flushing = undefined),
          (error: unknown) => (failure = error),
        );
      }
      await operation.pace();
    }
  } finally {
    await flushing;
  }
  if (failure) throw failure;
  if (hasHoles) ftruncateSync(descriptor, bytes);
  return { bytes, hash: hash?.digest("hex") };
}

/** Tells whether it left any out. */
function writeAroundHoles(descriptor: number, chunk: Buffer, position: number): boolean {
  let start = 0;
  for (let at = 0; at + MIN_HOLE_BYTES <= chunk.length; at += MIN_HOLE_BYTES) {
    if (chunk[at] !== 0 || ZEROS.compare(chunk, at, at + MIN_HOLE_BYTES) !== 0) continue;
    if (at > start) writeAll(descriptor, chunk.subarray(start, at), position + start);
    start = at + MIN_HOLE_BYTES;
  }
  writeAll(descriptor, chunk.subarray(start), position + start);
  return start > 0;
}

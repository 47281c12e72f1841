import { startContentHash } from "./content-hash.ts";
import { type Content, chunksOf, writeAll } from "./file-content.ts";
import { flush } from "./flush.ts";
import type { Workplace } from "./workplace.ts";

/** Hashing takes as long as writing, so a longer stream is known by its stamp alone. */
const MAX_HASHED_STREAM_BYTES = 16 * 1024 * 1024;
/** The disk gets to work on a long stream while the rest is still arriving. */
const FLUSH_EVERY_BYTES = 32 * 1024 * 1024;

export interface Written {
  readonly bytes: number;
  readonly hash: string | undefined;
}

export async function writeContent(
  place: Workplace,
  descriptor: number,
  content: Content,
  { hashed = false } = {},
): Promise<Written> {
  let hash = hashed ? startContentHash() : undefined;
  let bytes = 0;
  let flushedBytes = 0;
  let flushing: Promise<unknown> | undefined;
  let failure: unknown;
  try {
    for await (const chunk of chunksOf(place, content)) {
      writeAll(descriptor, chunk);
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
      await place.pace();
    }
  } finally {
    await flushing;
  }
  if (failure) throw failure;
  return { bytes, hash: hash?.digest("hex") };
}

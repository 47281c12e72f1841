import type { Transform } from "node:stream";
import type { ZlibOptions } from "node:zlib";

/** Larger than zlib's default, since each chunk is a round trip to the thread pool. */
export const ZLIB_OPTIONS: ZlibOptions = { chunkSize: 256 * 1024 };

/** Passes borrowed chunks through a zlib stream, which works in another thread meanwhile. */
export async function* throughZlib(
  chunks: Iterable<Buffer> | AsyncIterable<Buffer>,
  zlib: Transform,
): AsyncGenerator<Buffer, void> {
  const feed = async (): Promise<void> => {
    for await (const chunk of chunks) {
      // A chunk may be reused only when zlib is done with it.
      await new Promise<void>((resolve) => {
        zlib.once("close", resolve).write(chunk, () => {
          zlib.off("close", resolve);
          resolve();
        });
      });
      if (zlib.destroyed) return;
    }
    zlib.end();
  };
  const feeding = feed().catch((error: Error) => void zlib.destroy(error));
  try {
    yield* zlib;
  } finally {
    zlib.destroy();
    await feeding;
  }
}

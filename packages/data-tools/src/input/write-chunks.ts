import { jsonPieces, Spool } from "@toolrail/codecs/json";
import { type OutputSink, Pacer, toBuffer } from "@toolrail/core";

export type Chunks<Chunk = Uint8Array | string> = Iterable<Chunk> | AsyncIterable<Chunk>;

export async function writeChunks(
  chunks: Chunks,
  sink: Pick<OutputSink, "write">,
  signal: AbortSignal,
): Promise<void> {
  for await (const chunk of paced(chunks, signal)) await sink.write(toBuffer(chunk));
}

/** The non-empty chunks, with a pause now and then for timers, other calls and `signal`. */
export async function* paced<Chunk extends Uint8Array | string>(
  chunks: Chunks<Chunk>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Chunk, void> {
  const pacer = new Pacer(signal);
  for await (const chunk of chunks) {
    if (chunk.length > 0) yield chunk;
    if (pacer.due) await pacer.pause();
  }
}

/** Lends `use` a place to hold output back, at any size. */
export async function withSpool<Result>(use: (spool: Spool) => Promise<Result>): Promise<Result> {
  const spool = new Spool();
  try {
    return await use(spool);
  } finally {
    spool.clear();
  }
}

export function spoolSink(spool: Spool): OutputSink {
  return { format: "raw", newline: false, write: (chunk) => spool.append(chunk) };
}

/** Values as JSON Lines. */
export function jsonLinesOf(
  values: Chunks<unknown>,
  allowNan: boolean,
  signal: AbortSignal,
): AsyncGenerator<string, void> {
  async function* pieces(): AsyncGenerator<string> {
    for await (const value of values) {
      yield* jsonPieces(value, { allowNan });
      yield "\n";
    }
  }
  return paced(pieces(), signal);
}

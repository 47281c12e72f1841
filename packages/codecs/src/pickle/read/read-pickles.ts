import { type ByteSource, borrowChunks, Pacer } from "@toolrail/core";
import { runPaced } from "../../json/pausable.ts";
import { MAX_PICKLE_BYTES } from "../format/limits.ts";
import type { DecodePickleOptions } from "./decode-pickle.ts";
import { PickleReader } from "./pickle-reader.ts";

const PIECE_BYTES = 64 * 1024;

export interface ReadPicklesOptions extends DecodePickleOptions {
  /** The size of each pickle. Default, and at most: 500 MB. */
  maxBytes?: number | undefined;
  signal?: AbortSignal | undefined;
}

/**
 * ```ts
 * for await (const value of readPickles(process.stdin)) console.log(value);
 * ```
 * The values of pickles written one after another, each as soon as its last byte has arrived.
 */
export async function* readPickles(
  source: ByteSource,
  { exact = false, maxBytes = MAX_PICKLE_BYTES, signal }: ReadPicklesOptions = {},
): AsyncGenerator<unknown, void> {
  const reader = new PickleReader(exact, Math.min(maxBytes, MAX_PICKLE_BYTES));
  const pacer = new Pacer(signal);
  for await (const chunk of borrowChunks(source, signal)) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      const piece = chunk.subarray(start, start + PIECE_BYTES);
      for (const building of reader.write(piece)) yield await runPaced(building, pacer);
      if (pacer.due) await pacer.pause();
    }
  }
  reader.end();
}

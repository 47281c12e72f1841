import { createGunzip } from "node:zlib";
import { borrowChunks } from "@toolrail/core";
import type { OpenFile } from "@toolrail/validators";
import { asArchiveError } from "./archive-entry.ts";
import { ByteReader } from "./byte-reader.ts";
import { throughZlib, ZLIB_OPTIONS } from "./through-zlib.ts";

export const BLOCK = 512;

interface Source {
  reader: ByteReader;
  close(): unknown;
}

/** Jumps over content that nobody asks for, so listing a large tar reads little of it. */
export function plainReader(file: OpenFile, signal: AbortSignal): Source {
  let chunks: AsyncIterator<Buffer, void> | undefined;
  let streamedTo = -1;
  const nextChunk = async (position: number): Promise<Buffer | undefined> => {
    signal.throwIfAborted();
    if (position !== streamedTo) {
      // After a jump, read only the header: the next jump may follow at once.
      chunks = undefined;
      streamedTo = position + BLOCK;
      return file.read(position, BLOCK);
    }
    chunks ??= file.stream(position).borrow();
    const chunk = (await chunks.next()).value ?? undefined;
    streamedTo += chunk?.length ?? 0;
    return chunk;
  };
  return { reader: new ByteReader(nextChunk, true), close: () => {} };
}

export function gunzipReader(file: OpenFile, signal: AbortSignal): Source {
  const chunks = throughZlib(borrowChunks(file.stream(), signal), createGunzip(ZLIB_OPTIONS));
  const nextChunk = async (): Promise<Buffer | undefined> => {
    signal.throwIfAborted();
    try {
      return (await chunks.next()).value ?? undefined;
    } catch (cause) {
      throw asArchiveError(cause, file.path);
    }
  };
  return { reader: new ByteReader(nextChunk, false), close: () => chunks.return() };
}

import { type ByteSource, borrowChunks, Pacer, peekBytes, toBuffer } from "@toolrail/core";
import { toUtf8 } from "../text/to-utf8.ts";
import { Base64Decoder, decodedSizeBound } from "./base64-decoder.ts";
import { invalidBase64 } from "./invalid-base64.ts";

/** Room for a BOM and the header of a data URL. */
const HEAD_BYTES = 1024;
/** A shorter input is checked to its end before any of it comes out. */
const SHORT_BYTES = 16 * 1024;
const PIECE_BYTES = 256 * 1024;
const PREAMBLE = /^(?:\xEF\xBB\xBF)?(?:[ \t]*data:(?<mediaType>[^,\n]*),)?/i;

/**
 * ```ts
 * decodeBase64("data:audio/wav;base64,UklGRg=="); // <Buffer 52 49 46 46>
 * ```
 * Takes either alphabet, with or without padding, wrapped lines and data URLs. Any other character
 * is an `INVALID_BASE64` error, where `Buffer.from` would skip it.
 */
export function decodeBase64(text: string | Uint8Array): Buffer {
  const { decoder, bytes } = decodeStart(toBuffer(text));
  const last = decoder.end();
  return last.length === 0 ? bytes : Buffer.concat([bytes, last]);
}

/** Like `decodeBase64`, at any size. A chunk is valid only until the next one is asked for. */
export async function* decodeBase64Chunks(
  source: ByteSource,
  signal?: AbortSignal,
): AsyncGenerator<Buffer, void> {
  // PowerShell redirects even plain ASCII into UTF-16.
  const { head, chunks } = await peekBytes(toUtf8(source, { guess: false, signal }), SHORT_BYTES);
  if (head.length < SHORT_BYTES) return yield* borrowChunks(decodeBase64(head));
  const output = Buffer.allocUnsafeSlow(decodedSizeBound(PIECE_BYTES));
  let skip = preambleLength(head);
  const decoder = new Base64Decoder(skip);
  const pacer = new Pacer(signal);
  for await (const chunk of chunks) {
    for (let start = skip; start < chunk.length; start += PIECE_BYTES) {
      const length = decoder.write(chunk.subarray(start, start + PIECE_BYTES), output);
      if (length > 0) yield output.subarray(0, length);
      if (pacer.due) await pacer.pause();
    }
    skip = 0;
  }
  const last = decoder.end();
  if (last.length > 0) yield last;
}

/** What the start of a longer input decodes to, or nothing if it is not base64. */
export function sniffBase64(head: Uint8Array): Buffer | undefined {
  try {
    return decodeStart(toBuffer(head)).bytes;
  } catch {
    return undefined;
  }
}

function decodeStart(input: Buffer): { decoder: Base64Decoder; bytes: Buffer } {
  const skip = preambleLength(input);
  const decoder = new Base64Decoder(skip);
  const output = Buffer.alloc(decodedSizeBound(input.length));
  return { decoder, bytes: output.subarray(0, decoder.write(input.subarray(skip), output)) };
}

function preambleLength(head: Buffer): number {
  const preamble = PREAMBLE.exec(head.toString("latin1", 0, HEAD_BYTES));
  const mediaType = preamble?.groups?.mediaType;
  if (mediaType !== undefined && !/;\s*base64\s*$/i.test(mediaType)) {
    throw invalidBase64(
      'This data URL does not hold base64: its header lacks ";base64".',
      "Its content is percent-encoded text, which decodeURIComponent reads.",
    );
  }
  return preamble?.[0].length ?? 0;
}

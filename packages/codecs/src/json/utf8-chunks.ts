import { type ByteSource, peekBytes, toBuffer } from "@toolrail/core";
import { LONGEST_BOM_BYTES, markedEncoding } from "../text/byte-order-marks.ts";

/** The first bytes of the byte order marks of UTF-16 and UTF-32. None can start JSON in UTF-8. */
const WIDE_MARK_STARTS: readonly (number | undefined)[] = [0xff, 0xfe, 0x00];
/** Small strings die young, which keeps memory flat. */
const DECODE_BYTES = 32 * 1024;

/** JSON is UTF-8, but PowerShell writes it as UTF-16, or as UTF-32. Neither needs a library. */
export async function utf8Chunks(
  source: ByteSource,
  signal: AbortSignal | undefined,
): Promise<AsyncIterable<Buffer>> {
  // `peekBytes` would encode a string twice, which for a long one holds everything up.
  const bytes = typeof source === "string" ? toBuffer(source) : source;
  // One byte first, so that a short line of a live stream does not wait for the next.
  const start = await peekBytes(bytes, 1, signal);
  if (!WIDE_MARK_STARTS.includes(start.head[0])) return start.chunks;
  const { head, chunks } = await peekBytes(start.chunks, LONGEST_BOM_BYTES, signal);
  const encoding = markedEncoding(head);
  if (!encoding?.match(/^utf-(?:16|32)/)) return chunks;
  return encoding.startsWith("utf-16") ? fromUtf16(chunks, encoding) : fromUtf32(chunks, encoding);
}

async function* fromUtf16(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += DECODE_BYTES) {
      yield Buffer.from(decoder.decode(chunk.subarray(at, at + DECODE_BYTES), { stream: true }));
    }
  }
  yield Buffer.from(decoder.decode());
}

/** Node has no decoder for it, but each unit is just a code point. */
async function* fromUtf32(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  const read = encoding.endsWith("le") ? "readUInt32LE" : "readUInt32BE";
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    while (rest.length >= 4) {
      const length = Math.min(rest.length >> 2, DECODE_BYTES / 4);
      const units = Array.from({ length }, (_, index) => rest[read](4 * index));
      yield Buffer.from(
        String.fromCodePoint(...units.map((unit) => (unit > 0x10ffff ? 0xfffd : unit))),
      );
      rest = rest.subarray(4 * length);
    }
  }
  if (rest.length > 0) yield Buffer.from("\uFFFD");
}

import { type ByteSource, peekBytes, toBuffer } from "@toolrail/core";

/** The first bytes of the byte order marks of UTF-16 and UTF-32. None can start JSON in UTF-8. */
const WIDE_MARK_STARTS: readonly (number | undefined)[] = [0xff, 0xfe, 0x00];

/** JSON is UTF-8, but PowerShell writes it as UTF-16. Only then is the decoder loaded. */
export async function utf8Chunks(
  source: ByteSource,
  signal: AbortSignal | undefined,
): Promise<AsyncIterable<Buffer>> {
  // `peekBytes` would encode a string twice, which for a long one holds everything up.
  const bytes = typeof source === "string" ? toBuffer(source) : source;
  const { head, chunks } = await peekBytes(bytes, 1, signal);
  if (!WIDE_MARK_STARTS.includes(head[0])) return chunks;
  return (await import("../text/to-utf8.ts")).toUtf8(chunks, { guess: false });
}

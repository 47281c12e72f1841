import { type ByteSource, peekBytes } from "@toolrail/core";

/** UTF-8 has no such bytes, so these can only begin a byte order mark of UTF-16. */
export function mayBeUtf16(head: Uint8Array): boolean {
  return head[0] === 0xff || head[0] === 0xfe;
}

/** JSON is UTF-8, but PowerShell writes it as UTF-16 with a byte order mark. */
export async function* utf8Chunks(
  source: ByteSource,
  signal: AbortSignal | undefined,
): AsyncGenerator<Buffer, void> {
  const { head, chunks } = await peekBytes(source, 1, signal);
  if (!mayBeUtf16(head)) return yield* chunks;
  const decoder = new TextDecoder(head[0] === 0xff ? "utf-16le" : "utf-16be");
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

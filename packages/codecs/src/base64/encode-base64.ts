import { type ByteSource, borrowChunks } from "@toolrail/core";

/** A multiple of 3, and small enough that its base64 dies in the young generation. */
const SLICE_BYTES = 48 * 1024;

/**
 * ```ts
 * for await (const chunk of encodeBase64Chunks(process.stdin)) await sink.write(chunk);
 * ```
 * Standard, padded base64 on one line. A chunk is valid only until the next one is asked for.
 */
export async function* encodeBase64Chunks(
  source: ByteSource,
  signal?: AbortSignal,
): AsyncGenerator<Buffer, void> {
  const output = Buffer.allocUnsafeSlow(SLICE_BYTES * 8);
  const carry = Buffer.alloc(3);
  let carried = 0;
  for await (const chunk of borrowChunks(source, signal)) {
    let start = chunk.copy(carry, carried);
    carried += start;
    if (carried < 3) continue;

    let length = output.write(carry.toString("base64"), "latin1");
    const wholeEnd = chunk.length - ((chunk.length - start) % 3);
    while (start < wholeEnd) {
      const end = Math.min(start + SLICE_BYTES, wholeEnd);
      const digits = chunk.toString("base64", start, end);
      if (length + digits.length > output.length) {
        yield output.subarray(0, length);
        length = 0;
      }
      length += output.write(digits, length, "latin1");
      start = end;
    }
    carried = chunk.copy(carry, 0, wholeEnd);
    yield output.subarray(0, length);
  }
  if (carried > 0) yield Buffer.from(carry.toString("base64", 0, carried));
}

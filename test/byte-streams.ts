/**
 * `content` cut every `size` bytes, or at the given offsets. Like a real reader's, each chunk is
 * overwritten once the next is asked for.
 */
export async function* inChunks(content: string | Uint8Array, cuts: number | number[]) {
  const bytes = Buffer.from(content);
  const ends = Array.isArray(cuts)
    ? cuts
    : Array.from({ length: Math.floor(bytes.length / cuts) }, (_, index) => (index + 1) * cuts);
  let start = 0;
  for (const end of [...ends, bytes.length]) {
    const chunk = Buffer.from(bytes.subarray(start, end));
    yield chunk;
    chunk.fill("?");
    start = end;
  }
}

/** An `OutputSink` that keeps what it is given. */
export function collectingSink(format = "raw", newline = true) {
  const chunks: Buffer[] = [];
  return {
    format,
    newline,
    write: (chunk: Uint8Array) => void chunks.push(Buffer.from(chunk)),
    bytes: () => Buffer.concat(chunks),
    text: () => Buffer.concat(chunks).toString(),
  };
}

import { type ByteSource, borrowChunks } from "@toolrail/core";

const LINE_FEED = 0x0a;
const BLOCK_BYTES = 256 * 1024;

/**
 * A source in blocks of whole lines, each yours to keep. A line that is longer than `maxBytes`
 * is cut, and its first block is longer than that too.
 */
export async function* lineBlocks(
  source: ByteSource,
  maxBytes: number,
  signal: AbortSignal,
): AsyncGenerator<Buffer, void> {
  let held: Buffer[] = [];
  let heldBytes = 0;
  for await (const chunk of borrowChunks(source, signal)) {
    for (let start = 0; start < chunk.length; start += BLOCK_BYTES) {
      const piece = chunk.subarray(start, start + BLOCK_BYTES);
      const end = heldBytes > maxBytes ? piece.length : piece.lastIndexOf(LINE_FEED) + 1;
      if (end > 0) {
        yield Buffer.concat([...held, piece.subarray(0, end)]);
        held = [];
        heldBytes = 0;
      }
      held.push(Buffer.from(piece.subarray(end)));
      heldBytes += piece.length - end;
    }
  }
  if (heldBytes > 0) yield Buffer.concat(held);
}

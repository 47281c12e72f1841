import type { TextEncoding } from "@toolrail/codecs/text";

const STEP_BYTES = 64 * 1024;
const LONGEST_CHARACTER_BYTES = 4;

/**
 * Maps offsets in `text`, asked for in ascending order, to offsets in the `bytes` it was decoded
 * from. Encoding the text again would not do: invalid bytes and duplicate codes do not survive it.
 */
export function byteOffsets(
  bytes: Buffer,
  text: string,
  encoding: TextEncoding,
  isValidUtf8: boolean,
): (offset: number) => number {
  const unit = encoding.encode("\n").length;
  if (text.length * unit === bytes.length) return (offset) => offset * unit;

  let textAt = 0;
  let byteAt = 0;
  const decode = (start: number, end: number): string =>
    encoding.decode(bytes.subarray(start, end));

  /** Moves on by at least `count` bytes, to the next place where a character ends. */
  const advance = (count: number): void => {
    for (let end = byteAt + count; ; end += unit) {
      const piece = decode(byteAt, end);
      const ahead = end + LONGEST_CHARACTER_BYTES;
      if (end >= bytes.length || piece + decode(end, ahead) === decode(byteAt, ahead)) {
        textAt += piece.length;
        byteAt = Math.min(end, bytes.length);
        return;
      }
    }
  };

  return (offset) => {
    if (isValidUtf8) {
      byteAt += Buffer.byteLength(text.slice(textAt, offset));
      textAt = offset;
    }
    // No byte yields more than one UTF-16 unit, so a step of the missing count cannot overshoot.
    while (textAt < offset && byteAt < bytes.length) {
      advance(Math.ceil(Math.min(offset - textAt, STEP_BYTES) / unit) * unit);
    }
    return byteAt;
  };
}

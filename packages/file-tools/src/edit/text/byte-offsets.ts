import { isAscii, isUtf8, transcode } from "node:buffer";
import type { TextEncoding } from "@toolrail/codecs/text";

const LONGEST_CHARACTER_BYTES = 4;

/** Decodes at least `count` bytes from `start` on, up to the next place where a character ends. */
export function readCharacters(
  bytes: Buffer,
  start: number,
  count: number,
  encoding: TextEncoding,
): { text: string; end: number } {
  const decode = (from: number, to: number): string => encoding.decode(bytes.subarray(from, to));
  let end = Math.min(start + count, bytes.length);
  if (encoding.name === "utf-8") {
    while (((bytes[end] ?? 0) & 0xc0) === 0x80 && end < start + count + 3) end++;
    const part = bytes.subarray(start, end);
    // Beyond ASCII, Node transcodes four times as fast as it decodes.
    if (isAscii(part)) return { text: part.toString("latin1"), end };
    if (isUtf8(part)) return { text: transcode(part, "utf8", "utf16le").toString("utf16le"), end };
    end = Math.min(start + count, bytes.length);
  }
  for (const unit = unitOf(encoding); ; end = Math.min(end + unit, bytes.length)) {
    const text = decode(start, end);
    const ahead = end + LONGEST_CHARACTER_BYTES;
    if (end === bytes.length || text + decode(end, ahead) === decode(start, ahead)) {
      return { text, end };
    }
  }
}

/**
 * Maps offsets in `text`, asked for in ascending order, to offsets in the `bytes` it was decoded
 * from. Encoding the text again would not do: invalid bytes and duplicate codes do not survive it.
 */
export function byteOffsets(
  bytes: Buffer,
  text: string,
  encoding: TextEncoding,
): (offset: number) => number {
  const unit = unitOf(encoding);
  if (text.length * unit === bytes.length) return (offset) => offset * unit;

  const isValidUtf8 = encoding.name === "utf-8" && isUtf8(bytes);
  let textAt = 0;
  let byteAt = 0;
  return (offset) => {
    if (isValidUtf8) {
      byteAt += Buffer.byteLength(text.slice(textAt, offset));
      textAt = offset;
    }
    // No byte yields more than one UTF-16 unit, so a step of the missing count cannot overshoot.
    while (textAt < offset && byteAt < bytes.length) {
      const read = readCharacters(
        bytes,
        byteAt,
        Math.ceil((offset - textAt) / unit) * unit,
        encoding,
      );
      textAt += read.text.length;
      byteAt = read.end;
    }
    return byteAt;
  };
}

/** The size in bytes of the shortest character. */
function unitOf({ name }: TextEncoding): number {
  if (/^(?:utf-32|ucs-?4)/.test(name)) return 4;
  return name.startsWith("utf-16") ? 2 : 1;
}

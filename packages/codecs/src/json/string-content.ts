import { Byte, ESCAPED_BYTE, hexValue } from "./byte.ts";
import { type Copier, type Output, SHORT_BYTES, verbatim } from "./copier.ts";

/** Turns what stands between a string's quotes into its UTF-8 text. */
export const stringContent: Copier = {
  copy(bytes: Buffer, start: number, stop: number, output: Output): number {
    if (stop - start > SHORT_BYTES && !bytes.subarray(start, stop).includes(Byte.Backslash)) {
      return verbatim.copy(bytes, start, stop, output);
    }
    const { bytes: target, limit } = output;
    let { length } = output;
    let at = start;
    while (at < stop && length < limit) {
      const byte = bytes[at++] as number;
      if (byte !== Byte.Backslash) target[length++] = byte;
      else if (bytes[at] !== Byte.LowerU) {
        target[length++] = ESCAPED_BYTE[bytes[at++] as number] as number;
      } else {
        const codePoint = escapedCodePoint(bytes, at - 1);
        length = putUtf8(codePoint, target, length);
        at += codePoint > 0xffff ? 11 : 5;
      }
    }
    output.length = length;
    return at;
  },
};

/** Half a surrogate pair has no UTF-8, and becomes U+FFFD as it does in `Buffer.from`. */
function escapedCodePoint(bytes: Buffer, at: number): number {
  const high = codeUnit(bytes, at);
  if (high >> 11 !== 0xd800 >> 11) return high;
  const isFollowed = bytes[at + 6] === Byte.Backslash && bytes[at + 7] === Byte.LowerU;
  const low = isFollowed ? codeUnit(bytes, at + 6) : 0;
  if (high >= 0xdc00 || low >> 10 !== 0xdc00 >> 10) return 0xfffd;
  return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

function codeUnit(bytes: Buffer, backslash: number): number {
  let unit = 0;
  for (let at = backslash + 2; at < backslash + 6; at++) {
    unit = (unit << 4) | hexValue(bytes[at] as number);
  }
  return unit;
}

// Python escapes all but ASCII, so a call into Node for each character would set the pace.
function putUtf8(codePoint: number, target: Buffer, start: number): number {
  const continuations = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
  const lead = continuations === 0 ? 0 : 0xf0 << (3 - continuations);
  let at = start;
  target[at++] = lead | (codePoint >> (6 * continuations));
  for (let shift = 6 * (continuations - 1); shift >= 0; shift -= 6) {
    target[at++] = 0x80 | ((codePoint >> shift) & 0x3f);
  }
  return at;
}

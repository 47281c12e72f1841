/** Where the last whole character before `end` ends: a chunk may stop in the middle of one. */
export function wholeCharactersEnd(bytes: Buffer, end: number): number {
  for (let at = end - 1; at >= 0 && at >= end - 3; at--) {
    const leadingOnes = Math.clz32(~(bytes.readUint8(at) << 24));
    if (leadingOnes !== 1) return at + leadingOnes > end ? at : end;
  }
  return end;
}

/** The length of the valid start of bytes that are not all UTF-8. */
export function validLength(bytes: Buffer): number {
  const repaired = Buffer.from(bytes.toString());
  const difference = bytes.findIndex((byte, at) => byte !== repaired[at]);
  return wholeCharactersEnd(bytes, difference < 0 ? bytes.length : difference);
}

/** How many bytes of a range continue a character instead of starting one. */
export function countContinuations(view: DataView, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at += 4) {
    // The bytes of the last word that lie past `end` are shifted out.
    const word = view.getInt32(at, true) << (Math.max(at + 4 - end, 0) * 8);
    count += Math.imul(((word & ~(word << 1)) >>> 7) & 0x01010101, 0x01010101) >>> 24;
  }
  return count;
}

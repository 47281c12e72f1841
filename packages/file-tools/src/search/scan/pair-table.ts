const CASE_BIT = 0x20;
const CASE_BITS = 0x20202020;

/** How many places one step of `skipByPairs` rules out. */
export const PLACES_PER_STEP = 8;

/**
 * For needles so short that a single pair of bytes would stop a search all the time. A needle lies
 * across two aligned pairs, as "to|do" or as "?t|od". For each pair, the low four bits of the table
 * say of which needles it can be the first, and the high four the second.
 */
export function buildPairTable(needles: readonly Uint8Array[]): Uint8Array {
  const table = new Uint8Array(2 ** 16);
  const mark = (low: number | undefined, high: number | undefined, bit: number): void => {
    for (let any = 0; any < (low === undefined || high === undefined ? 256 : 1); any++) {
      (table[(low ?? any) | CASE_BIT | (((high ?? any) | CASE_BIT) << 8)] as number) |= bit;
    }
  };
  for (const [index, needle] of needles.entries()) {
    for (const shift of [0, 1]) {
      const bit = 1 << (2 * (index % 2) + shift);
      mark(needle[0 - shift], needle[1 - shift], bit);
      mark(needle[2 - shift], needle[3 - shift], bit << 4);
    }
  }
  return table;
}

/** The first step from `from` on in which a needle may start, or one near the end. */
export function skipByPairs(words: DataView, from: number, table: Uint8Array): number {
  const last = (words.byteLength - PLACES_PER_STEP - 2) | 0;
  let at = from | 0;
  if (at > last) return at;
  let previous = table[words.getUint16(at, true) | (CASE_BITS & 0xffff)] as number;
  for (; at <= last; at = (at + PLACES_PER_STEP) | 0) {
    const left = words.getInt32((at + 2) | 0, true) | CASE_BITS;
    const right = words.getInt32((at + 6) | 0, true) | CASE_BITS;
    const a = table[left & 0xffff] as number;
    const b = table[left >>> 16] as number;
    const c = table[right & 0xffff] as number;
    const d = table[right >>> 16] as number;
    if (((previous & (a >> 4)) | (a & (b >> 4)) | (b & (c >> 4)) | (c & (d >> 4))) !== 0) break;
    previous = d;
  }
  return at;
}

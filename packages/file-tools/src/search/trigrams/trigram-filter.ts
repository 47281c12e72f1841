import type { TrigramQuery } from "../pattern/trigram-query.ts";
import { hashTrigram } from "../pattern/trigram-query.ts";
import type { LineBlock } from "../text/line-block.ts";

/**
 * A filter starts with about two bits for each byte of text, within these bounds, and then shrinks.
 */
const MIN_WORDS = 2;
const MAX_WORDS = 4096;
/** The share of set bits. Its square is the chance that an absent trigram seems present. */
const MAX_DENSITY = 0.42;

const scratch: Int32Array = new Int32Array(MAX_WORDS);

/**
 * A Bloom filter of every three consecutive bytes of a block, blind to ASCII case. It is valid
 * until the next call.
 */
export function buildFilter(block: LineBlock): Int32Array {
  const bytes = block.withoutAsciiTwins();
  let words = MIN_WORDS;
  while (words < MAX_WORDS && words * 16 < bytes.length) words *= 2;
  scratch.fill(0, 0, words);

  const lastWord = words - 1;
  for (let index = 0, window = 0; index < bytes.length; index++) {
    window = (window << 8) | (bytes[index] as number);
    const hash = hashTrigram(window);
    (scratch[(hash >>> 10) & lastWord] as number) |= bitsOf(hash);
  }
  while (words > MIN_WORDS && foldInHalf(words / 2)) words /= 2;
  return scratch.subarray(0, words);
}

/** Asks the filter that takes up `words` words of `memory` from `start`. */
export function maySatisfy(
  query: TrigramQuery,
  memory: Int32Array,
  start: number,
  words: number,
): boolean {
  // This runs for every file of every search, and callbacks would double its time.
  nextChoice: for (const choice of query) {
    nextLiteral: for (const hashes of choice) {
      for (const hash of hashes) {
        const word = memory[start + ((hash >>> 10) & (words - 1))] as number;
        if ((~word & bitsOf(hash)) !== 0) continue nextLiteral;
      }
      continue nextChoice;
    }
    return false;
  }
  return true;
}

/** Both bits of a trigram lie in one word, which the rest of its hash picks. */
function bitsOf(hash: number): number {
  return (1 << hash) | (1 << (hash >>> 5));
}

/** Lays the filter's second half over its first, unless that would make it too dense. */
function foldInHalf(half: number): boolean {
  const folded = (index: number): number =>
    (scratch[index] as number) | (scratch[index + half] as number);
  let setBits = 0;
  for (let index = 0; index < half; index++) setBits += countBits(folded(index));
  if (setBits > half * 32 * MAX_DENSITY) return false;
  for (let index = 0; index < half; index++) scratch[index] = folded(index);
  return true;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

import { buildPairTable, PLACES_PER_STEP, skipByPairs } from "./pair-table.ts";

const CASE_BIT = 0x20;
const CASE_BITS = 0x20202020;
const TABLE_BITS = 12;
/** With a shorter needle, there would be grams at almost every byte. */
const MIN_STRIDING_LENGTH = 5;

/** A needle, in lower case, and where in it a gram lies. */
interface Placement {
  readonly needle: Uint8Array;
  readonly offset: number;
}

/**
 * Finds ASCII strings in bytes, in either case, without looking at most bytes. Wherever a needle of
 * 12 characters lies, it covers one of the 4-byte grams that start at every ninth byte. So only
 * those are looked up, in a table of the needles' grams.
 */
export class NeedleFinder {
  readonly #gramLength: number;
  readonly #stride: number;
  /** Shifted so that the bytes of a word beyond the gram do not count. */
  readonly #multiplier: number;
  readonly #isGram = new Uint8Array(2 ** TABLE_BITS);
  readonly #placements = new Map<number, Placement[]>();
  readonly #pairs: Uint8Array | undefined;

  /** No needle is shorter than three characters. */
  constructor(texts: readonly string[]) {
    const needles = texts.map((text) =>
      Buffer.from(Buffer.from(text).map((byte) => byte | CASE_BIT)),
    );
    const shortest = Math.min(...needles.map(({ length }) => length));
    if (shortest < MIN_STRIDING_LENGTH) this.#pairs = buildPairTable(needles);
    this.#gramLength = this.#pairs ? shortest : Math.min(4, Math.ceil(shortest / 2));
    this.#stride = shortest - this.#gramLength + 1;
    this.#multiplier = 0x9e3779b1 << (32 - 8 * this.#gramLength);
    for (const needle of needles) {
      for (let offset = 0; offset < this.#stride; offset++) {
        const hash = hashGram(needle.readUIntLE(offset, this.#gramLength), this.#multiplier);
        this.#isGram[hash] = 1;
        this.#placements.set(hash, [...(this.#placements.get(hash) ?? []), { needle, offset }]);
      }
    }
  }

  /** A place in each needle that may be there, in order. */
  find(data: Buffer): number[] {
    const stride = this.#stride;
    const words = new DataView(data.buffer, data.byteOffset, data.length);
    const lastWord = data.length - 4;
    const pairs = this.#pairs;
    const steps = pairs ? PLACES_PER_STEP : 4;
    const places: number[] = [];
    for (let at = 0; at + this.#gramLength <= data.length; ) {
      at = pairs
        ? skipByPairs(words, at, pairs)
        : skipMisses(words, at, lastWord, stride, this.#multiplier, this.#isGram);
      for (
        let step = 0;
        step < steps && at + this.#gramLength <= data.length;
        step++, at += stride
      ) {
        const word =
          at <= lastWord ? words.getInt32(at, true) : data.readUIntLE(at, this.#gramLength);
        const hash = hashGram(word, this.#multiplier);
        if (this.#isGram[hash] === 1 && this.#confirms(data, at, hash)) places.push(at);
      }
    }
    return places;
  }

  #confirms(data: Buffer, at: number, hash: number): boolean {
    for (const { needle, offset } of this.#placements.get(hash) as Placement[]) {
      const start = at - offset;
      if (start < 0 || start + needle.length > data.length) continue;
      let same = 0;
      while (same < needle.length && ((data[start + same] as number) | CASE_BIT) === needle[same])
        same++;
      if (same === needle.length) return true;
    }
    return false;
  }
}

/** The hot loop: four grams at a time, on its own and in 32-bit arithmetic, triples the speed. */
function skipMisses(
  words: DataView,
  from: number,
  lastWord: number,
  stride: number,
  multiplier: number,
  isGram: Uint8Array,
): number {
  const step = stride | 0;
  const factor = multiplier | 0;
  const probe = (at: number): number =>
    isGram[hashGram(words.getInt32(at | 0, true), factor)] as number;
  let at = from | 0;
  for (const last = (lastWord - 3 * step) | 0; at <= last; at = (at + 4 * step) | 0) {
    if ((probe(at) | probe(at + step) | probe(at + 2 * step) | probe(at + 3 * step)) !== 0) break;
  }
  return at;
}

function hashGram(word: number, multiplier: number): number {
  return Math.imul(word | CASE_BITS, multiplier) >>> (32 - TABLE_BITS);
}

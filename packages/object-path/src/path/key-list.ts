import { MAX_KEYS_SHOWN } from "./path-not-found.ts";

/**
 * The first keys of an object that is being scanned, kept in case the path breaks off there. It
 * seldom does, so a key is only a pair of positions until it is needed or its bytes are about to go.
 */
export class KeyList {
  readonly #decoded: string[] = [];
  readonly #ranges: number[] = [];
  /** Counted apart from the arrays, whose first string would make V8 compile the scan again. */
  #decodedCount = 0;
  #rangeCount = 0;

  clear(): void {
    this.#decodedCount = 0;
    this.#rangeCount = 0;
  }

  add(start: number, end: number): void {
    if (this.#decodedCount + this.#rangeCount === MAX_KEYS_SHOWN) return;
    this.#ranges[this.#rangeCount * 2] = start;
    this.#ranges[this.#rangeCount++ * 2 + 1] = end;
  }

  /** For a key that is no longer in `bytes`. */
  addDecoded(key: string, bytes: Buffer): void {
    if (this.decode(bytes).length < MAX_KEYS_SHOWN) this.#decoded[this.#decodedCount++] = key;
  }

  /** All keys so far. Those added since the last call are read from `bytes`. */
  decode(bytes: Buffer): readonly string[] {
    for (let at = 0; at < this.#rangeCount * 2; at += 2) {
      this.#decoded[this.#decodedCount++] = decodeKey(
        bytes,
        this.#ranges[at],
        this.#ranges[at + 1],
      );
    }
    this.#rangeCount = 0;
    return this.#decoded.slice(0, this.#decodedCount);
  }
}

export function decodeKey(bytes: Buffer, start?: number, end?: number): string {
  return JSON.parse(bytes.toString("utf8", start, end));
}

/** Whether a key without escapes is the expected one. Both have their quotes. */
export function isKey(expected: Buffer, bytes: Buffer, start: number, end: number): boolean {
  if (end - start !== expected.length) return false;
  for (let at = 1; at < expected.length; at++) if (bytes[start + at] !== expected[at]) return false;
  return true;
}

import { FileRecord } from "./file-record.ts";

const NEXT_FREE_WORD = 0;
const IS_FULL = 1;
const FIRST_SLOT = 2;
/** A slot is two words: the hash of a path, and where its record starts. */
const SLOT_WORDS = 2;
const BYTES_PER_SLOT = 256;
const MAX_PROBES = 64;

/**
 * Records of files, by path, in one fixed block of memory that all threads share. So a worker
 * holds no state, and can be killed at any moment.
 *
 * Records are only ever added, each complete before its slot points to it. A record counts only
 * while its stamp is the file's, so a stale one, or one under a colliding hash, is merely unused.
 */
export class TrigramIndex {
  readonly #memory: Int32Array;
  readonly #slots: number;

  constructor(readonly buffer: SharedArrayBuffer) {
    this.#memory = new Int32Array(buffer);
    this.#slots = Math.floor(buffer.byteLength / BYTES_PER_SLOT);
  }

  /** The system hands out the memory page by page, as it is first written to. */
  static ofSize(bytes: number): TrigramIndex {
    return new TrigramIndex(new SharedArrayBuffer(bytes));
  }

  get isFull(): boolean {
    return Atomics.load(this.#memory, IS_FULL) === 1;
  }

  find(path: string): FileRecord | undefined {
    const slot = this.#slotOf(hashPath(path), false);
    const start = slot && Atomics.load(this.#memory, slot + 1);
    return start ? new FileRecord(this.#memory, start) : undefined;
  }

  add(path: string, record: readonly Int32Array[]): void {
    const words = record.reduce((sum, part) => sum + part.length, 0);
    const used = Atomics.add(this.#memory, NEXT_FREE_WORD, words);
    const start = FIRST_SLOT + this.#slots * SLOT_WORDS + used;
    const slot = start + words <= this.#memory.length && this.#slotOf(hashPath(path), true);
    if (!slot) {
      Atomics.store(this.#memory, IS_FULL, 1);
      return;
    }
    let position = start;
    for (const part of record) {
      this.#memory.set(part, position);
      position += part.length;
    }
    Atomics.store(this.#memory, slot + 1, start);
  }

  #slotOf(hash: number, claim: boolean): number | undefined {
    for (let probe = 0; probe < MAX_PROBES; probe++) {
      const slot = FIRST_SLOT + (((hash >>> 1) + probe) % this.#slots) * SLOT_WORDS;
      const owner = claim
        ? Atomics.compareExchange(this.#memory, slot, 0, hash)
        : this.#memory[slot];
      if (owner === hash) return slot;
      if (owner === 0) return claim ? slot : undefined;
    }
    return undefined;
  }
}

const pathWords: Int32Array = new Int32Array(1024);
const pathBytes: Buffer = Buffer.from(pathWords.buffer, 0, pathWords.byteLength - 4);
const padding: DataView = new DataView(pathWords.buffer);

/** Never 0, which marks a free slot. Going by words is five times as fast as by characters. */
function hashPath(path: string): number {
  const length = pathBytes.write(path);
  padding.setInt32(length, 0);
  let hash = 0;
  for (let index = 0; index * 4 < length; index++) {
    hash = Math.imul(hash ^ (pathWords[index] as number), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash | 1;
}

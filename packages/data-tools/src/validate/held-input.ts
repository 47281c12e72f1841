import type { Spool } from "@toolrail/codecs/json";
import type { OutputSink } from "@toolrail/core";

/** The first bytes of pickle, UTF-16 and UTF-32, where a document's end in the input is not known. */
const OTHER_THAN_UTF8: readonly (number | undefined)[] = [0x80, 0xff, 0xfe, 0x00];
const WHITE_SPACE: readonly number[] = [0x20, 0x09, 0x0a, 0x0d];

/** Holds the input back in a spool. With a `live` sink, each valid document goes on at once. */
export class HeldInput {
  readonly #spool: Spool;
  #live: OutputSink | undefined;
  #passedBytes = 0;

  constructor(spool: Spool, live: OutputSink | undefined) {
    this.#spool = spool;
    this.#live = live;
  }

  async add(chunk: Buffer): Promise<void> {
    const isAllPassed = this.#spool.length === 0;
    if (isAllPassed && this.#passedBytes === 0 && OTHER_THAN_UTF8.includes(chunk[0])) {
      this.#live = undefined;
    }
    this.#spool.append(chunk);
    // A line break may arrive after its line, and the next stage waits for it.
    if (isAllPassed && this.#passedBytes > 0) await this.#pass(0);
  }

  /** `end` is where the latest valid document ends in the input. */
  async passUpTo(end: number): Promise<void> {
    if (end > this.#passedBytes) await this.#pass(end - this.#passedBytes);
  }

  async #pass(validBytes: number): Promise<void> {
    if (!this.#live) return;
    const held = Buffer.concat(Array.from(this.#spool.chunks(), (chunk) => Buffer.from(chunk)));
    let end = validBytes;
    while (WHITE_SPACE.includes(held[end] as number)) end++;
    this.#spool.clear();
    this.#spool.append(held.subarray(end));
    this.#passedBytes += end;
    if (end > 0) await this.#live.write(held.subarray(0, end));
  }
}

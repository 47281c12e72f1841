import { isAscii } from "node:buffer";

export const BEYOND_ASCII: RegExp = /[\u0080-\uffff]/;

/** The two characters beyond ASCII that match an ASCII letter when case is ignored. */
const ASCII_TWINS = [
  { letter: "s", twin: Buffer.from("\u017f") },
  { letter: "k", twin: Buffer.from("\u212a") },
];

/** No other encoding that is ever guessed has them. */
export const GB18030_ASCII_TWINS: readonly Buffer[] = [
  Buffer.from("81309737", "hex"),
  Buffer.from("8136bf32", "hex"),
];

/** Whole lines of a file, as UTF-8. Its buffer is reused for the next block. */
export class LineBlock {
  readonly isAscii: boolean;
  #bytes: string | undefined;

  constructor(
    readonly data: Buffer,
    /** Where it lies in the file. Meaningful only if the file is `seekable`. */
    readonly start: number = 0,
    /** The number of its first line, where that is known without counting. */
    readonly firstLine: number | undefined = undefined,
  ) {
    this.isAscii = isAscii(data);
  }

  /**
   * A character for each byte. That costs a copy, where decoding would cost more than the search,
   * so only the lines of interest are decoded.
   */
  get bytes(): string {
    this.#bytes ??= this.data.toString("latin1");
    return this.#bytes;
  }

  get hasAsciiTwins(): boolean {
    return !this.isAscii && ASCII_TWINS.some(({ twin }) => this.data.includes(twin));
  }

  withoutAsciiTwins(): Buffer {
    if (!this.hasAsciiTwins) return this.data;
    let text = this.data.toString();
    for (const { letter, twin } of ASCII_TWINS) text = text.replaceAll(twin.toString(), letter);
    return Buffer.from(text);
  }
}

/** The text of some of a block's `bytes`. */
export function decode(bytes: string): string {
  return BEYOND_ASCII.test(bytes) ? Buffer.from(bytes, "latin1").toString() : bytes;
}

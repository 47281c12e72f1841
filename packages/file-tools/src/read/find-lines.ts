import type { TextEncoding } from "@toolrail/codecs/text";
import { borrowChunks, Pacer } from "@toolrail/core";
import type { FileContent } from "./file-content.ts";

const BLOCK_BYTES = 64 * 1024;

interface LinePosition {
  /** Where the next line starts, or the end. */
  byte: number;
  /** How many lines were passed. */
  lines: number;
}

/** Finds lines in a file of any size without decoding it. A line ends at a line feed. */
export class LineFinder {
  readonly #file: FileContent;
  readonly #signal: AbortSignal;
  /** Where the text starts: after the byte order mark. */
  readonly start: number;
  /**
   * The bytes in one code unit. Only a whole unit is a line feed, not the 0x0A of "ਊ" in UTF-16.
   */
  readonly #width: number;
  readonly #lineFeed: number;

  constructor(file: FileContent, encoding: TextEncoding, signal: AbortSignal) {
    const lineFeed = Buffer.from(Uint8Array.from(encoding.encode("\n")).buffer);
    this.#file = file;
    this.#signal = signal;
    this.start = encoding.bom.length;
    this.#width = lineFeed.length;
    this.#lineFeed = this.#units(lineFeed)[0] as number;
  }

  /** Passes `count` lines from the byte `from`, or as many as there are before `end`. */
  async forward(from: number, count: number, end = this.#file.stats.size): Promise<LinePosition> {
    let lines = 0;
    let byte = from;
    let chunkStart = from;
    if (count === 0) return { byte, lines };
    for await (const chunk of borrowChunks(this.#file.stream(from, end), this.#signal)) {
      const units = this.#units(chunk);
      for (
        let at = units.indexOf(this.#lineFeed);
        at >= 0;
        at = units.indexOf(this.#lineFeed, at + 1)
      ) {
        byte = chunkStart + (at + 1) * this.#width;
        if (++lines === count) return { byte, lines };
      }
      chunkStart += chunk.length;
    }
    return { byte: end, lines: byte < end ? lines + 1 : lines };
  }

  /** Where the last `count` lines start, and how many of them there are. */
  async backward(count: number): Promise<LinePosition> {
    const { size } = this.#file.stats;
    if (size <= this.start) return { byte: this.start, lines: 0 };
    let lines = 0;
    const pacer = new Pacer(this.#signal);
    // A line feed at the very end closes the last line; it does not open another.
    let blockEnd = size - (size % this.#width || this.#width);
    while (blockEnd > this.start) {
      const blockStart = Math.max(this.start, blockEnd - BLOCK_BYTES);
      const units = this.#units(this.#file.read(blockStart, blockEnd - blockStart));
      for (let at = units.length; at > 0; ) {
        at = units.lastIndexOf(this.#lineFeed, at - 1);
        if (at >= 0 && ++lines === count)
          return { byte: blockStart + (at + 1) * this.#width, lines };
      }
      blockEnd = blockStart;
      if (pacer.due) await pacer.pause();
    }
    return { byte: this.start, lines: lines + 1 };
  }

  #units(bytes: Buffer): Uint8Array | Uint16Array | Uint32Array {
    if (this.#width === 1) return bytes;
    const Units = this.#width === 2 ? Uint16Array : Uint32Array;
    return new Units(
      bytes.buffer as ArrayBuffer,
      bytes.byteOffset,
      Math.floor(bytes.length / this.#width),
    );
  }
}

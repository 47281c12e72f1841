import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from "node:fs";
import { asUtf8, detectUtf8, type TextEncoding } from "@toolrail/codecs/text";
import { isBinary } from "@toolrail/validators";
import { detectEncoding } from "./detector.ts";
import { GB18030_ASCII_TWINS, LineBlock } from "./line-block.ts";
import { Unsearchable } from "./unsearchable.ts";

/** Small enough for V8's young generation, where a string costs next to nothing. */
const BLOCK_BYTES = 64 * 1024;
/** The longest line, and the largest file for a multi-line pattern: half of V8's longest string. */
export const MAX_TEXT_LENGTH: number = 256 * 1024 * 1024;
/** Holds the long lines of most minified files too. */
const SHARED_BUFFER_BYTES = 4 * 1024 * 1024;
const LINE_FEED = 0x0a;
/** How the byte order marks of UTF-16 and UTF-32 start. */
const WIDE_MARK_STARTS = [0x00, 0xfe, 0xff];

const sharedBuffer: Buffer = Buffer.allocUnsafeSlow(SHARED_BUFFER_BYTES);

/** Hears of each read before it happens, and may throw to end the work. */
export type Checkpoint = (bytes: number) => void;

/** Reads a file of any size and encoding as the text that `read_file` shows, block by block. */
export class SearchedFile {
  static #current: number | undefined;

  /** Unknown for as long as all has been ASCII. */
  #encoding: TextEncoding | undefined;
  #onlyBlock: LineBlock | undefined;

  private constructor(
    private readonly descriptor: number,
    readonly stats: Stats,
    private readonly checkpoint: Checkpoint,
  ) {}

  /** For a path that a walk has just seen a regular file at, which saves `OpenFile`'s first look. */
  static use<Result>(
    realPath: string,
    checkpoint: Checkpoint,
    work: (file: SearchedFile) => Result,
  ): Result {
    const { O_RDONLY, O_NONBLOCK, O_NOFOLLOW } = constants;
    try {
      SearchedFile.#current = openSync(realPath, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
      const stats = fstatSync(SearchedFile.#current);
      if (!stats.isFile()) throw new Unsearchable("special");
      return work(new SearchedFile(SearchedFile.#current, stats, checkpoint));
    } finally {
      SearchedFile.closeCurrent();
    }
  }

  /** For whoever interrupts `use`, since that skips `finally`. */
  static closeCurrent(): void {
    if (SearchedFile.#current !== undefined) closeSync(SearchedFile.#current);
    SearchedFile.#current = undefined;
  }

  /** Whether `blockAt` works, as far as `blocks` has read. */
  get seekable(): boolean {
    return !this.#encoding || this.#encoding.name === "utf-8";
  }

  isBinary(): boolean {
    const head = this.#read(0, BLOCK_BYTES);
    if (isBinary(head)) return true;
    // Most files end here, and are read only this once.
    if (head.length === this.stats.size) this.#onlyBlock = this.#toBlock(head, 0);
    return false;
  }

  *blocks(): Generator<LineBlock> {
    if (this.#onlyBlock) return yield this.#onlyBlock;
    for (let start = 0; start < this.stats.size; ) {
      const bytes = this.#readLines(start);
      if (bytes.length === 0) return;
      const block = this.#toBlock(bytes, start);
      if (!block) return yield* this.#decodeFrom(start);
      yield block;
      start += bytes.length;
    }
  }

  /**
   * Whether the text may hold ASCII that `isIn` looks for, whatever the encoding. All those without
   * a byte order mark write ASCII as itself, so that takes no detector.
   */
  mayHold(isIn: (lines: Buffer) => boolean): boolean {
    for (let start = 0; start < this.stats.size; ) {
      const lines = this.#readLines(start);
      if (lines.length === 0 || (start === 0 && WIDE_MARK_STARTS.includes(lines[0] as number)))
        return true;
      if (isIn(lines) || GB18030_ASCII_TWINS.some((twin) => lines.includes(twin))) return true;
      start += lines.length;
    }
    return false;
  }

  blockAt(start: number, end: number, firstLine: number): LineBlock {
    return new LineBlock(this.#read(start, end - start), start, firstLine);
  }

  #readLines(start: number): Buffer {
    const bytes = this.#read(start, BLOCK_BYTES);
    if (bytes.length < BLOCK_BYTES) return bytes;
    const cut = bytes.lastIndexOf(LINE_FEED) + 1;
    if (cut > 0) return bytes.subarray(0, cut);

    let length = BLOCK_BYTES;
    for (const chunk of this.#chunks(start + length)) {
      const rest = chunk.indexOf(LINE_FEED) + 1;
      length += rest || chunk.length;
      if (length > MAX_TEXT_LENGTH) throw new Unsearchable("tooLarge");
      if (rest > 0) break;
    }
    return this.#read(start, length);
  }

  /** Undefined where the bytes need a decoder. */
  #toBlock(bytes: Buffer, start: number): LineBlock | undefined {
    const block = new LineBlock(bytes, start);
    if (block.isAscii) return block;
    this.#encoding ??= this.#asUtf8(bytes, start) ?? detectEncoding(this.#chunks());
    if (!this.seekable) return undefined;
    const skipped = start === 0 ? this.#encoding.bom.length : 0;
    return skipped > 0 ? new LineBlock(bytes.subarray(skipped), skipped) : block;
  }

  /** Recognises UTF-8 without loading the detector. `lines` are the first that are not all ASCII. */
  #asUtf8(lines: Buffer, start: number): TextEncoding | undefined {
    const valid = start + lines.length === this.stats.size && asUtf8(lines);
    // From the line feed before them, so that their first bytes cannot pass for a byte order mark.
    return valid || detectUtf8(this.#chunks(Math.max(0, start - 1)));
  }

  *#decodeFrom(start: number): Generator<LineBlock> {
    const encoding = this.#encoding as TextEncoding;
    const decoder = encoding.decoder();
    let unfinished = "";
    for (const chunk of this.#chunks(start || encoding.bom.length)) {
      const text = decoder.write(chunk);
      const cut = text.lastIndexOf("\n") + 1;
      if (cut > 0) yield new LineBlock(Buffer.from(unfinished + text.slice(0, cut)));
      unfinished = cut > 0 ? text.slice(cut) : unfinished + text;
      if (unfinished.length > MAX_TEXT_LENGTH) throw new Unsearchable("tooLarge");
    }
    yield new LineBlock(Buffer.from(unfinished + (decoder.end() ?? "")));
  }

  /** Leaves the shared buffer alone, since a block may still be in it. */
  *#chunks(start = 0): Generator<Buffer> {
    const buffer = Buffer.allocUnsafe(BLOCK_BYTES);
    for (let position = start; position < this.stats.size; position += BLOCK_BYTES) {
      yield this.#read(position, BLOCK_BYTES, buffer);
    }
  }

  /** Fewer bytes only where the file ends. They last until the next read. */
  #read(position: number, wanted: number, preferred: Buffer = sharedBuffer): Buffer {
    const length = Math.min(wanted, this.stats.size - position);
    this.checkpoint(length);
    const buffer = length <= preferred.length ? preferred : Buffer.allocUnsafe(length);
    let filled = 0;
    while (filled < length) {
      const count = readSync(this.descriptor, buffer, filled, length - filled, position + filled);
      if (count === 0) break;
      filled += count;
    }
    return buffer.subarray(0, filled);
  }
}

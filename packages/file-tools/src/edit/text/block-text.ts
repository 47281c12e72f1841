import { bisect } from "@toolrail/codecs/diff";

export const BLOCK_SIZE = 8192;

/** LF, with or without a CR before it, or CR in a text that has no LF at all. */
export type LineBreak = "\n" | "\r";

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A few thousand characters of a text, cut without regard to lines. */
export class Block {
  /** Its place in the whole: among the blocks, in characters and in line breaks. */
  index = 0;
  start = 0;
  breaksBefore = 0;
  breaks = 0;
  #text = "";
  #lineStarts: number[] | undefined;

  constructor(
    text: string,
    private readonly lineBreak: LineBreak,
    breaks?: number,
  ) {
    this.setText(text, breaks);
  }

  get text(): string {
    return this.#text;
  }

  get end(): number {
    return this.start + this.#text.length;
  }

  /** The offset in the block after each of its line breaks. */
  get lineStarts(): readonly number[] {
    if (this.#lineStarts) return this.#lineStarts;
    this.#lineStarts = [];
    for (let at = this.#nextLine(0); at > 0; at = this.#nextLine(at)) this.#lineStarts.push(at);
    return this.#lineStarts;
  }

  setText(text: string, breaks?: number): void {
    this.#text = text;
    this.#lineStarts = undefined;
    this.breaks = breaks ?? 0;
    if (breaks !== undefined) return;
    for (let at = this.#nextLine(0); at > 0; at = this.#nextLine(at)) this.breaks++;
  }

  #nextLine(from: number): number {
    return this.#text.indexOf(this.lineBreak, from) + 1;
  }
}

/**
 * A text in blocks, so that reading or changing one place costs the same in a file of any size,
 * even if it is all one line. Lines count from 0, and keep their endings.
 */
export class BlockText {
  readonly blocks: Block[];
  /** Most look-ups are near the one before. */
  #recent: Block;

  constructor(
    blocks: Block[],
    readonly lineBreak: LineBreak,
  ) {
    this.blocks = blocks.length > 0 ? blocks : [new Block("", lineBreak)];
    this.#recent = this.#last;
    this.renumber(0);
  }

  get length(): number {
    return this.#last.end;
  }

  get lineCount(): number {
    return this.#breaks + (this.offsetOf(this.#breaks) < this.length ? 1 : 0);
  }

  /** The same text with other lines. */
  withLineBreak(lineBreak: LineBreak): BlockText {
    if (lineBreak === this.lineBreak) return this;
    return new BlockText(
      this.blocks.map(({ text }) => new Block(text, lineBreak)),
      lineBreak,
    );
  }

  /** Offsets outside the text count as its ends. */
  slice(start = 0, end: number = this.length): string {
    let text = "";
    let block: Block | undefined = this.blockAt(start);
    for (; block && block.start < end; block = this.blocks[block.index + 1]) {
      text += block.text.slice(Math.max(0, start - block.start), end - block.start);
    }
    return text;
  }

  line(index: number): string {
    return this.slice(this.offsetOf(index), this.offsetOf(index + 1));
  }

  /** Where a line starts. Past the last one, that is the end of the text. */
  offsetOf(line: number): number {
    if (line <= 0) return 0;
    if (line > this.#breaks) return this.length;
    const block = this.#lastBlock(({ breaksBefore }) => breaksBefore < line);
    return block.start + (block.lineStarts[line - block.breaksBefore - 1] as number);
  }

  lineAt(offset: number): number {
    const { start, breaksBefore, lineStarts } = this.blockAt(offset);
    const passed = bisect(lineStarts.length, (at) => start + (lineStarts[at] as number) <= offset);
    return breaksBefore + passed;
  }

  /** How a line ends, or else the last one that has an ending. Undefined in a text without any. */
  endingOf(line: number): string | undefined {
    if (this.lineBreak === "\r") return "\r";
    if (this.#breaks === 0) return undefined;
    const end = this.offsetOf(Math.min(line + 1, this.#breaks));
    return this.slice(end - 2, end) === "\r\n" ? "\r\n" : "\n";
  }

  blockAt(offset: number): Block {
    return this.#lastBlock(({ start }) => start <= offset);
  }

  /** Puts the places of the blocks right, from the one at `from` on. */
  protected renumber(from: number): void {
    const { blocks } = this;
    for (let index = Math.max(1, from); index < blocks.length; index++) {
      const previous = blocks[index - 1] as Block;
      const block = blocks[index] as Block;
      block.index = index;
      block.start = previous.end;
      block.breaksBefore = previous.breaksBefore + previous.breaks;
    }
  }

  get #last(): Block {
    return this.blocks[this.blocks.length - 1] as Block;
  }

  get #breaks(): number {
    return this.#last.breaksBefore + this.#last.breaks;
  }

  #lastBlock(test: (block: Block) => boolean): Block {
    const { blocks } = this;
    const next = blocks[this.#recent.index + 1];
    if (!test(this.#recent) || (next && test(next))) {
      const count = bisect(blocks.length, (index) => test(blocks[index] as Block));
      this.#recent = blocks[Math.max(0, count - 1)] as Block;
    }
    return this.#recent;
  }
}

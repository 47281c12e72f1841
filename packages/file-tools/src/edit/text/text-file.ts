import { forEach, some } from "@toolrail/codecs/diff";
import { detectEncoding, type TextEncoding } from "@toolrail/codecs/text";
import type { Pacer } from "@toolrail/core";
import { binaryFileError, FileSizeError, isBinary } from "@toolrail/validators";
import { closingLineAtEnd, closingLineError, lineNumbersError } from "../../read/closing-line.ts";
import { hasNumberedLine, looksNumbered } from "../../read/line-numbers.ts";
import { BLOCK_SIZE, Block, BlockText, type LineBreak } from "./block-text.ts";
import { byteOffsets, readCharacters } from "./byte-offsets.ts";
import { Draft } from "./draft.ts";
import type { Replacement } from "./narrow.ts";

/** Each piece is written by a system call of its own. */
const MAX_LOOSE_PIECES = 64;
/** What bytes read as if they are not valid in the file's encoding. */
const REPLACEMENT_CHARACTER = "\uFFFD";
const BINARY_ADVICE = "If it is UTF-16 text without a byte order mark, set `encoding` to utf-16le.";

/** A file's bytes with the text that they hold, and the way from a changed text back to bytes. */
export class TextFile {
  #bracketedLines: ReadonlySet<string> | undefined;
  #hasNumberedLine: boolean | undefined;

  private constructor(
    readonly path: string,
    readonly bytes: Buffer,
    readonly encoding: TextEncoding,
    /** Of the byte order marks, only UTF-8's is in it, as it is in the lines of a git diff. */
    readonly text: BlockText,
    /** Where each block starts in `bytes`. */
    private readonly blockStarts: readonly number[],
    readonly pacer: Pacer,
  ) {}

  /** `path` is for messages. Binary content is refused, unless its encoding is `named`. */
  static async decode(
    path: string,
    bytes: Buffer,
    named: string | undefined,
    pacer: Pacer,
  ): Promise<TextFile> {
    if (named === undefined && isBinary(bytes)) {
      throw binaryFileError(path, bytes.length, BINARY_ADVICE);
    }
    const encoding = await detectEncoding(bytes, { encoding: named });
    const starts = [encoding.name === "utf-8" ? 0 : encoding.bom.length];
    const parts: string[] = [];
    for (let at = starts[0] as number; at < bytes.length; ) {
      const { text, end } = readCharacters(bytes, at, BLOCK_SIZE, encoding);
      parts.push(text);
      starts.push(end);
      at = end;
      if (pacer.due) await pacer.pause();
    }
    const has = (character: string): boolean => parts.some((part) => part.includes(character));
    const lineBreak = has("\n") || !has("\r") ? "\n" : "\r";
    const blocks: Block[] = [];
    for (const part of parts) {
      blocks.push(new Block(part, lineBreak));
      if (pacer.due) await pacer.pause();
    }
    return new TextFile(path, bytes, encoding, new BlockText(blocks, lineBreak), starts, pacer);
  }

  draft(maxBytes: number, lineBreak: LineBreak = this.text.lineBreak): Draft {
    // A character takes at least a byte. A patch may add a CRLF to the last line for a while.
    const checkLength = (length: number): void => this.#checkSize(length - 2, maxBytes);
    return new Draft(this.text.withLineBreak(lineBreak), this.pacer, checkLength);
  }

  /** The file's new content, in pieces. Only new text is encoded; the rest is the old bytes. */
  async splice(changes: readonly Replacement[], maxBytes: number): Promise<Buffer[]> {
    const { bytes, encoding } = this;
    const dropped = await this.#droppedStrays(changes);
    const byteOffset = this.#byteOffsets();
    const pieces: Buffer[] = [];
    const loose: Buffer[] = [];
    let cursor = 0;
    await forEach(changes, this.pacer, (change) => {
      const start = byteOffset(change.start);
      const end = byteOffset(change.end);
      // A line with stray bytes may have been moved here.
      const old =
        dropped.length > 0 && !this.#hasStrays(change) ? dropped : bytes.subarray(start, end);
      loose.push(bytes.subarray(cursor, start), encoding.encodeOver(old, change.text));
      cursor = end;
      if (loose.length > MAX_LOOSE_PIECES) pieces.push(Buffer.concat(loose.splice(0)));
    });
    pieces.push(...loose, bytes.subarray(cursor));
    this.#checkSize(
      pieces.reduce((size, piece) => size + piece.length, 0),
      maxBytes,
    );
    return pieces;
  }

  /** Refuses new text that was copied from a read together with its numbers or its closing line. */
  refuseCopiedMarks(newText: string): void {
    if (looksNumbered(newText)) {
      this.#hasNumberedLine ??= hasNumberedLine(this.text.slice());
      if (!this.#hasNumberedLine) throw lineNumbersError(this.path);
    }
    const line = closingLineAtEnd(newText);
    if (!line) return;
    // A file that has the line already, such as a transcript, may keep it.
    this.#bracketedLines ??= new Set(
      this.text
        .slice()
        .match(/^[ \t]*\[.*/gm)
        ?.map((each) => each.trim()),
    );
    if (!this.#bracketedLines.has(line)) throw closingLineError(this.path, line);
  }

  /** A warning, where new text beyond ASCII was written in an encoding that is only a guess. */
  notesOn(added: readonly { text: string }[]): string[] {
    const { guessed, name } = this.encoding;
    if (!guessed || added.every(({ text }) => !/\P{ASCII}/u.test(text))) return [];
    return [
      `The encoding of ${this.path} was guessed as ${name}. If that is wrong, undo and set \`encoding\`.`,
    ];
  }

  /** Maps offsets in `text`, asked for in ascending order, to offsets in `bytes`. */
  #byteOffsets(): (offset: number) => number {
    let current: Block | undefined;
    let inBlock: (offset: number) => number;
    return (offset) => {
      const block = this.text.blockAt(offset);
      const start = this.blockStarts[block.index] as number;
      if (block !== current) {
        const bytes = this.bytes.subarray(start, this.blockStarts[block.index + 1]);
        inBlock = byteOffsets(bytes, block.text, this.encoding);
        current = block;
      }
      return start + inBlock(offset - block.start);
    };
  }

  /** Invalid bytes that the changes remove. A U+FFFD in new text means that they moved there. */
  async #droppedStrays(changes: readonly Replacement[]): Promise<Buffer> {
    const adds = ({ text }: Replacement): boolean => text.includes(REPLACEMENT_CHARACTER);
    const dropped: Buffer[] = [];
    if (await some(changes, this.pacer, adds)) {
      const byteOffset = this.#byteOffsets();
      await forEach(changes, this.pacer, (change) => {
        if (adds(change) || !this.#hasStrays(change)) return;
        dropped.push(this.bytes.subarray(byteOffset(change.start), byteOffset(change.end)));
      });
    }
    return Buffer.concat(dropped);
  }

  #hasStrays({ start, end }: Replacement): boolean {
    return this.text.slice(start, end).includes(REPLACEMENT_CHARACTER);
  }

  #checkSize(size: number, limit: number): void {
    if (size <= limit) return;
    const suggestion = "That is its size after the change. Add less, or raise `maxWriteBytes`.";
    throw new FileSizeError({ path: this.path, limit, suggestion });
  }
}

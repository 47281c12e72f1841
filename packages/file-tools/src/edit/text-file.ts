import { isUtf8 } from "node:buffer";
import { detectEncoding, type TextEncoding } from "@toolrail/codecs/text";
import { binaryFileError, FileSizeError, isBinary } from "@toolrail/validators";
import { countLineFeeds } from "../search/scan/lines.ts";
import { byteOffsets } from "./byte-offsets.ts";
import { Draft, type Replacement } from "./draft.ts";
import type { ByteRange } from "./lines-in-reach.ts";

/** Small strings are made far more cheaply than one large one. */
const COUNTING_BYTES = 32 * 1024;
const BINARY_ADVICE = "If it is UTF-16 text without a byte order mark, set `encoding` to utf-16le.";

/** A file's bytes with the text that they hold, and the way from a changed text back to bytes. */
export class TextFile {
  readonly #range: ByteRange;
  #text: string | undefined;

  private constructor(
    readonly path: string,
    readonly bytes: Buffer,
    readonly encoding: TextEncoding,
    range?: ByteRange,
  ) {
    const start = encoding.name === "utf-8" ? 0 : encoding.bom.length;
    this.#range = range ?? { start, end: bytes.length };
  }

  /** `path` is for messages. Binary content is refused, unless its `encoding` is named. */
  static async decode(path: string, bytes: Buffer, encoding?: string): Promise<TextFile> {
    if (encoding === undefined && isBinary(bytes)) {
      throw binaryFileError(path, bytes.length, BINARY_ADVICE);
    }
    return new TextFile(path, bytes, await detectEncoding(bytes, { encoding }));
  }

  /** Of the byte order marks, only UTF-8's is in it, as it is in the lines of a git diff. */
  get text(): string {
    this.#text ??= this.encoding.decode(this.bytes.subarray(this.#range.start, this.#range.end));
    return this.#text;
  }

  /** The same UTF-8 file, with only these whole lines as its `text`. */
  part(range: ByteRange): TextFile {
    return new TextFile(this.path, this.bytes, this.encoding, range);
  }

  get linesBefore(): number {
    let count = 0;
    for (let at = 0; at < this.#range.start; at += COUNTING_BYTES) {
      const piece = this.bytes.toString(
        "latin1",
        at,
        Math.min(at + COUNTING_BYTES, this.#range.start),
      );
      count += countLineFeeds(piece, 0, piece.length);
    }
    return count;
  }

  draft(maxBytes: number): Draft {
    // A character takes at least a byte. Two are spared for the CRLF that a patch may borrow.
    return new Draft(this.text, (length) => this.#checkSize(length - 2, maxBytes));
  }

  /** The file's new content, in pieces. Only new text is encoded; the rest is the old bytes. */
  splice(changes: readonly Replacement[], maxBytes: number): Buffer[] {
    const body = this.bytes.subarray(this.#range.start, this.#range.end);
    const isValidUtf8 = this.encoding.name === "utf-8" && isUtf8(body);
    const byteOffset = byteOffsets(body, this.text, this.encoding, isValidUtf8);
    const pieces = [this.bytes.subarray(0, this.#range.start)];
    let cursor = 0;
    for (const { start, end, text } of changes) {
      pieces.push(body.subarray(cursor, byteOffset(start)), this.encoding.encode(text));
      cursor = byteOffset(end);
    }
    pieces.push(this.bytes.subarray(this.#range.start + cursor));
    this.#checkSize(
      pieces.reduce((size, piece) => size + piece.length, 0),
      maxBytes,
    );
    return pieces;
  }

  /** A warning, where new text beyond ASCII was written in an encoding that is only a guess. */
  notesOn(added: readonly { text: string }[]): string[] {
    const { guessed, name } = this.encoding;
    if (!guessed || added.every(({ text }) => Buffer.byteLength(text) === text.length)) return [];
    return [
      `The encoding of ${this.path} was guessed as ${name}. If that is wrong, undo and set \`encoding\`.`,
    ];
  }

  #checkSize(size: number, limit: number): void {
    if (size <= limit) return;
    const suggestion = "That is its size after the change. Add less, or raise `maxWriteBytes`.";
    throw new FileSizeError({ path: this.path, limit, suggestion });
  }
}

import { isUnchanged } from "@toolrail/workspace/tools";
import { countLineFeeds } from "../../read/text-position.ts";
import type { TrigramQuery } from "../pattern/trigram-query.ts";
import type { LineBlock } from "../text/line-block.ts";
import type { SearchedFile } from "../text/searched-file.ts";
import { buildFilter, maySatisfy } from "./trigram-filter.ts";

// A record is a run of 32-bit words: this header, then a block header and a filter for each block.
const STAMP_HIGH = 0;
const STAMP_LOW = 1;
const KIND = 2;
const RECORD_WORDS = 3;
const HEADER_WORDS = 4;

const BLOCK_START = 0;
const BLOCK_END = 1;
const FIRST_LINE = 2;
const FILTER_WORDS = 3;
const BLOCK_HEADER_WORDS = 4;

const BINARY = 0;
const SEEKABLE = 1;
const DECODED = 2;

/** What the index knows of one version of a file. */
export class FileRecord {
  constructor(
    private readonly memory: Int32Array,
    private readonly start: number,
  ) {}

  /** The words of a record for a file under 2 GB. */
  static encode(file: SearchedFile, stamp: number): Int32Array[] {
    const isBinary = file.isBinary();
    const parts: Int32Array[] = [];
    let line = 1;
    for (const block of isBinary ? [] : file.blocks()) {
      const { data, start } = block;
      const end = start + data.length;
      const filter = buildFilter(block);
      const part = new Int32Array(BLOCK_HEADER_WORDS + filter.length);
      part.set([start, end, line, filter.length]);
      part.set(filter, BLOCK_HEADER_WORDS);
      parts.push(part);
      if (end < file.stats.size) line += countLineFeeds(block.bytes, 0, data.length);
    }
    const kind = isBinary ? BINARY : file.seekable ? SEEKABLE : DECODED;
    const words = parts.reduce((sum, part) => sum + part.length, HEADER_WORDS);
    return [Int32Array.of(stamp / 2 ** 32, stamp, kind, words), ...parts];
  }

  get isBinary(): boolean {
    return this.#word(this.start + KIND) === BINARY;
  }

  get isSeekable(): boolean {
    return this.#word(this.start + KIND) === SEEKABLE;
  }

  describes(stamp: number): boolean {
    const low = this.#word(this.start + STAMP_LOW) >>> 0;
    return isUnchanged(this.#word(this.start + STAMP_HIGH) * 2 ** 32 + low, stamp);
  }

  /** A line lies in one block, but a multi-line match may take its trigrams from any. */
  mayMatch(query: TrigramQuery, multiline: boolean): boolean {
    if (!multiline || this.isBinary)
      return this.#nextCandidate(query, this.start + HEADER_WORDS) !== undefined;
    return query.every((choice) =>
      choice.some((hashes) => hashes.every((hash) => this.mayMatch([[[hash]]], false))),
    );
  }

  /** Reads only the blocks that could hold a matching line. */
  *candidates(query: TrigramQuery, file: SearchedFile): Generator<LineBlock> {
    let block = this.#nextCandidate(query, this.start + HEADER_WORDS);
    for (; block !== undefined; block = this.#nextCandidate(query, this.#after(block))) {
      const start = this.#word(block + BLOCK_START);
      yield file.blockAt(start, this.#word(block + BLOCK_END), this.#word(block + FIRST_LINE));
    }
  }

  #nextCandidate(query: TrigramQuery, from: number): number | undefined {
    const end = this.start + this.#word(this.start + RECORD_WORDS);
    for (let block = from; block < end; block = this.#after(block)) {
      const words = this.#word(block + FILTER_WORDS);
      if (maySatisfy(query, this.memory, block + BLOCK_HEADER_WORDS, words)) return block;
    }
    return undefined;
  }

  #after(block: number): number {
    return block + BLOCK_HEADER_WORDS + this.#word(block + FILTER_WORDS);
  }

  #word(position: number): number {
    return this.memory[position] as number;
  }
}

import { findIndex, map } from "@toolrail/codecs/diff";
import type { Pacer } from "@toolrail/core";
import { countLineFeeds } from "../../read/text-position.ts";
import { BLOCK_SIZE, type Block, type Span } from "./block-text.ts";
import type { Draft } from "./draft.ts";
import { PatternAutomaton, SIGNATURE_CHARS } from "./pattern-automaton.ts";
import { PatternIndex } from "./pattern-index.ts";
import { NATIVE_SEARCH_CHARS, SeriesMatcher } from "./series-matcher.ts";

/** An index costs about as much as this many passes over the text. */
const PASSES_WITHOUT_INDEX = 16;

/** A text, or a series of lines. */
export type Pattern = string | readonly string[];

export interface SearchOptions {
  /** Only matches that start in the lines from `from` up to `to`. */
  readonly from?: number;
  readonly to?: number;
  readonly limit?: number;
}

/**
 * Finds text in a draft. Each search first narrows down the places to look at: by a native search
 * for a part of its pattern or, once there have been many, by an index of all that are to come.
 */
export class TextSearch {
  #index: PatternIndex | undefined;
  #searchedChars = 0;

  constructor(
    readonly draft: Draft,
    readonly pacer: Pacer,
    private readonly expectedPatterns: () => Promise<readonly Pattern[]> = async () => [],
  ) {}

  /** Where `wanted` stands. Each LF in it matches any line ending. */
  async findText(
    wanted: string,
    { overlapping = false, limit = Infinity, ...lines }: SearchOptions & { overlapping?: boolean },
  ): Promise<Span[]> {
    const { draft, pacer } = this;
    const range = this.#spanOf(lines);
    const matcher = new SeriesMatcher(wanted);
    const head = wanted.slice(0, NATIVE_SEARCH_CHARS).split("\n")[0] as string;
    // Each character of the pattern may be a CRLF.
    const reach = 2 * wanted.length;
    const spanEndingAt = this.#locator(wanted);
    const matches: Span[] = [];
    let at = range.start;
    for await (const { start, end } of this.#candidates(wanted, range)) {
      if (start - reach > at) {
        at = start - reach;
        matcher.matched = 0;
      }
      for (const stop = Math.min(end + reach, draft.length); at < stop; ) {
        const count = Math.min(BLOCK_SIZE, stop - at);
        const window = draft.slice(at, at + count + NATIVE_SEARCH_CHARS);
        for (let index = 0; index < count; index++) {
          if (matcher.matched === 0) index = window.indexOf(head, index);
          if (index === -1 || index >= count) break;
          let character = window[index];
          if (character === "\r" && window[index + 1] === "\n") continue;
          if (character === draft.lineBreak) character = "\n";
          if (!matcher.feed(character)) continue;
          const match = spanEndingAt(at + index + 1);
          if (match.start >= range.end || matches.push(match) === limit) return matches;
          if (!overlapping) matcher.matched = 0;
        }
        at += count;
        if (pacer.due) await pacer.pause();
      }
    }
    return matches;
  }

  /** The lines at which `wanted` starts, white space around each line aside. */
  async findLines(
    wanted: readonly string[],
    { from = 0, to = Infinity, limit = Infinity }: SearchOptions = {},
  ): Promise<number[]> {
    const { draft, pacer } = this;
    const { length } = wanted;
    const matcher = new SeriesMatcher(await map(wanted, pacer, (line) => line.trim()));
    const lastEnd = Math.min(draft.lineCount, to + length - 1);
    const starts: number[] = [];
    let line = Math.max(0, from);
    const range = this.#spanOf({ from, to: lastEnd });
    for await (const { start, end } of this.#candidates(startOf(wanted), range)) {
      const first = draft.lineAt(start) - length + 1;
      if (first > line) {
        line = first;
        matcher.matched = 0;
      }
      const stop = Math.max(line, Math.min(draft.lineAt(end) + length, lastEnd));
      line = await findIndex(line, stop, pacer, (index) => {
        return matcher.feed(draft.line(index).trim()) && starts.push(index + 1 - length) === limit;
      });
      if (line < stop) break;
    }
    return starts;
  }

  /** Stretches of the draft, in order. Every match that lies in `range` touches one. */
  async *#candidates(pattern: string, range: Span): AsyncGenerator<Span> {
    const { draft, pacer } = this;
    if (!this.#index && this.#searchedChars > PASSES_WITHOUT_INDEX * draft.length) {
      const patterns = await map(await this.expectedPatterns(), pacer, startOf);
      this.#index = new PatternIndex(draft, await PatternAutomaton.of(patterns, pacer), pacer);
    }
    const blocks = await this.#index?.blocksWith(pattern);
    if (blocks) {
      for (const block of blocks) {
        const start = Math.max(block.start, range.start);
        const end = Math.min(block.end, range.end);
        if (start < end) yield { start, end };
      }
      return;
    }

    const probe = probeOf(pattern);
    this.#searchedChars += range.end - range.start;
    let block: Block | undefined = draft.blockAt(range.start);
    for (; block && block.start < range.end; block = draft.blocks[block.index + 1]) {
      const { start, end, text } = block;
      const first = text.indexOf(probe);
      if (first !== -1) yield { start: start + first, end: start + text.lastIndexOf(probe) + 1 };
      if (draft.slice(end - probe.length, end + probe.length).includes(probe))
        yield { start: end, end };
      if (pacer.due) await pacer.pause();
    }
  }

  /** A match is longer than `wanted` by its CRs, so its start is found by counting lines. */
  #locator(wanted: string): (end: number) => Span {
    const { draft } = this;
    const firstBreak = wanted.indexOf("\n");
    if (firstBreak === -1) return (end) => ({ start: end - wanted.length, end });
    const breaks = countLineFeeds(wanted);
    return (end) => {
      const line = draft.lineAt(end) - breaks;
      const lineEnd = draft.offsetOf(line + 1) - (draft.endingOf(line) as string).length;
      return { start: lineEnd - firstBreak, end };
    };
  }

  #spanOf({ from = 0, to = Infinity }: SearchOptions): Span {
    return { start: this.draft.offsetOf(from), end: this.draft.offsetOf(to) };
  }
}

/** As much of a pattern as the index goes by. */
function startOf(pattern: Pattern): string {
  return typeof pattern === "string" ? pattern : pattern.slice(0, SIGNATURE_CHARS).join("");
}

/** A part of one line, which every match holds just so. A long line is likely to be a rare one. */
function probeOf(pattern: string): string {
  return pattern
    .slice(0, SIGNATURE_CHARS)
    .split("\n")
    .map((line) => line.trim())
    .reduce((longest, line) => (line.length > longest.length ? line : longest))
    .slice(0, NATIVE_SEARCH_CHARS);
}

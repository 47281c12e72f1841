import type { CompiledPattern, Sources } from "../pattern/compile-pattern.ts";
import { BEYOND_ASCII, type LineBlock } from "../text/line-block.ts";
import { lineEnd, lineStart } from "../text/lines.ts";
import { NeedleFinder } from "./needle-finder.ts";

/** From here on, ruling a line out in linear time is worth another pass over it. */
const LONG_LINE = 1000;

/** The lines of a block that hold a match. */
export interface Hit {
  readonly start: number;
  /** At the last line's line feed, or at the end of the block. */
  readonly end: number;
  /** These lines, decoded, and where in them the match begins. */
  readonly text: string;
  readonly column: number;
}

interface Regexes {
  readonly exact: RegExp;
  readonly prefilters: readonly RegExp[];
}

/** Finds candidate lines by the quickest means that the pattern allows, and then tries those. */
export class Matcher {
  readonly #ascii: Regexes;
  #unicode: Regexes | undefined;
  readonly #needles: NeedleFinder | undefined;
  /** A prefilter knows only ASCII, so it must also stop at any other byte. */
  readonly #nonAsciiPrefilter: RegExp | undefined;

  constructor(private readonly pattern: CompiledPattern) {
    const { ascii, needles } = pattern;
    this.#ascii = this.#compile(ascii);
    if (needles.length > 0) this.#needles = new NeedleFinder(needles);
    if (ascii.prefilters[0])
      this.#nonAsciiPrefilter = this.#toRegex(`${ascii.prefilters[0]}|[\\x80-\\xff]`);
  }

  hits(block: LineBlock): Hit[] {
    const places =
      this.#needles && !block.hasAsciiTwins ? this.#needles.find(block.data) : undefined;
    if (places?.length === 0) return [];
    if (this.pattern.multiline) return this.#hitsAcrossLines(block);
    const { bytes, isAscii } = block;
    const hits: Hit[] = [];
    let from = 0;
    if (places) {
      for (const place of places) {
        if (place >= from) from = this.#tryLine(block, lineStart(bytes, place), hits);
      }
      return hits;
    }
    const prefilter = isAscii ? this.#ascii.prefilters[0] : this.#nonAsciiPrefilter;
    while (from < bytes.length) {
      const place = prefilter ? search(prefilter, bytes, from)?.index : from;
      if (place === undefined) break;
      from = this.#tryLine(block, lineStart(bytes, place), hits);
    }
    return hits;
  }

  /** Gives the start of the next line. */
  #tryLine({ data, bytes, isAscii }: LineBlock, start: number, hits: Hit[]): number {
    const end = lineEnd(bytes, start);
    const dropsLast = bytes[end - 1] === "\r" && !this.pattern.seesCarriageReturns;
    const stop = dropsLast ? end - 1 : end;
    const line = isAscii ? bytes.slice(start, stop) : data.toString("utf8", start, stop);
    const { exact, prefilters } = this.#regexesFor(isAscii || !BEYOND_ASCII.test(line));
    const isPossible =
      line.length < LONG_LINE || prefilters.every((prefilter) => search(prefilter, line, 0));
    const match = isPossible && search(exact, line, 0);
    if (match) hits.push({ start, end, text: line, column: match.index });
    return end + 1;
  }

  #hitsAcrossLines({ data, bytes, isAscii }: LineBlock): Hit[] {
    const text = isAscii ? bytes : data.toString();
    const { exact, prefilters } = this.#regexesFor(isAscii);
    if (!prefilters.every((prefilter) => search(prefilter, text, 0))) return [];
    exact.lastIndex = 0;

    // The text and its bytes have the same lines, at other offsets, so both are followed.
    const hits: Omit<Hit, "text">[] = [];
    let textEnd = -1;
    let start = 0;
    let end = -1;
    const advanceTo = (index: number): void => {
      while (textEnd < index) {
        textEnd = lineEnd(text, textEnd + 1);
        start = end + 1;
        end = lineEnd(bytes, start);
      }
    };
    for (const { index, 0: matched } of text.matchAll(exact)) {
      // Matches that share a line are one hit.
      let hit = index <= textEnd ? hits.pop() : undefined;
      advanceTo(index);
      if (!hit && start >= bytes.length) break;
      hit ??= { start, end, column: index - lineStart(text, index) };
      advanceTo(index + matched.length - 1);
      hits.push({ ...hit, end });
    }
    return hits.map((hit) => ({ ...hit, text: data.toString("utf8", hit.start, hit.end) }));
  }

  #regexesFor(isAscii: boolean): Regexes {
    if (isAscii) return this.#ascii;
    this.#unicode ??= this.#compile(this.pattern.unicode);
    return this.#unicode;
  }

  #compile({ whole, core, prefilters }: Sources): Regexes {
    const exact = this.#toRegex(this.pattern.multiline ? whole : core);
    return { exact, prefilters: prefilters.map((source) => this.#toRegex(source)) };
  }

  #toRegex(source: string): RegExp {
    return new RegExp(source, `g${this.pattern.flags}`);
  }
}

function search(regex: RegExp, text: string, from: number): RegExpExecArray | null {
  regex.lastIndex = from;
  return regex.exec(text);
}

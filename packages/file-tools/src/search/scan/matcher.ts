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
  /** Tells soonest whether there is a match. */
  readonly exact: RegExp;
  /** Gives each match as the pattern has it. */
  readonly whole: RegExp;
  readonly prefilters: readonly RegExp[];
}

/**
 * Hears of a match in a line, or in a whole text, that starts at the byte `start` of its block.
 * It returns false to pass over the rest of that line or text.
 */
type OnMatch = (match: RegExpExecArray, start: number) => unknown;
type OnLine = (line: string, regexes: Regexes, start: number, end: number) => void;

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
    if (this.pattern.multiline) return this.#hitsAcrossLines(block);
    const hits: Hit[] = [];
    this.#eachCandidate(block, (text, { exact }, start, end) => {
      const match = search(exact, text, 0);
      if (match) hits.push({ start, end, text, column: match.index });
    });
    return hits;
  }

  /** Every match on the lines that `hits` gives, in order. */
  eachMatch(block: LineBlock, onMatch: OnMatch): void {
    if (!this.pattern.multiline) {
      this.#eachCandidate(block, (line, { exact, whole }, start) => {
        if (exact === whole || search(exact, line, 0)) matchAll(whole, line, start, onMatch);
      });
      return;
    }
    const text = this.#wholeCandidate(block);
    if (!text) return;
    // No line follows the last line feed.
    const lastPlace = text.endsWith("\n") ? text.length - 1 : text.length;
    matchAll(
      this.#regexesFor(block.isAscii).whole,
      text,
      0,
      (match) => match.index <= lastPlace && onMatch(match, 0),
    );
  }

  /** False if no match can be in text whose ASCII is written as in these bytes. */
  mayBeIn(bytes: Buffer): boolean {
    return this.#needles?.find(bytes).length !== 0;
  }

  #placesIn(block: LineBlock): number[] | undefined {
    return this.#needles && !block.hasAsciiTwins ? this.#needles.find(block.data) : undefined;
  }

  #eachCandidate(block: LineBlock, onLine: OnLine): void {
    const places = this.#placesIn(block);
    let from = 0;
    if (places) {
      for (const place of places) {
        if (place >= from) from = this.#offerLine(block, place, onLine);
      }
      return;
    }
    const { bytes, isAscii } = block;
    const prefilter = isAscii ? this.#ascii.prefilters[0] : this.#nonAsciiPrefilter;
    while (from < bytes.length) {
      const place = prefilter ? search(prefilter, bytes, from)?.index : from;
      if (place === undefined) break;
      from = this.#offerLine(block, place, onLine);
    }
  }

  /** Gives the start of the line after the one at `place`. */
  #offerLine({ data, bytes, isAscii }: LineBlock, place: number, onLine: OnLine): number {
    const start = lineStart(bytes, place);
    const end = lineEnd(bytes, start);
    const dropsLast = bytes[end - 1] === "\r" && !this.pattern.seesCarriageReturns;
    const stop = dropsLast ? end - 1 : end;
    const line = isAscii ? bytes.slice(start, stop) : data.toString("utf8", start, stop);
    const regexes = this.#regexesFor(isAscii || !BEYOND_ASCII.test(line));
    if (line.length < LONG_LINE || passes(regexes, line)) onLine(line, regexes, start, end);
    return end + 1;
  }

  /** The block's text, unless a multi-line pattern is sure not to match it. */
  #wholeCandidate(block: LineBlock): string | undefined {
    if (this.#placesIn(block)?.length === 0) return undefined;
    const text = block.isAscii ? block.bytes : block.data.toString();
    return passes(this.#regexesFor(block.isAscii), text) ? text : undefined;
  }

  #hitsAcrossLines(block: LineBlock): Hit[] {
    // The text and its bytes have the same lines, at other offsets, so both are followed.
    const hits: Omit<Hit, "text">[] = [];
    let textEnd = -1;
    let start = 0;
    let end = -1;
    const advanceTo = (text: string, index: number): void => {
      while (textEnd < index) {
        textEnd = lineEnd(text, textEnd + 1);
        start = end + 1;
        end = lineEnd(block.bytes, start);
      }
    };
    this.eachMatch(block, ({ index, 0: matched, input }) => {
      // Matches that share a line are one hit.
      let hit = index <= textEnd ? hits.pop() : undefined;
      advanceTo(input, index);
      hit ??= { start, end, column: index - lineStart(input, index) };
      advanceTo(input, index + matched.length - 1);
      hits.push({ ...hit, end });
    });
    return hits.map((hit) => ({ ...hit, text: block.data.toString("utf8", hit.start, hit.end) }));
  }

  #regexesFor(isAscii: boolean): Regexes {
    if (isAscii) return this.#ascii;
    this.#unicode ??= this.#compile(this.pattern.unicode);
    return this.#unicode;
  }

  #compile(sources: Sources): Regexes {
    const whole = this.#toRegex(sources.whole);
    const exact = sources.core === sources.whole ? whole : this.#toRegex(sources.core);
    return { exact, whole, prefilters: sources.prefilters.map((each) => this.#toRegex(each)) };
  }

  #toRegex(source: string): RegExp {
    return new RegExp(source, `g${this.pattern.flags}`);
  }
}

function passes({ prefilters }: Regexes, text: string): boolean {
  return prefilters.every((prefilter) => search(prefilter, text, 0));
}

/** As in sed and ripgrep, no empty match follows right on another: `.*` matches a line once. */
function matchAll(regex: RegExp, text: string, start: number, onMatch: OnMatch): void {
  let previousEnd = -1;
  for (let match = search(regex, text, 0); match; ) {
    const end = match.index + match[0].length;
    if (end > previousEnd && onMatch(match, start) === false) return;
    previousEnd = end;
    const step = end > match.index ? 0 : (text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
    match = search(regex, text, end + step);
  }
}

function search(regex: RegExp, text: string, from: number): RegExpExecArray | null {
  regex.lastIndex = from;
  return regex.exec(text);
}

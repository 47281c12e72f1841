import type { CompiledPattern, Sources } from "../pattern/compile-pattern.ts";
import { lineEnd, lineStart } from "./lines.ts";
import type { Block } from "./text-file.ts";

/** From here on, ruling a line out in linear time is worth another pass over it. */
const LONG_LINE = 1000;

/** The lines of a block that hold a match. */
export interface Hit {
  readonly start: number;
  /** At the last line's line feed, or at the end of the block. */
  readonly end: number;
  /** Where the match itself begins. */
  readonly index: number;
}

interface Regexes {
  readonly exact: RegExp;
  readonly scouts: readonly RegExp[];
}

export class Matcher {
  #ascii: Regexes | undefined;
  #unicode: Regexes | undefined;

  constructor(private readonly pattern: CompiledPattern) {}

  /** The first hit at or after `from`, which is the start of a line. */
  find(block: Block, from: number): Hit | undefined {
    const regexes = this.#regexesFor(block);
    return this.pattern.multiline
      ? findAcrossLines(block.text, from, regexes)
      : findLine(block.text, from, regexes, this.pattern.seesCarriageReturns);
  }

  #regexesFor({ isAscii }: Block): Regexes {
    if (isAscii) this.#ascii ??= this.#compile(this.pattern.ascii);
    else this.#unicode ??= this.#compile(this.pattern.unicode);
    return (isAscii ? this.#ascii : this.#unicode) as Regexes;
  }

  #compile({ whole, core, scouts }: Sources): Regexes {
    const toRegex = (source: string): RegExp => new RegExp(source, `g${this.pattern.flags}`);
    return { exact: toRegex(this.pattern.multiline ? whole : core), scouts: scouts.map(toRegex) };
  }
}

function findLine(
  text: string,
  from: number,
  { exact, scouts }: Regexes,
  keepsCarriageReturn: boolean,
): Hit | undefined {
  const [scout] = scouts;
  for (let start = from; start < text.length; ) {
    if (scout) {
      const found = search(scout, text, start);
      if (!found) return undefined;
      start = lineStart(text, found.index);
    }
    const end = lineEnd(text, start);
    const line = text.slice(start, !keepsCarriageReturn && text[end - 1] === "\r" ? end - 1 : end);
    const isPossible = line.length < LONG_LINE || scouts.every((each) => search(each, line, 0));
    const match = isPossible && search(exact, line, 0);
    if (match) return { start, end, index: start + match.index };
    start = end + 1;
  }
  return undefined;
}

function findAcrossLines(text: string, from: number, { exact, scouts }: Regexes): Hit | undefined {
  if (from >= text.length || (from === 0 && !scouts.every((scout) => search(scout, text, 0)))) {
    return undefined;
  }
  let match = search(exact, text, from);
  if (!match || lineStart(text, match.index) === text.length) return undefined;
  const { index } = match;
  let end = lineEnd(text, index);
  // Matches that share a line are one hit.
  while (match && match.index <= end) {
    const after = match.index + match[0].length;
    if (after - 1 > end) end = lineEnd(text, after - 1);
    const step = (text.codePointAt(after) ?? 0) > 0xffff ? 2 : 1;
    match = search(exact, text, match[0] ? after : after + step);
  }
  return { start: lineStart(text, index), end, index };
}

function search(regex: RegExp, text: string, from: number): RegExpExecArray | null {
  regex.lastIndex = from;
  return regex.exec(text);
}

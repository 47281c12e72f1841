import type { LineChange } from "./diff-lines.ts";
import type { Replacement } from "./draft.ts";
import { indexLines, lineEndingsOf, splitLines, withoutEnding } from "./lines.ts";

/** An index costs about as much as this many searches, so it pays only for a long patch. */
const SEARCHES_WITHOUT_INDEX = 16;

/** A text seen as lines, for edits that find and replace whole lines. */
export class FileLines {
  readonly lines: readonly string[];
  readonly #offsets: Uint32Array;
  readonly #endingAt: (offset: number) => string | undefined;
  #trimmed: readonly string[] | undefined;
  #index: Map<string, number[]> | undefined;
  #searches = 0;

  /** The first line begins at `start`, which lets it skip a byte order mark. */
  constructor(text: string, lineBreak: string, start: number) {
    this.lines = splitLines(text.slice(start), lineBreak);
    this.#offsets = new Uint32Array(this.lines.length + 1);
    this.#offsets[0] = start;
    this.lines.forEach((line, index) => {
      this.#offsets[index + 1] = this.offsetOf(index) + line.length;
    });
    this.#endingAt = lineEndingsOf(text);
  }

  /** The lines without the white space around them. */
  get trimmed(): readonly string[] {
    this.#trimmed ??= this.lines.map((line) => line.trim());
    return this.#trimmed;
  }

  offsetOf(index: number): number {
    return this.#offsets[index] as number;
  }

  /** Every index at which `wanted` stands, white space around each line aside. */
  find(wanted: readonly string[]): number[] {
    const { trimmed } = this;
    const pattern = wanted.map((line) => line.trim());
    if (++this.#searches <= SEARCHES_WITHOUT_INDEX) return findSeries(trimmed, pattern);

    this.#index ??= indexLines(trimmed);
    const occurrences = pattern.map((line) => this.#index?.get(line) ?? []);
    const rarest = occurrences.reduce((best, each) => (each.length < best.length ? each : best));
    if (rarest.length * pattern.length > trimmed.length) return findSeries(trimmed, pattern);
    const lead = occurrences.indexOf(rarest);
    return rarest
      .map((index) => index - lead)
      .filter((start) => pattern.every((line, index) => trimmed[start + index] === line));
  }

  /**
   * The replacements that make `changes` to the lines from `at` on. Unless `verbatim`, a new line
   * takes the ending of the line it replaces, or of the line where it goes.
   */
  replacements(
    at: number,
    changes: readonly LineChange[],
    after: readonly string[],
    verbatim = false,
  ): Replacement[] {
    return changes.map((change) => {
      const added = after.slice(change.newStart, change.newEnd).map((line, index) => {
        if (verbatim || !line.endsWith("\n")) return line;
        const ending = this.#endingAt(this.offsetOf(at + counterpart(change, index)));
        return ending ? withoutEnding(line) + ending : line;
      });
      const start = this.offsetOf(at + change.oldStart);
      return { start, end: this.offsetOf(at + change.oldEnd), text: added.join("") };
    });
  }
}

/** The old line that a change's `index`th new line stands in for, or the line after an insertion. */
export function counterpart({ oldStart, oldEnd }: LineChange, index: number): number {
  return Math.max(oldStart, Math.min(oldStart + index, oldEnd - 1));
}

/** Knuth, Morris and Pratt's search, which stays linear however repetitive the lines are. */
function findSeries(lines: readonly string[], pattern: readonly string[]): number[] {
  const fallback = [0];
  const extend = (matched: number, line: string | undefined): number => {
    let length = matched;
    while (length > 0 && line !== pattern[length]) length = fallback[length - 1] as number;
    return line === pattern[length] ? length + 1 : 0;
  };
  for (let index = 1; index < pattern.length; index++) {
    fallback.push(extend(fallback[index - 1] as number, pattern[index]));
  }
  const starts: number[] = [];
  let matched = 0;
  lines.forEach((line, index) => {
    matched = extend(matched, line);
    if (matched === pattern.length) starts.push(index + 1 - matched);
  });
  return starts;
}

import { counterpart, join, type LineChange } from "@toolrail/codecs/diff";
import type { Pacer } from "@toolrail/core";
import { BOM, withoutEnding } from "./lines.ts";
import type { Draft } from "./text/draft.ts";
import type { Replacement } from "./text/narrow.ts";
import type { SearchOptions, TextSearch } from "./text/text-search.ts";

/** A draft as it is now, seen as lines, for edits that find and replace whole lines. */
export class FileLines {
  readonly draft: Draft;
  readonly pacer: Pacer;
  readonly length: number;
  readonly #start: number;

  /** The first line begins after a byte order mark, unless it `includesBom`. */
  constructor(
    readonly search: TextSearch,
    includesBom = false,
  ) {
    const { draft, pacer } = search;
    this.draft = draft;
    this.pacer = pacer;
    this.#start = !includesBom && draft.slice(0, 1) === BOM ? 1 : 0;
    this.length = draft.length === this.#start ? 0 : draft.lineCount;
  }

  /** With its ending. Empty, where there is no such line. */
  line(index: number): string {
    return this.draft.slice(this.#offsetOf(index), this.#offsetOf(index + 1));
  }

  /** Every index at which `wanted` stands, white space around each line aside. */
  async find(wanted: readonly string[], options?: SearchOptions): Promise<number[]> {
    return this.length === 0 ? [] : this.search.findLines(wanted, options);
  }

  /**
   * The replacement that makes `change` to the lines from `at` on. Unless `verbatim`, a new line
   * takes the ending of the line it replaces, or of the line where it goes.
   */
  async replacement(
    at: number,
    change: LineChange,
    after: readonly string[],
    verbatim = false,
  ): Promise<Replacement> {
    const { oldStart, oldEnd, newStart, newEnd } = change;
    const text = await join(newStart, newEnd, this.pacer, (index) => {
      const line = after[index] as string;
      if (verbatim || !line.endsWith("\n")) return line;
      const ending = this.draft.endingOf(at + counterpart(change, index - newStart));
      return ending ? withoutEnding(line) + ending : line;
    });
    return { start: this.#offsetOf(at + oldStart), end: this.#offsetOf(at + oldEnd), text };
  }

  #offsetOf(index: number): number {
    return Math.max(this.#start, this.draft.offsetOf(index));
  }
}

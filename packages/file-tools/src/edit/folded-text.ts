import { countLineFeeds } from "../search/scan/lines.ts";
import { lineBreakOf } from "./lines.ts";

/** A text in which every line ends in LF, with the way back to the original's offsets. */
export class FoldedText {
  readonly text: string;
  readonly #original: string;
  readonly #lineBreak: string;
  #foldedBefore = 0;
  #nextCrlf: number;

  constructor(original: string) {
    this.#original = original;
    this.#lineBreak = lineBreakOf(original);
    this.text = original.includes("\r") ? this.fold(original) : original;
    this.#nextCrlf = this.text.length === original.length ? -1 : original.indexOf("\r\n");
  }

  /** Folds another text by the same rule. */
  fold(text: string): string {
    return this.#lineBreak === "\r" ? text.replace(/\r\n?/g, "\n") : text.replaceAll("\r\n", "\n");
  }

  /** Where `wanted` starts. With `step` 1, overlapping places count too. */
  find(wanted: string, step: number, limit: number): number[] {
    const starts: number[] = [];
    let start = this.text.indexOf(wanted);
    while (start !== -1 && starts.push(start) < limit) {
      start = this.text.indexOf(wanted, start + step);
    }
    return starts;
  }

  lineNumber(offset: number): number {
    return countLineFeeds(this.text, 0, offset) + 1;
  }

  /** Offsets must be asked for in ascending order. */
  originalOffset(offset: number): number {
    while (this.#nextCrlf !== -1 && this.#nextCrlf < offset + this.#foldedBefore) {
      this.#foldedBefore++;
      this.#nextCrlf = this.#original.indexOf("\r\n", this.#nextCrlf + 2);
    }
    return offset + this.#foldedBefore;
  }
}

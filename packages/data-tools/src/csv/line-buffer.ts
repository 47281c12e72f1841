import { MAX_ROW_CHARS, rowTooLong } from "./csv-errors.ts";

/** An LF, or a CR that is known not to belong to one. */
const LINE_BREAK = /\n|\r(?!\r?\n|\r?$)/g;
const MAX_SAMPLE_CHARS = 1024 * 1024;

/** The unread text of a stream, for looking ahead by lines wherever its chunks happen to end. */
export class LineBuffer {
  text = "";
  /** The number of the line that `text` starts with. */
  line = 1;
  readonly #pieces: AsyncIterator<string>;

  constructor(pieces: AsyncIterator<string>) {
    this.#pieces = pieces;
  }

  /**
   * Adds to `text`, up to a piece that holds a line break. Searching the whole again after each
   * piece would take quadratic time on a long line. False once nothing is left.
   */
  async readMore(): Promise<boolean> {
    for (let added = 0; added <= MAX_ROW_CHARS; ) {
      const next = await this.#pieces.next();
      if (next.done) return added > 0;
      this.text += next.value;
      added += next.value.length;
      if (/[\r\n]/.test(next.value)) break;
    }
    return true;
  }

  /**
   * The next `count` lines, and further ones up to `minChars`. Fewer at the end of the stream, and
   * no more than two where they are very long.
   */
  async peekLines(count: number, minChars = 0): Promise<string> {
    let end = 0;
    for (let found = 0; found < count || end < minChars; ) {
      if (found >= 2 && end >= MAX_SAMPLE_CHARS) break;
      LINE_BREAK.lastIndex = end;
      if (LINE_BREAK.test(this.text)) {
        end = LINE_BREAK.lastIndex;
        found++;
      } else if (this.text.length - end > MAX_ROW_CHARS) {
        throw rowTooLong(this.line + found);
      } else if (!(await this.readMore())) {
        return this.text;
      }
    }
    return this.text.slice(0, end);
  }

  /** The whole lines that have arrived already. */
  linesAtHand(): string {
    return this.text.slice(
      0,
      Math.max(this.text.lastIndexOf("\n"), this.text.lastIndexOf("\r")) + 1,
    );
  }

  async skipLines(count: number): Promise<void> {
    for (let left = count; left > 0; left--) {
      const { length } = await this.peekLines(1);
      if (length === 0) return;
      this.text = this.text.slice(length);
      this.line++;
    }
  }
}

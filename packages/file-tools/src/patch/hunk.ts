import { addChange, type LineChange } from "@toolrail/codecs/diff";
import { isBlank } from "../edit/lines.ts";

const RANGES = /^@@+ *-(\d+)(?:,(\d+))? +\+\d+(?:,(\d+))? *(?:@@|$)/;

/** Text that leads to a hunk's place, such as the first line of its class. */
export interface Anchor {
  readonly lines: readonly string[];
  /**
   * `label` follows a bare `@@`, and `heading` follows line numbers, as git writes it. `context`
   * is an earlier hunk that changes nothing.
   */
  readonly kind: "label" | "heading" | "context";
}

/** One run of lines to find and change. Every line has its ending, unless the file ends without. */
export class Hunk {
  readonly before: string[] = [];
  readonly after: string[] = [];
  readonly changes: LineChange[] = [];
  /** Outermost first. */
  readonly anchors: Anchor[] = [];
  /** The index of the first old line, and the lines on each side, as the header says. */
  stated: { index: number; oldCount: number; newCount: number } | undefined;
  atEnd = false;
  /** The patch stops here, short of the lines that the header announced. */
  mayBeCutShort = false;
  /** The first text without a mark after the last change: its index in `before` and in the patch. */
  unmarked: { index: number; patchIndex: number } | undefined;
  #lastMark = " ";
  /** How many lines each side had when it was said to end without a line break. */
  readonly #unterminated = { before: -1, after: -1 };

  /** It has as many lines as its header announced. */
  get isComplete(): boolean {
    const { before, after, stated } = this;
    return before.length === stated?.oldCount && after.length === stated.newCount;
  }

  get endsInAddition(): boolean {
    return this.#lastMark === "+";
  }

  /** Takes a line such as `@@ -12,7 +12,8 @@` or `@@ class Name:`. */
  readHeader(line: string): void {
    const [, start, oldCount = "1", newCount = "1"] = RANGES.exec(line.trimEnd()) ?? [];
    const texts = line.split(/@@+/).map((text) => text.trim());
    const label = texts.findLast((text) => /\p{L}/u.test(text) && !/^-\S* \+/.test(text));
    if (label) this.anchors.push({ lines: [label], kind: start ? "heading" : "label" });
    if (start === undefined) return;
    // An empty range names the line before it.
    const index = oldCount === "0" ? Number(start) : Math.max(0, Number(start) - 1);
    this.stated = { index, oldCount: Number(oldCount), newCount: Number(newCount) };
  }

  /** Takes a line of the patch. Models and mailers drop the space before context, so none is needed. */
  read(line: string, patchIndex: number): void {
    const mark = line.charAt(0);
    if (line.startsWith("\\ ")) {
      if (this.#lastMark !== "+") this.#unterminated.before = this.before.length;
      if (this.#lastMark !== "-") this.#unterminated.after = this.after.length;
    } else if (mark === "+" || mark === "-" || mark === " ") {
      this.#add(mark, line.slice(1));
    } else {
      if (!isBlank(line)) this.unmarked ??= { index: this.before.length, patchIndex };
      this.#add(" ", line);
    }
  }

  /** Heeds "\ No newline at end of file" only after a line that really is a side's last. */
  finish(): this {
    const last = this.changes.at(-1);
    const endsInContext = last !== undefined && last.oldEnd < this.before.length;
    for (const side of ["before", "after"] as const) {
      const lines = this[side];
      if (lines.length === 0 || this.#unterminated[side] !== lines.length) continue;
      const isChanged =
        side === "before" ? last?.oldStart !== last?.oldEnd : last?.newStart !== last?.newEnd;
      this.atEnd = true;
      if (endsInContext || isChanged) lines.push((lines.pop() as string).slice(0, -1));
    }
    return this;
  }

  #add(mark: string, line: string): void {
    const oldStart = this.before.length;
    const newStart = this.after.length;
    if (mark !== "+") this.before.push(line);
    if (mark !== "-") this.after.push(line);
    this.#lastMark = mark;
    if (mark === " ") return;
    const [oldEnd, newEnd] = [this.before.length, this.after.length];
    addChange(this.changes, { oldStart, oldEnd, newStart, newEnd });
    this.unmarked = undefined;
  }
}

/**
 * Appends a hunk. One before it that changes nothing only leads the way to it. Where it cannot,
 * it stays, since its lines must be in the file all the same: they may be new ones without a "+".
 */
export function addHunk(hunks: Hunk[], hunk: Hunk): void {
  const lead = hunks.at(-1);
  if (lead && lead.changes.length === 0 && !lead.stated) {
    const start = lead.before.findIndex((line) => !isBlank(line));
    const lines = lead.before.slice(start, lead.before.findLastIndex((line) => !isBlank(line)) + 1);
    const startsAnew = hunk.stated || (lead.anchors.length > 0 && hunk.anchors.length > 0);
    if (lines.length === 0 || !startsAnew) {
      if (lines.length > 0) hunk.anchors.unshift({ lines, kind: "context" });
      hunk.anchors.unshift(...lead.anchors);
      hunks.pop();
    }
  }
  hunks.push(hunk);
}

import { ToolError } from "@toolrail/core";
import { addChange, type LineChange } from "../edit/diff-lines.ts";

/** What a patch does to one file, whichever format it came in. */
export interface FilePatch {
  readonly action: "add" | "update" | "delete" | "rename" | "copy";
  /** The paths that the headers could mean, likeliest first. Of a rename or copy, the source. */
  readonly paths: readonly string[];
  readonly destination?: string | undefined;
  readonly executable?: boolean | undefined;
  readonly hunks: readonly Hunk[];
  /** A deletion that does not list the content, and so cannot be checked against it. */
  readonly unseen?: boolean;
  /** In a series of commits, which one this belongs to. */
  readonly commit?: number;
}

/** One run of lines to find and change. Every line has its ending, unless the file ends without. */
export class Hunk {
  readonly before: string[] = [];
  readonly after: string[] = [];
  readonly changes: LineChange[] = [];
  /** The index of the first old line, if the header gives one. It may be wrong. */
  statedIndex: number | undefined;
  /** Lines that lead to the place, outermost first, such as a class and its method. */
  readonly anchors: string[] = [];
  atEnd = false;
  /** The patch stops here, short of the lines that the header announced. */
  mayBeCutShort = false;

  add(mark: string, line: string): void {
    const oldStart = this.before.length;
    const newStart = this.after.length;
    if (mark !== "+") this.before.push(line);
    if (mark !== "-") this.after.push(line);
    if (mark === " ") return;
    const [oldEnd, newEnd] = [this.before.length, this.after.length];
    addChange(this.changes, { oldStart, oldEnd, newStart, newEnd });
  }

  /** Takes a line of the patch. Models and mailers drop the space before context, so none is needed. */
  read(line: string): void {
    const mark = line.charAt(0);
    if (mark === "+" || mark === "-" || mark === " ") this.add(mark, line.slice(1));
    else this.add(" ", line);
  }
}

const RANGES = /^@@+ *-(\d+)(?:,(\d+))? +\+\d+(?:,(\d+))? *(?:@@|$)/;

export interface HunkRanges {
  readonly index: number;
  readonly oldCount: number;
  readonly newCount: number;
}

/** The numbers in a line such as `@@ -12,7 +12,8 @@`. */
export function parseRanges(header: string): HunkRanges | undefined {
  const [, start, oldCount = "1", newCount = "1"] = RANGES.exec(header.trimEnd()) ?? [];
  if (start === undefined) return undefined;
  // An empty range names the line before it.
  const index = oldCount === "0" ? Number(start) : Math.max(0, Number(start) - 1);
  return { index, oldCount: Number(oldCount), newCount: Number(newCount) };
}

export function invalidPatch(index: number, problem: string, suggestion: string): ToolError {
  const message = `Line ${index + 1} of the patch ${problem}.`;
  return new ToolError({ code: "INVALID_PATCH", message, suggestion });
}

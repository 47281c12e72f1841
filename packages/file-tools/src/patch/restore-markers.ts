import { findIndex } from "@toolrail/codecs/diff";
import type { FileLines } from "../edit/file-lines.ts";
import { indentOf, isBlank } from "../edit/lines.ts";
import { type LineEdit, stepNear } from "../edit/reindent.ts";
import type { Hunk } from "./hunk.ts";

/** The inside of a block comment is one space deeper than the code around it. */
const COMMENT_LINE = /^ *\*/;
const WIDEST_STEP = 4;

/**
 * An indented line of context that lacks its marker loses a space to it, and looks one too shallow.
 * This gives those spaces back, unless the "-" and "+" lines are one too shallow as well, as when
 * their marks were typed over the first column.
 */
export async function restoreMarkers(hunk: Hunk, file: FileLines, at: number): Promise<LineEdit> {
  const { changes } = hunk;
  const before = [...hunk.before];
  const after = [...hunk.after];
  const restoredDepths = new Set<number>();
  const changedDepths = new Set<number>();
  const restore = (from: number, to: number, growth: number): Promise<number> =>
    findIndex(from, to, file.pacer, (index) => {
      const line = before[index] as string;
      if (isBlank(line) || !lostASpace(indentOf(line), indentOf(file.line(at + index)))) return;
      restoredDepths.add(indentOf(line).length + 1);
      before[index] = ` ${line}`;
      after[index + growth] = ` ${line}`;
    });
  const measure = (lines: readonly string[], from: number, to: number): Promise<number> =>
    findIndex(from, to, file.pacer, (index) => {
      const line = lines[index] as string;
      if (!isBlank(line) && !COMMENT_LINE.test(line)) changedDepths.add(line.search(/[^ ]/));
    });

  let cursor = 0;
  for (const { oldStart, oldEnd, newStart, newEnd } of changes) {
    await restore(cursor, oldStart, newStart - oldStart);
    await measure(before, oldStart, oldEnd);
    await measure(after, newStart, newEnd);
    cursor = oldEnd;
  }
  await restore(cursor, before.length, after.length - before.length);

  // Steps of four and eight are steps of two as well.
  const step = stepNear(file, at) === "   " ? 3 : 2;
  const depths = [...changedDepths];
  const areAllShort =
    depths.every((depth) => (depth + 1) % step === 0 && !restoredDepths.has(depth)) &&
    depths.some((depth) =>
      [...restoredDepths].some((near) => Math.abs(depth + 1 - near) <= WIDEST_STEP),
    );
  return areAllShort ? hunk : { before, after, changes };
}

/** Also where the caller indents otherwise than the file: nobody does so by an odd number. */
function lostASpace(given: string, actual: string): boolean {
  if (given === actual || given.includes("\t")) return false;
  const isOdd = (indent: string): boolean => indent.length % 2 === 1 && !indent.includes("\t");
  return ` ${given}` === actual || (isOdd(given) && !isOdd(actual) && given !== ` ${actual}`);
}

import { ToolError } from "@toolrail/core";
import type { Draft, Replacement } from "../edit/draft.ts";
import { FileLines } from "../edit/file-lines.ts";
import { BOM, lineBreakOf, lineEndingsOf, withoutEnding } from "../edit/lines.ts";
import { reindent } from "../edit/reindent.ts";
import type { Hunk } from "./file-patch.ts";
import { locateHunk, matchesAt, mismatch, type Progress } from "./locate-hunk.ts";

/** Applies one file's hunks, or throws. Gives a note on each that did not fit as written. */
export function applyHunks(draft: Draft, hunks: readonly Hunk[], path: string): string[] {
  // A diff made by a program spells out CRs, the byte order mark and a missing last line break.
  // One written by a model does not, and then the file keeps its own.
  const mentions = (test: (line: string) => boolean): boolean =>
    hunks.some(({ before }) => before.some(test));
  const lineBreak = mentions((line) => line.includes("\r")) ? "\n" : lineBreakOf(draft.text);
  const start = draft.text.startsWith(BOM) && !mentions((line) => line.startsWith(BOM)) ? 1 : 0;
  const lendsBreak =
    draft.text.length > start &&
    !draft.text.endsWith(lineBreak) &&
    !mentions((line) => !line.endsWith("\n"));
  const { length } = draft.text;
  const lent = lendsBreak ? (lineEndingsOf(draft.text)(length) ?? "\n") : "";
  if (lent) draft.replace([{ start: length, end: length, text: lent }]);

  const file = new FileLines(draft.text, lineBreak, start);
  const notes: string[] = [];
  const replacements: Replacement[] = [];
  let progress: Progress = { cursor: 0, drift: 0 };
  hunks.forEach((hunk, index) => {
    const subject = `Hunk ${index + 1} for ${path}`;
    const at = locateHunk(file, hunk, progress, subject);
    const isExact = matchesAt(file, hunk.before, at, withoutEnding);
    const after = isExact ? hunk.after : reindent(hunk, file.lines, at);
    if (!after) throw mismatch(file, hunk, subject);
    const isVerbatim = hunk.before.length > 0 && matchesAt(file, hunk.before, at, String);
    for (const replacement of file.replacements(at, hunk.changes, after, isVerbatim)) {
      replacements.push(replacement);
    }

    const drift = at - (hunk.statedIndex ?? at);
    if (!isExact) {
      notes.push(
        `${subject} matched line ${at + 1} only with other white space, so the file's own indentation was used.`,
      );
    } else if (drift !== 0 && drift !== progress.drift) {
      notes.push(`${subject} was found at line ${at + 1}, not ${at + 1 - drift}.`);
    }
    if (hunk.mayBeCutShort) {
      notes.push(
        `${subject} adds fewer lines than its header says: check that the patch was whole.`,
      );
    }
    progress = { cursor: at + (hunk.changes.at(-1)?.oldEnd ?? 0), drift };
  });
  draft.replace(inOrder(replacements, path));

  if (lent) {
    const { text } = draft;
    const isEndChanged = replacements.some(({ end }) => end > length);
    const start = isEndChanged ? withoutEnding(text).length : text.length - lent.length;
    draft.replace([{ start, end: text.length, text: "" }]);
  }
  return notes;
}

function inOrder(replacements: Replacement[], path: string): Replacement[] {
  replacements.sort((left, right) => left.start - right.start || left.end - right.end);
  const overlaps = replacements.some(({ start, end }, index) => {
    const next = replacements[index + 1];
    return next !== undefined && (next.start < end || next.end === start);
  });
  if (!overlaps) return replacements;
  throw new ToolError({
    code: "INVALID_PATCH",
    message: `Two hunks change the same place in ${path}.`,
    suggestion: "Join them into one hunk, or add unchanged lines that tell their places apart.",
  });
}

import { ToolError } from "@toolrail/core";
import { lineEnd, lineStart } from "../search/scan/lines.ts";
import { diffLines } from "./diff-lines.ts";
import type { Draft, Replacement } from "./draft.ts";
import { FileLines } from "./file-lines.ts";
import { FoldedText } from "./folded-text.ts";
import {
  BOM,
  lineBreakOf,
  lineEndingsOf,
  listLines,
  MAX_PLACES_LISTED,
  splitLines,
} from "./lines.ts";
import { nearestText } from "./nearest-text.ts";
import { indentOf, reindent } from "./reindent.ts";

const MAX_REPLACEMENTS = 1_000_000;
const INDENTED_LINE = /^(?:\t| {2})[^\n]*\n?$/;

export interface Edit {
  readonly oldText: string;
  readonly newText: string;
  readonly replaceAll?: boolean | undefined;
}

/**
 * Makes one edit, or throws. `subject` names it in messages, such as "oldText of edit 2".
 * Gives a note if the match was not exact.
 */
export function applyEdit(
  draft: Draft,
  edit: Edit,
  subject: string,
  path: string,
): string | undefined {
  const folded = new FoldedText(draft.text);
  const oldText = folded.fold(edit.oldText);
  const newText = folded.fold(edit.newText);
  const starts = edit.replaceAll
    ? folded.find(oldText, oldText.length, MAX_REPLACEMENTS + 1)
    : folded.find(oldText, 1, MAX_PLACES_LISTED + 1);
  if (starts.length === 0) return applyLoosely(draft, oldText, newText, subject, path);
  if (starts.length > 1 && !edit.replaceAll) {
    const places = listLines(starts.map((start) => folded.lineNumber(start)));
    throw new ToolError({
      code: "AMBIGUOUS_MATCH",
      message: `${subject} occurs more than once in ${path}, at ${places}.`,
      suggestion: "Add surrounding text to pick one place, or set replaceAll to change them all.",
    });
  }
  if (starts.length > MAX_REPLACEMENTS) {
    throw new ToolError({
      code: "LIMIT_EXCEEDED",
      message: `${subject} occurs more than ${MAX_REPLACEMENTS} times in ${path}.`,
      suggestion: "Use write_file to replace the whole file.",
    });
  }
  if (!edit.replaceAll && lacksIndentation(folded.text, starts[0] as number, oldText, newText)) {
    return applyLoosely(draft, oldText, newText, subject, path);
  }

  // Lines that the edit only repeats are left alone, and so keep their bytes and endings.
  const parts = changedParts(oldText, newText);
  const endingAt = lineEndingsOf(draft.text);
  const givenEnding = lineEndingsOf(edit.newText)(0) === "\r\n" ? "\r\n" : "\n";
  const replacements: Replacement[] = [];
  for (const matchStart of starts) {
    for (const part of parts) {
      const start = folded.originalOffset(matchStart + part.start);
      const end = folded.originalOffset(matchStart + part.end);
      const text = part.text.replaceAll("\n", endingAt(start) ?? givenEnding);
      replacements.push({ start, end, text });
    }
  }
  draft.replace(replacements);
  return undefined;
}

/**
 * A line that is given with too little indentation is still found, as the end of the real one. All
 * new lines but the first would then stand at the wrong depth, or the line after a deleted one.
 */
function lacksIndentation(text: string, start: number, oldText: string, newText: string): boolean {
  const staysOneLine = newText === "" ? !oldText.endsWith("\n") : !newText.trimEnd().includes("\n");
  if (staysOneLine || !INDENTED_LINE.test(oldText)) return false;
  const from = lineStart(text, start);
  const line = text.slice(from, lineEnd(text, start));
  return start > from && indentOf(line).length > start - from && line.trim() === oldText.trim();
}

function changedParts(oldText: string, newText: string): Replacement[] {
  const old = new FileLines(oldText, "\n", 0);
  const after = splitLines(newText);
  return old.replacements(0, diffLines(old.lines, after), after, true);
}

/** Matches whole lines, whatever white space is around each. */
function applyLoosely(
  draft: Draft,
  oldText: string,
  newText: string,
  subject: string,
  path: string,
): string {
  const { text } = draft;
  const lineBreak = lineBreakOf(text);
  const file = new FileLines(text, lineBreak, text.startsWith(BOM) ? 1 : 0);
  // A line break at the start of both belongs to the line before, which stays as it is.
  const skip = oldText.startsWith("\n") && newText.startsWith("\n") ? 1 : 0;
  const before = splitLines(oldText.slice(skip));
  const starts = oldText.trim() === "" ? [] : file.find(before);
  const [at] = starts;
  if (at === undefined) throw notFound(file, before, newText, subject, path);
  if (starts.length > 1) {
    const places = listLines(starts.map((start) => start + 1));
    throw new ToolError({
      code: "AMBIGUOUS_MATCH",
      message: `${subject} is not in ${path} as given, but is with other white space, at ${places}.`,
      suggestion: "Copy the text with its exact indentation, and enough lines to pick one place.",
    });
  }

  // Both sides end as the matched lines do, whether or not the edit took in the last line break.
  const endsInBreak = (file.lines[at + before.length - 1] as string).endsWith(lineBreak);
  const complete = (side: string): string[] => {
    const lines = side.slice(skip);
    if (oldText.endsWith("\n")) return splitLines(endsInBreak ? lines : lines.replace(/\n$/, ""));
    return splitLines(endsInBreak ? `${lines}\n` : lines);
  };
  const after = complete(newText);
  const changes = diffLines(complete(oldText), after);
  const fitted = reindent({ before, after, changes }, file.lines, at);
  if (!fitted) throw notFound(file, before, newText, subject, path);
  draft.replace(file.replacements(at, changes, fitted));
  return `${subject} matched line ${at + 1} only with other white space, so the file's own indentation was used.`;
}

function notFound(
  file: FileLines,
  wanted: readonly string[],
  newText: string,
  subject: string,
  path: string,
): ToolError {
  const [done] = newText.trim() === "" ? [] : file.find(splitLines(newText));
  const hint = done === undefined ? "" : ` newText is already at line ${done + 1}.`;
  return new ToolError({
    code: "NO_MATCH",
    message: `${subject} is not in ${path}.${hint}${nearestText(file.lines, wanted)}`,
    suggestion: "Copy the text exactly as the file has it now. Nothing was changed.",
  });
}

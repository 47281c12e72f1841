import { diffLines, join, splitLines } from "@toolrail/codecs/diff";
import { type Pacer, ToolError } from "@toolrail/core";
import { applyLoosely } from "./apply-loosely.ts";
import { indentOf, isBlank, lineEndingsOf, listLines, MAX_PLACES_LISTED } from "./lines.ts";
import type { Span } from "./text/block-text.ts";
import type { Draft } from "./text/draft.ts";
import type { Replacement } from "./text/narrow.ts";
import { TextSearch } from "./text/text-search.ts";

const MAX_REPLACEMENTS = 1_000_000;
const INDENTED_LINE = /^(?:\t| {2})[^\n]*\n?$/;

export interface Edit {
  readonly oldText: string;
  readonly newText: string;
  readonly replaceAll?: boolean | undefined;
}

/** Makes each edit in turn, or throws. Gives a note on each whose match was not exact. */
export async function applyEdits(
  draft: Draft,
  edits: readonly Edit[],
  path: string,
  pacer: Pacer,
): Promise<string[]> {
  const search = new TextSearch(draft, pacer, async () => edits.map(({ oldText }) => oldText));
  const notes: string[] = [];
  for (const [index, edit] of edits.entries()) {
    const subject = edits.length > 1 ? `oldText of edit ${index + 1}` : "oldText";
    const note = await applyEdit(search, edit, subject, path);
    if (note) notes.push(note);
  }
  return notes;
}

async function applyEdit(
  search: TextSearch,
  edit: Edit,
  subject: string,
  path: string,
): Promise<string | undefined> {
  const { draft, pacer } = search;
  const { replaceAll = false } = edit;
  const oldText = await withLineFeeds(edit.oldText, search);
  const newText = await withLineFeeds(edit.newText, search);
  const limit = (replaceAll ? MAX_REPLACEMENTS : MAX_PLACES_LISTED) + 1;
  const matches = await search.findText(oldText, { overlapping: !replaceAll, limit });
  const [match] = matches;
  if (matches.length > 1 && !replaceAll) {
    throw new ToolError({
      code: "AMBIGUOUS_MATCH",
      message: `${subject} occurs more than once in ${path}, at ${listPlaces(draft, matches)}.`,
      suggestion: "Add surrounding text to pick one place, or set replaceAll to change them all.",
    });
  }
  if (matches.length > MAX_REPLACEMENTS) {
    throw new ToolError({
      code: "LIMIT_EXCEEDED",
      message: `${subject} occurs more than ${MAX_REPLACEMENTS} times in ${path}.`,
      suggestion: "Use write_file to replace the whole file.",
    });
  }
  if (!match || (!replaceAll && lacksIndentation(draft, match.start, oldText, newText))) {
    return applyLoosely(search, oldText, newText, subject, path);
  }

  // Lines that the edit only repeats are left alone, and so keep their bytes and endings.
  const before = await splitLines(oldText, pacer);
  const after = await splitLines(newText, pacer);
  const changes = await diffLines(before, after, pacer);
  const givenEnding = lineEndingsOf(edit.newText)(0) === "\r\n" ? "\r\n" : "\n";
  const textsByEnding = new Map<string, string[]>();
  const replacements: Replacement[] = [];
  for (const { start, end } of matches) {
    const line = draft.lineAt(start);
    const offsetOf = (index: number): number =>
      index === before.length ? end : Math.max(start, draft.offsetOf(line + index));
    for (const [index, { oldStart, oldEnd, newStart, newEnd }] of changes.entries()) {
      const ending = draft.endingOf(line + oldStart) ?? givenEnding;
      const texts = textsByEnding.get(ending) ?? [];
      textsByEnding.set(ending, texts);
      texts[index] ??= await join(newStart, newEnd, pacer, (at) =>
        (after[at] as string).replace("\n", ending),
      );
      replacements.push({ start: offsetOf(oldStart), end: offsetOf(oldEnd), text: texts[index] });
      if (pacer.due) await pacer.pause();
    }
  }
  await draft.replace(replacements);
  return undefined;
}

/** The text with LF for whatever would end a line in the file. */
async function withLineFeeds(text: string, { draft, pacer }: TextSearch): Promise<string> {
  if (!text.includes("\r")) return text;
  const pieces = await splitLines(text, pacer, "\r");
  return join(0, pieces.length, pacer, (index) => {
    const piece = pieces[index] as string;
    if (pieces[index + 1]?.startsWith("\n")) return piece.slice(0, -1);
    return draft.lineBreak === "\r" ? piece.replace("\r", "\n") : piece;
  });
}

/** In a minified file, the line alone would say nothing. */
function listPlaces(draft: Draft, matches: readonly Span[]): string {
  const lines = matches.map(({ start }) => draft.lineAt(start) + 1);
  if (new Set(lines).size > 1) return listLines(lines);
  const lineStart = draft.offsetOf((lines[0] as number) - 1);
  const columns = matches.map(({ start }) => start - lineStart + 1);
  return `line ${lines[0]}, ${listLines(columns, "column")}`;
}

/**
 * A line that is given with too little indentation is still found, as the end of the real one. All
 * new lines but the first would then stand at the wrong depth, or the line after a deleted one.
 */
function lacksIndentation(draft: Draft, start: number, oldText: string, newText: string): boolean {
  const staysOneLine = newText === "" ? !oldText.endsWith("\n") : !newText.trimEnd().includes("\n");
  if (staysOneLine || !INDENTED_LINE.test(oldText)) return false;
  const index = draft.lineAt(start);
  const column = start - draft.offsetOf(index);
  if (column === 0 || !isBlank(draft.slice(start - 1, start))) return false;
  const line = draft.line(index);
  return indentOf(line).length > column && line.trim() === oldText.trim();
}

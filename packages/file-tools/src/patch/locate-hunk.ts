import { ToolError } from "@toolrail/core";
import type { FileLines } from "../edit/file-lines.ts";
import { listLines, withoutEnding } from "../edit/lines.ts";
import { nearestText } from "../edit/nearest-text.ts";
import { indentOf } from "../edit/reindent.ts";
import type { Hunk } from "./file-patch.ts";

/** What the hunks before this one showed. */
export interface Progress {
  /** The index of the line after their last change. */
  readonly cursor: number;
  /** How far the last one was from its stated line. */
  readonly drift: number;
}

/**
 * The index of the line where a hunk applies. If its lines stand in several places, something
 * that the patch says must single one out: the nearest or the first is never taken on trust.
 */
export function locateHunk(
  file: FileLines,
  hunk: Hunk,
  progress: Progress,
  subject: string,
): number {
  const { before, statedIndex } = hunk;
  const lastStart = file.lines.length - before.length;
  if (before.length === 0) return locateInsertion(file, hunk, progress, subject);

  const stated = statedIndex === undefined ? [] : [statedIndex, statedIndex + progress.drift];
  const isExact = (at: number): boolean => matchesAt(file, before, at, withoutEnding);
  const isAllowed = (at: number): boolean => !hunk.atEnd || at === lastStart;
  const confirmed = [...new Set(stated)].filter((at) => isAllowed(at) && isExact(at));
  if (confirmed.length === 1) return confirmed[0] as number;

  let places = underAnchors(file, hunk.anchors, file.find(before).filter(isAllowed));
  if (places.length === 0) throw mismatch(file, hunk, subject);
  for (const isBetter of [
    isExact,
    (at: number) => matchesAt(file, before, at, (line) => line.trimEnd()),
    (at: number) => stated.includes(at),
    (at: number) => at + (hunk.changes[0]?.oldStart ?? 0) >= progress.cursor,
  ]) {
    const better = places.filter(isBetter);
    if (better.length > 0) places = better;
  }
  return onlyPlace(places, subject);
}

export function matchesAt(
  file: FileLines,
  wanted: readonly string[],
  at: number,
  normalise: (line: string) => string,
): boolean {
  return wanted.every((line, index) => {
    const actual = file.lines[at + index];
    return actual !== undefined && (actual === line || normalise(actual) === normalise(line));
  });
}

export function mismatch(file: FileLines, hunk: Hunk, subject: string): ToolError {
  const [elsewhere] = file.find(hunk.before);
  const [done] = hunk.after.length > 0 ? file.find(hunk.after) : [];
  let reason = nearestText(file.lines, hunk.before);
  if (elsewhere !== undefined) {
    reason = ` Its lines are at line ${elsewhere + 1}, but not in the place or with the indentation it gives.`;
  } else if (done !== undefined) {
    reason = ` Its result is already at line ${done + 1}.${reason}`;
  }
  return new ToolError({
    code: "NO_MATCH",
    message: `${subject} does not match the file.${reason}`,
    suggestion: "Read the file again, and copy its lines exactly. No file was changed.",
  });
}

/** Added lines without any context go only where the patch says outright. */
function locateInsertion(
  file: FileLines,
  hunk: Hunk,
  { drift }: Progress,
  subject: string,
): number {
  const { length } = file.lines;
  if (length === 0 || hunk.atEnd) return length;
  if (hunk.statedIndex !== undefined && drift === 0 && hunk.statedIndex <= length) {
    return hunk.statedIndex;
  }
  const places = findAnchors(file, hunk.anchors).map((index) => index + 1);
  if (places.length > 0) return onlyPlace(places, subject);
  throw new ToolError({
    code: "AMBIGUOUS_MATCH",
    message: `${subject} only adds lines, and nothing in it says where.`,
    suggestion: "Put a few unchanged lines before and after the new ones.",
  });
}

/** Keeps the places in the block that the anchors open or, if it has none, after its start. */
function underAnchors(file: FileLines, anchors: readonly string[], places: number[]): number[] {
  const starts = findAnchors(file, anchors);
  if (starts.length === 0) return places;
  return within(file, starts, places);
}

/** The lines that the innermost anchor names. An anchor that is not in the file says nothing. */
function findAnchors(file: FileLines, anchors: readonly string[]): number[] {
  let found: number[] = [];
  for (const anchor of anchors) {
    let lines = file.find([anchor]);
    if (lines.length === 0) {
      lines = file.trimmed.flatMap((line, index) => (line.includes(anchor) ? [index] : []));
    }
    if (found.length > 0) lines = within(file, found, lines);
    if (lines.length > 0) found = lines;
  }
  return found;
}

function within(file: FileLines, starts: readonly number[], places: readonly number[]): number[] {
  const inBlock = new Uint8Array(file.lines.length + 1);
  for (const start of starts) inBlock.fill(1, start, blockEnd(file, start) + 1);
  const inside = places.filter((at) => inBlock[at] === 1);
  return inside.length > 0 ? inside : places.filter((at) => at >= (starts[0] as number));
}

/** The next line that is indented no deeper, such as a closing brace or the next definition. */
function blockEnd({ lines, trimmed }: FileLines, start: number): number {
  const depth = indentOf(lines[start] as string).length;
  let end = start + 1;
  while (end < lines.length && (!trimmed[end] || indentOf(lines[end] as string).length > depth))
    end++;
  return end;
}

function onlyPlace(places: readonly number[], subject: string): number {
  if (places.length === 1) return places[0] as number;
  throw new ToolError({
    code: "AMBIGUOUS_MATCH",
    message: `${subject} fits in more than one place, at ${listLines(places.map((at) => at + 1))}.`,
    suggestion: 'Add unchanged lines around it, or give the right line number in its "@@" line.',
  });
}

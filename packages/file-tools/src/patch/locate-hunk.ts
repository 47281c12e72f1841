import { findIndex } from "@toolrail/codecs/diff";
import { ToolError } from "@toolrail/core";
import type { FileLines } from "../edit/file-lines.ts";
import { listLines, MAX_PLACES_LISTED, withoutEnding } from "../edit/lines.ts";
import { nearestText, quote } from "../edit/nearest-text.ts";
import {
  type AnchorRegions,
  placesWithin,
  type Region,
  rangeOf,
  textOf,
} from "./anchor-regions.ts";
import { invalidPatch } from "./file-patch.ts";
import type { Anchor, Hunk } from "./hunk.ts";

const READ_AGAIN = "Read the file again, and copy its lines exactly. No file was changed.";

/** Where one file's hunks are looked for, and what those before this one showed. */
export interface Placement {
  readonly file: FileLines;
  readonly anchors: AnchorRegions;
  readonly notes: string[];
  /** The index of the line after their last change. */
  cursor: number;
  /** How far the last one was from its stated line. */
  drift: number;
}

type Likeness = (actual: string, wanted: string) => boolean;

export const isSameButForEnding: Likeness = (actual, wanted) =>
  withoutEnding(actual) === withoutEnding(wanted);

/** Ever looser. The second allows for context that lacks its marker, and so lost a space to it. */
const LIKENESSES: readonly Likeness[] = [
  isSameButForEnding,
  (actual, wanted) => actual.trimEnd() === wanted.trimEnd(),
  (actual, wanted) => [wanted.trimEnd(), ` ${wanted}`.trimEnd()].includes(actual.trimEnd()),
];

/**
 * The index of the line where a hunk applies. If its lines stand in several places, something
 * that the patch says must single one out: the nearest or the first is never taken on trust.
 */
export async function locateHunk(
  hunk: Hunk,
  placement: Placement,
  subject: string,
): Promise<number> {
  const { file, cursor, drift } = placement;
  const { before, atEnd } = hunk;
  if (before.length === 0) return locateInsertion(hunk, placement, subject);

  const stated = hunk.stated ? [...new Set([hunk.stated.index, hunk.stated.index + drift])] : [];
  const isAllowed = (at: number): boolean => !atEnd || at === file.length - before.length;
  if (hunk.anchors.every(({ kind }) => kind === "heading")) {
    const confirmed = await matching(file, before, stated.filter(isAllowed), isSameButForEnding);
    if (confirmed.length === 1) return confirmed[0] as number;
  }

  const regions = await regionsOf(hunk.anchors, placement, subject);
  let places = await placesIn(file, hunk, regions, isAllowed);
  if (places.length === 0) throw await mismatch(file, hunk, subject);
  const prefer = (better: number[]): void => {
    if (better.length > 0) places = better;
  };
  for (const likeness of LIKENESSES) {
    if (places.length > 1) prefer(await matching(file, before, places, likeness));
  }
  prefer(stated.filter((at) => places.includes(at)));
  prefer(places.filter((at) => at + (hunk.changes[0]?.oldStart ?? 0) >= cursor));
  return onlyPlace(places, subject);
}

export async function matchesAt(
  file: FileLines,
  wanted: readonly string[],
  at: number,
  isAlike: Likeness,
): Promise<boolean> {
  if (at < 0 || at + wanted.length > file.length) return false;
  const differs = (index: number): boolean =>
    !isAlike(file.line(at + index), wanted[index] as string);
  return (await findIndex(0, wanted.length, file.pacer, differs)) === wanted.length;
}

export async function mismatch(file: FileLines, hunk: Hunk, subject: string): Promise<ToolError> {
  const { before, after, unmarked, anchors } = hunk;
  const firstPlace = async (lines: readonly string[]): Promise<number | undefined> =>
    lines.length > 0 ? (await file.find(lines, { limit: 1 }))[0] : undefined;
  const refusal = (reason: string): ToolError =>
    new ToolError({
      code: "NO_MATCH",
      message: `${subject} does not match the file.${reason}`,
      suggestion: READ_AGAIN,
    });

  const elsewhere = await firstPlace(before);
  if (elsewhere !== undefined) {
    const anchor = anchors.at(-1);
    const place = anchor ? `under ${quote(textOf(anchor))}` : "in the place";
    return refusal(
      ` Its lines are at line ${elsewhere + 1}, but not ${place} or with the indentation it gives.`,
    );
  }
  const marked = before.slice(0, unmarked?.index);
  // Blank lines before text without a mark may be new ones too.
  while (marked.at(-1) === "\n") marked.pop();
  if (unmarked && (marked.length === 0 || (await firstPlace(marked)) !== undefined)) {
    return invalidPatch(
      unmarked.patchIndex,
      "starts text that has no mark, and that the file does not have there",
      'Start each new line with "+", copy unchanged lines exactly, and leave prose out.',
    );
  }
  const done = await firstPlace(after);
  const hint = done === undefined ? "" : ` Its result is already at line ${done + 1}.`;
  return refusal(hint + (await nearestText(file, before)));
}

async function matching(
  file: FileLines,
  wanted: readonly string[],
  places: readonly number[],
  isAlike: Likeness,
): Promise<number[]> {
  const found: number[] = [];
  for (const at of places) {
    if (await matchesAt(file, wanted, at, isAlike)) found.push(at);
    if (file.pacer.due) await file.pacer.pause();
  }
  return found;
}

async function placesIn(
  file: FileLines,
  { before, anchors }: Hunk,
  regions: readonly Region[] | undefined,
  isAllowed: (at: number) => boolean,
): Promise<number[]> {
  if (!regions) return (await file.find(before)).filter(isAllowed);
  // Git's heading is only the last definition above a hunk.
  for (const edge of anchors.at(-1)?.kind === "heading"
    ? (["end"] as const)
    : (["near", "end"] as const)) {
    const found = await file.find(before, rangeOf(regions, edge, before.length));
    const places = await placesWithin(file, regions, edge, found.filter(isAllowed), before.length);
    if (places.length > 0) return places;
  }
  return [];
}

/** Added lines without any context go only where the patch says outright. */
async function locateInsertion(hunk: Hunk, placement: Placement, subject: string): Promise<number> {
  const { length } = placement.file;
  if (length === 0 || hunk.atEnd) return length;
  if (hunk.stated && placement.drift === 0 && hunk.stated.index <= length) return hunk.stated.index;
  const anchors = hunk.anchors.filter(({ kind }) => kind !== "heading");
  const regions = await regionsOf(anchors, placement, subject);
  if (regions)
    return onlyPlace(
      regions.map(({ start }) => start + 1),
      subject,
    );
  throw new ToolError({
    code: "AMBIGUOUS_MATCH",
    message: `${subject} only adds lines, and nothing in it says where.`,
    suggestion: "Put a few unchanged lines before and after the new ones.",
  });
}

async function regionsOf(
  anchors: readonly Anchor[],
  placement: Placement,
  subject: string,
): Promise<readonly Region[] | undefined> {
  const { regions, missing, remark } = await placement.anchors.lookUp(anchors);
  if (remark) {
    placement.notes.push(`${subject} names ${quote(textOf(remark))}, which is not in the file.`);
  }
  if (!missing) return regions;
  const outer = anchors[anchors.findIndex((each) => textOf(each) === textOf(missing)) - 1];
  const place = outer ? `under ${quote(textOf(outer))}` : "in the file";
  throw new ToolError({
    code: "NO_MATCH",
    message: `${subject} is led to by ${quote(textOf(missing))}, which is not ${place}.`,
    suggestion:
      missing.kind === "context"
        ? `If those lines are new, start each with "+". ${READ_AGAIN}`
        : READ_AGAIN,
  });
}

function onlyPlace(places: readonly number[], subject: string): number {
  if (places.length === 1) return places[0] as number;
  const lines = listLines(places.slice(0, MAX_PLACES_LISTED + 1).map((at) => at + 1));
  throw new ToolError({
    code: "AMBIGUOUS_MATCH",
    message: `${subject} fits in more than one place, at ${lines}.`,
    suggestion: 'Add unchanged lines around it, or give the right line number in its "@@" line.',
  });
}

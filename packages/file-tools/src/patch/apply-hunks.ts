import { forEach, some } from "@toolrail/codecs/diff";
import { type Pacer, ToolError } from "@toolrail/core";
import { FileLines } from "../edit/file-lines.ts";
import { BOM, isBlank, withoutEnding } from "../edit/lines.ts";
import { reindent } from "../edit/reindent.ts";
import type { Replacement } from "../edit/text/narrow.ts";
import type { TextFile } from "../edit/text/text-file.ts";
import { type Pattern, TextSearch } from "../edit/text/text-search.ts";
import { AnchorRegions, patternsOf } from "./anchor-regions.ts";
import type { Hunk } from "./hunk.ts";
import {
  isSameButForEnding,
  locateHunk,
  matchesAt,
  mismatch,
  type Placement,
} from "./locate-hunk.ts";
import { restoreMarkers } from "./restore-markers.ts";

/**
 * Invisible details that a patch's old lines include. Where they do not, the file keeps its own.
 */
interface Mentions {
  carriageReturn: boolean;
  bom: boolean;
  noLastBreak: boolean;
}

/**
 * Applies the hunks of each part in turn, or throws. Gives the changes to the file's text, and a
 * note on each hunk that did not fit as written.
 */
export async function applyHunks(
  file: TextFile,
  parts: readonly (readonly Hunk[])[],
  maxBytes: number,
): Promise<{ changes: Replacement[]; notes: string[] }> {
  const { pacer, path } = file;
  const all = parts.flat();
  const { carriageReturn } = await mentionsOf(all, pacer);
  const draft = file.draft(maxBytes, carriageReturn ? "\n" : undefined);
  const search = new TextSearch(draft, pacer, async () => {
    const patterns: Pattern[] = [];
    await forEach(all, pacer, ({ before, anchors }) =>
      patterns.push(before, ...anchors.flatMap(patternsOf)),
    );
    return patterns;
  });
  const notes: string[] = [];
  for (const hunks of parts) await applyPart(search, hunks, path, notes);
  return { changes: await draft.changes(), notes };
}

export async function mentionsOf(hunks: readonly Hunk[], pacer: Pacer): Promise<Mentions> {
  const mentions = { carriageReturn: false, bom: false, noLastBreak: false };
  for (const { before } of hunks) {
    mentions.carriageReturn ||= await some(before, pacer, (line) => line.includes("\r"));
    mentions.bom ||= before[0]?.startsWith(BOM) === true;
    mentions.noLastBreak ||= before.at(-1)?.endsWith("\n") === false;
  }
  return mentions;
}

/** The line numbers of all these hunks refer to the draft before any of them is applied. */
async function applyPart(
  search: TextSearch,
  hunks: readonly Hunk[],
  path: string,
  notes: string[],
): Promise<void> {
  const { draft, pacer } = search;
  const { bom, noLastBreak } = await mentionsOf(hunks, pacer);
  const { length } = draft;
  const isUnended =
    new FileLines(search, bom).length > 0 && draft.slice(length - 1) !== draft.lineBreak;
  const addedBreak = isUnended && !noLastBreak ? (draft.endingOf(draft.lineCount) ?? "\n") : "";
  if (addedBreak) await draft.replace([{ start: length, end: length, text: addedBreak }]);

  const file = new FileLines(search, bom);
  const anchors = new AnchorRegions(file, /\.(?:mdx?|markdown)$/i.test(path));
  const placement = { file, anchors, notes, cursor: 0, drift: 0 };
  const replacements: Replacement[] = [];
  for (const [index, hunk] of hunks.entries()) {
    const subject = `Hunk ${index + 1} for ${path}`;
    if (hunk.changes.length > 0) {
      for (const each of await placeHunk(hunk, placement, subject)) replacements.push(each);
    } else if (!(await isInFile(file, hunk))) {
      throw await mismatch(file, hunk, subject);
    }
    if (pacer.due) await pacer.pause();
  }
  await draft.replace(inOrder(replacements, path));

  if (addedBreak) {
    const end = draft.length;
    const tail = draft.slice(end - 2);
    const isEndChanged = replacements.some((each) => each.end > length);
    const surplus = isEndChanged ? tail.length - withoutEnding(tail).length : addedBreak.length;
    await draft.replace([{ start: end - surplus, end, text: "" }]);
  }
}

async function placeHunk(
  hunk: Hunk,
  placement: Placement,
  subject: string,
): Promise<Replacement[]> {
  const { file, notes } = placement;
  const at = await locateHunk(hunk, placement, subject);
  const isExact = (lines: readonly string[]): Promise<boolean> =>
    matchesAt(file, lines, at, isSameButForEnding);
  const isVerbatim = await matchesAt(file, hunk.before, at, Object.is);
  const edit =
    isVerbatim || (await isExact(hunk.before)) ? undefined : await restoreMarkers(hunk, file, at);
  const isLoose = edit !== undefined && !(await isExact(edit.before));
  const after = isLoose ? await reindent(edit, file, at) : hunk.after;
  if (!after) throw await mismatch(file, hunk, subject);

  const drift = at - (hunk.stated?.index ?? at);
  if (isLoose) {
    notes.push(
      `${subject} matched line ${at + 1} only with other white space, so the file's own indentation was used.`,
    );
  } else if (drift !== 0 && drift !== placement.drift) {
    notes.push(`${subject} was found at line ${at + 1}, not ${at + 1 - drift}.`);
  }
  if (hunk.mayBeCutShort) {
    notes.push(`${subject} adds fewer lines than its header says: check that the patch was whole.`);
  }
  placement.cursor = at + (hunk.changes.at(-1)?.oldEnd ?? 0);
  placement.drift = drift;

  const replacements: Replacement[] = [];
  for (const change of hunk.changes) {
    replacements.push(
      await file.replacement(at, change, after, isVerbatim && hunk.before.length > 0),
    );
  }
  return replacements;
}

/** For a hunk that changes nothing. Its lines may be new ones that lack their "+". */
async function isInFile(file: FileLines, { before }: Hunk): Promise<boolean> {
  return before.every(isBlank) || (await file.find(before, { limit: 1 })).length > 0;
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

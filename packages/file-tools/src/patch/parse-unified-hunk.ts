import { findIndex } from "@toolrail/codecs/diff";
import type { Pacer } from "@toolrail/core";
import { isBlank } from "../edit/lines.ts";
import { invalidPatch } from "./file-patch.ts";
import { Hunk } from "./hunk.ts";

const NEXT_PART =
  /^(?:@@|diff -|Index: |Only in .+: |Binary files .* differ\n|(?:From|commit) [\da-f]{40}|\*\*\* \w+ File:)/;
/** What closes the text that a patch came in: a fence, a here-document or a tag. */
export const WRAPPER_END: RegExp = /^(?:```|EOF|END|PATCH|\*\*\* End Patch|<\/(?:patch|diff)>)\s*$/;
const SENTENCE = /^\p{Lu}\p{Ll}*[ ,'].*[.!:]\s*$/u;
const MAIL_SIGNATURE = "-- \n";

interface HunkSetting {
  readonly isFenced: boolean;
  /** A program wrote the file's header, and so its counts are right. */
  readonly isCounted: boolean;
  readonly pacer: Pacer;
}

/**
 * Reads the hunk whose header is at `index`. Models miscount, so its extent is taken from the
 * lines themselves, and the header's counts only decide what the lines leave open.
 */
export async function parseUnifiedHunk(
  lines: readonly string[],
  index: number,
  { isFenced, isCounted, pacer }: HunkSetting,
): Promise<{ hunk: Hunk; end: number }> {
  const hunk = new Hunk();
  hunk.readHeader(lines[index] as string);
  let lastChange = index;
  let lastText = index;
  const limit = await findIndex(index + 1, lines.length, pacer, (at) => {
    if (startsNextPart(lines, at, isFenced)) return true;
    const line = lines[at] as string;
    if (line[0] === "-" || line[0] === "+") lastChange = at;
    if (line !== "\n") lastText = at;
    return false;
  });

  const readUntil = (
    start: number,
    stops: (line: string, at: number) => boolean,
  ): Promise<number> =>
    findIndex(start, lastText + 1, pacer, (at) => {
      const line = lines[at] as string;
      return stops(line, at) || hunk.read(line, at);
    });
  let end = await readUntil(index + 1, (line, at) => {
    if (at <= lastChange) return line === MAIL_SIGNATURE && at === lastChange && hunk.isComplete;
    if (line.startsWith("\\ ")) return false;
    const isContext = line.startsWith(" ") || (line === "\n" && /^[ \n]/.test(lines[at + 1] ?? ""));
    return !isContext || (isBlank(line) && hunk.isComplete);
  });

  const { stated, before, after } = hunk;
  const missingAdded = stated
    ? stated.newCount - after.length - Math.max(0, stated.oldCount - before.length)
    : 0;
  const text = await findIndex(end, limit, pacer, (at) => !isBlank(lines[at] as string));
  if (end === lastChange + 1 && text < Math.min(end + missingAdded, limit)) {
    const suggestion = 'Start each new line with "+", or correct the counts in the "@@" line.';
    throw invalidPatch(text, 'seems to lack its "+"', suggestion);
  }
  if (end > lastChange && text < limit) {
    const isApart = text > end || isBlank(lines[end - 1] as string);
    // Inside a fence there is no prose.
    if (isFenced || !isProse(hunk, lines[text] as string, isApart, isCounted)) {
      end = await readUntil(end, (line) => WRAPPER_END.test(line) && lines[lastText] === line);
    }
  }

  hunk.mayBeCutShort = limit === lines.length && lastChange === lastText && missingAdded > 0;
  if (hunk.mayBeCutShort && lines[lastChange]?.startsWith("-")) {
    const problem = "announces new lines that never come, so the patch may be cut short";
    throw invalidPatch(index, problem, 'Send it whole, or correct the counts in the "@@" line.');
  }
  return { hunk: hunk.finish(), end };
}

export function isFileHeader(lines: readonly string[], index: number): boolean {
  return Boolean(lines[index]?.startsWith("--- ") && lines[index + 1]?.startsWith("+++ "));
}

function startsNextPart(lines: readonly string[], index: number, isFenced: boolean): boolean {
  const line = lines[index] as string;
  if (NEXT_PART.test(line) || (isFenced && line.startsWith("```"))) return true;
  // Removing "-- x" and adding "++ y" looks like a header too, but no hunk follows it.
  return (
    isFileHeader(lines, index) &&
    (lines[index + 2]?.startsWith("@@") || lines[index + 1] === "+++ /dev/null\n")
  );
}

/**
 * Text without a mark after a hunk may be prose, context, or new lines that lack their "+". Unless
 * it is clearly prose it is read as context, so that the file decides between the other two.
 */
function isProse(hunk: Hunk, line: string, isApart: boolean, isCounted: boolean): boolean {
  if (hunk.changes.length === 0) return false;
  if (hunk.isComplete && isCounted) return true;
  return (isApart || hunk.isComplete) && (!hunk.endsInAddition || SENTENCE.test(line));
}

import { Hunk, invalidPatch, parseRanges } from "./file-patch.ts";

const NEXT_PART = /^(?:@@|diff -|Index: |Binary files .* differ\n|(?:From|commit) [\da-f]{40})/;
const MAIL_SIGNATURE = "-- \n";

/**
 * Reads the hunk whose header is at `index`. Models miscount, so its extent is taken from the
 * lines themselves, and the header's counts only settle what the lines leave open.
 */
export function parseUnifiedHunk(
  lines: readonly string[],
  index: number,
  isFenced: boolean,
): { hunk: Hunk; end: number } {
  const ranges = parseRanges(lines[index] as string);
  const hunk = new Hunk();
  hunk.statedIndex = ranges?.index;
  const isComplete = (): boolean =>
    hunk.before.length === ranges?.oldCount && hunk.after.length === ranges.newCount;

  let limit = index + 1;
  while (limit < lines.length && !startsNextPart(lines, limit, isFenced)) limit++;
  const body = lines.slice(index + 1, limit);
  const lastChange = body.findLastIndex((line) => /^[-+]/.test(line));
  const lastMarked = body.findLastIndex((line) => line !== "\n");
  // How many lines each side had when it was said to end without a line break.
  const unterminated = { before: -1, after: -1 };
  let read = 0;
  for (; read <= lastMarked; read++) {
    const line = body[read] as string;
    if (line.startsWith("\\ ")) {
      if (!body[read - 1]?.startsWith("+")) unterminated.before = hunk.before.length;
      if (!body[read - 1]?.startsWith("-")) unterminated.after = hunk.after.length;
    } else if (read <= lastChange) {
      if (line === MAIL_SIGNATURE && read === lastChange && isComplete()) break;
      hunk.read(line);
    } else if (line.startsWith(" ") || (line === "\n" && body[read + 1]?.match(/^[ \n]/))) {
      if (line.trim() === "" && isComplete()) break;
      hunk.read(line);
    } else {
      break;
    }
  }

  const missingAdded = ranges
    ? ranges.newCount - hunk.after.length - Math.max(0, ranges.oldCount - hunk.before.length)
    : 0;
  if (missingAdded > 0 && read === lastChange + 1 && isUnmarkedText(body, read, missingAdded)) {
    const suggestion = 'Start each new line with "+", or correct the counts in the "@@" line.';
    throw invalidPatch(index + 1 + read, 'seems to lack its "+"', suggestion);
  }
  hunk.mayBeCutShort = limit === lines.length && lastChange === lastMarked && missingAdded > 0;
  if (hunk.mayBeCutShort && body[lastChange]?.startsWith("-")) {
    const problem = "announces new lines that never come, so the patch may be cut short";
    throw invalidPatch(index, problem, 'Send it whole, or correct the counts in the "@@" line.');
  }
  markEndOfFile(hunk, unterminated);
  return { hunk, end: index + 1 + read };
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

/** Whether text stands where the `count` lines that are still owed should be. */
function isUnmarkedText(body: readonly string[], start: number, count: number): boolean {
  return body.slice(start, start + count).some((line) => line.trim() !== "");
}

/** Heeds "\ No newline at end of file" only after a line that really is a side's last. */
function markEndOfFile(hunk: Hunk, unterminated: { before: number; after: number }): void {
  const last = hunk.changes.at(-1);
  const endsInContext = last !== undefined && last.oldEnd < hunk.before.length;
  for (const side of ["before", "after"] as const) {
    const lines = hunk[side];
    if (lines.length === 0 || unterminated[side] !== lines.length) continue;
    const isChanged =
      side === "before" ? last?.oldStart !== last?.oldEnd : last?.newStart !== last?.newEnd;
    hunk.atEnd = true;
    if (endsInContext || isChanged) lines.push((lines.pop() as string).slice(0, -1));
  }
}

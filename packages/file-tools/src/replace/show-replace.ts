import { REPEATED_TEXT } from "@toolrail/workspace/tools";
import { escapeControls } from "../walk/page.ts";
import { describeSkipped } from "../walk/skipped.ts";
import type { ReplaceResult } from "./replace-in-files-tool.ts";

// The reply stays under 4,000 characters, with room for the notices of a search.
const NOTES_CHARS = 900;
const FILES_CHARS = 1200;
const SAMPLES_CHARS = 1100;

export function showReplace(result: ReplaceResult, dryRun: boolean): string {
  const { count, files, samples, notes, skipped } = result;
  const leftOut = describeSkipped(skipped);
  const rows = files.map((file) => `${file.path}:${file.count}`);
  const shownRows = firstThatFit(rows, FILES_CHARS);
  const shownNotes = firstThatFit(notes, NOTES_CHARS);
  const examples = samples.flatMap(({ path, line, before, after }) =>
    dryRun ? [`${path}:${line}`, `-${before}`, `+${after}`] : `${path}:${line}:${after}`,
  );
  return [
    headline(result, dryRun),
    ...shownNotes,
    notes.length > shownNotes.length && `[${notes.length - shownNotes.length} more notes.]`,
    ...shownRows,
    rows.length > shownRows.length && `[${amount(rows.length - shownRows.length, "more file")}.]`,
    samples.length > 0 && (samples.length < count ? "Such as:" : "That is:"),
    ...firstThatFit(examples, SAMPLES_CHARS, dryRun ? 3 : 1),
    leftOut && `[${leftOut}]`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** Such as "1 file" and "2 matches". */
export function amount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : noun.endsWith("ch") ? "es" : "s"}`;
}

function headline({ repeated, count, files, samples }: ReplaceResult, dryRun: boolean): string {
  if (repeated) {
    return `${REPEATED_TEXT} To replace a second time, set or change \`expectedCount\`.`;
  }
  if (count === 0) return "No matches, so nothing was changed.";
  const found = `${amount(count, "match")} in ${amount(files.length, "file")}`;
  if (samples.length === 0) return `Nothing needed changing: the replacement equals the ${found}.`;
  return dryRun ? `Dry run: nothing was changed. Would replace ${found}.` : `Replaced ${found}.`;
}

/** As many whole groups of lines as fit. */
function firstThatFit(lines: readonly string[], maxChars: number, groupSize = 1): string[] {
  const shown: string[] = [];
  let room = maxChars;
  for (const line of lines) {
    const escaped = escapeControls(line);
    room -= escaped.length + 1;
    if (room < 0) break;
    shown.push(escaped);
  }
  return shown.slice(0, shown.length - (shown.length % groupSize));
}

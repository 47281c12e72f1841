import { diffLines, splitLines } from "@toolrail/codecs/diff";
import { ToolError } from "@toolrail/core";
import { hasNumberedLine } from "../read/line-numbers.ts";
import { FileLines } from "./file-lines.ts";
import { isBlank, listLines, MAX_PLACES_LISTED } from "./lines.ts";
import { nearestText } from "./nearest-text.ts";
import { reindent } from "./reindent.ts";
import type { Replacement } from "./text/narrow.ts";
import type { TextSearch } from "./text/text-search.ts";

/** Makes an edit that matches whole lines, whatever white space is around each. Gives a note. */
export async function applyLoosely(
  search: TextSearch,
  oldText: string,
  newText: string,
  subject: string,
  path: string,
): Promise<string> {
  const { draft, pacer } = search;
  const file = new FileLines(search);
  // A line break at the start of both belongs to the line before, which stays as it is.
  const skip = oldText.startsWith("\n") && newText.startsWith("\n") ? 1 : 0;
  const before = await splitLines(oldText.slice(skip), pacer);
  const starts = isBlank(oldText) ? [] : await file.find(before, { limit: MAX_PLACES_LISTED + 1 });
  const [at] = starts;
  if (at === undefined) throw await notFound(file, before, newText, subject, path);
  if (starts.length > 1) {
    const places = listLines(starts.map((start) => start + 1));
    throw new ToolError({
      code: "AMBIGUOUS_MATCH",
      message: `${subject} is not in ${path} as given, but is with other white space, at ${places}.`,
      suggestion: "Copy the text with its exact indentation, and enough lines to pick one place.",
    });
  }

  // Both sides end as the matched lines do, whether or not the edit took in the last line break.
  const endsInBreak = file.line(at + before.length - 1).endsWith(draft.lineBreak);
  const complete = (side: string): Promise<string[]> => {
    const lines = side.slice(skip);
    if (!oldText.endsWith("\n")) return splitLines(endsInBreak ? `${lines}\n` : lines, pacer);
    return splitLines(endsInBreak ? lines : lines.replace(/\n$/, ""), pacer);
  };
  const after = await complete(newText);
  const changes = await diffLines(await complete(oldText), after, pacer);
  const fitted = await reindent({ before, after, changes }, file, at);
  if (!fitted) throw await notFound(file, before, newText, subject, path);
  const replacements: Replacement[] = [];
  for (const change of changes) replacements.push(await file.replacement(at, change, fitted));
  await draft.replace(replacements);
  return `${subject} matched line ${at + 1} only with other white space, so the file's own indentation was used.`;
}

async function notFound(
  file: FileLines,
  wanted: readonly string[],
  newText: string,
  subject: string,
  path: string,
): Promise<ToolError> {
  const after = await splitLines(newText, file.pacer);
  const [done] = isBlank(newText) ? [] : await file.find(after, { limit: 1 });
  const hint = done === undefined ? "" : ` newText is already at line ${done + 1}.`;
  const without = hasNumberedLine(wanted[0] ?? "") ? ", without line numbers" : "";
  return new ToolError({
    code: "NO_MATCH",
    message: `${subject} is not in ${path}.${hint}${await nearestText(file, wanted)}`,
    suggestion: `Copy the text exactly as the file has it now${without}. Nothing was changed.`,
  });
}

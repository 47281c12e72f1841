import { findIndex } from "@toolrail/codecs/diff";
import type { FileLines } from "../edit/file-lines.ts";
import { indentOf, isBlank } from "../edit/lines.ts";

/** Comments, brackets and C++'s labels do not end a block, however little they are indented. */
const NEUTRAL = /^\s*(?:[#{/*)\]}>]|(?:public|protected|private)\b.*:\s*$)/;
const COMMENT = /^\s*(?:#|\/[/*]|\*)/;
const SECTION = /^\[.+\]\s*$/;

/**
 * The line that follows the block of code, the `[section]` or the Markdown section that starts at
 * `start`: most often, the first of the next one. Undefined if none starts there.
 */
export async function blockEnd(
  file: FileLines,
  start: number,
  isMarkdown: boolean,
): Promise<number | undefined> {
  const find = (test: (line: string) => boolean): Promise<number> =>
    findIndex(start + 1, file.length, file.pacer, (index) => test(file.line(index)));
  const opener = file.line(start);
  if (isMarkdown) {
    const level = headingLevel(opener);
    if (level === Infinity) return undefined;
    let isFenced = false;
    return find((line) => {
      if (line.startsWith("```")) isFenced = !isFenced;
      return !isFenced && headingLevel(line) <= level;
    });
  }
  if (SECTION.test(opener)) return find((line) => line.startsWith("["));
  if (COMMENT.test(opener)) return undefined;

  const depth = indentOf(opener).length;
  const isDeeper = (line: string): boolean => indentOf(line).length > depth;
  const counts = (line: string): boolean => !isBlank(line) && !NEUTRAL.test(line);
  const isOpened = /[:{([]$/.test(opener.trimEnd()) || isDeeper(file.line(await find(counts)));
  return isOpened ? find((line) => counts(line) && !isDeeper(line)) : undefined;
}

function headingLevel(line: string): number {
  return /^#{1,6}(?= )/.exec(line)?.[0].length ?? Infinity;
}

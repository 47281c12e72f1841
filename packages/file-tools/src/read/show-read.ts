import { guessNotice } from "@toolrail/codecs/text";
import { toBuffer } from "@toolrail/core";
import { shortHash } from "@toolrail/workspace/tools";
import { asShown, withoutNumbers } from "./line-numbers.ts";
import { holdsBytes, type NextRead, type ReadRange, type ReadResult } from "./read-result.ts";
import { advance, countLines, firstPage } from "./text-position.ts";

/** Room for a closing line's numbers to differ from those it was measured with. */
const SLACK_CHARS = 32;
/** No closing line is longer. */
const CLOSING_CHARS = 1000;

/** As much of a read as a model is shown. */
interface Page {
  /** Text, or the base64 of bytes. */
  content: string;
  /** Present when the file goes on after it. */
  next: NextRead | undefined;
}

/**
 * A read as a model sees it: a page, a line break and one closing line in brackets. That line is
 * always there, so it is never mistaken for content, nor content for it.
 */
export function showRead(
  result: ReadResult,
  range: ReadRange,
  maxChars: number,
): Page & { text: string } {
  const page = pageOf(result, range, maxChars);
  return { ...page, text: `${asShown(result, page.content)}\n${closingLine(result, range, page)}` };
}

/** The page that fits in `maxChars` together with its closing line. */
export function pageOf(result: ReadResult, range: ReadRange, maxChars: number): Page {
  const { content, next } = result;
  // Base64 is longer than its bytes, so those past `maxChars` cannot be shown.
  const all =
    typeof content === "string"
      ? content
      : toBuffer(content).subarray(0, maxChars).toString("base64");
  const whole = { content: all, next };
  const length = all.length < maxChars ? asShown(result, all).length : all.length;
  if (length + CLOSING_CHARS < maxChars) return whole;
  if (length < maxChars && length + closingLine(result, range, whole).length < maxChars)
    return whole;

  const longest = cutPage(result, range, all, Math.min(maxChars, all.length - 1));
  const room = maxChars - closingLine(result, range, longest).length - SLACK_CHARS;
  return cutPage(result, range, all, room);
}

function cutPage(
  result: ReadResult,
  { tail, column }: ReadRange,
  all: string,
  maxChars: number,
): Page {
  const { offset } = result;
  if (holdsBytes(result)) {
    const groups = Math.max(0, Math.floor(maxChars / 4));
    return { content: all.slice(0, groups * 4), next: { offset: (offset ?? 0) + groups * 3 } };
  }
  const content = result.numbered
    ? withoutNumbers(firstPage(asShown(result, all.slice(0, maxChars + 1)), maxChars))
    : firstPage(all, maxChars);
  return { content, next: advance({ offset, tail, column }, content) };
}

function closingLine(result: ReadResult, range: ReadRange, page: Page): string {
  const { encoding, encodingGuessed, hash } = result;
  const notes = [holdsBytes(result) ? bytesExtent(result, page) : linesExtent(result, range, page)];
  if (page.next) notes.push(`Continue with ${argumentsFor(page.next, result)}.`);
  if (encodingGuessed) notes.push(guessNotice(encoding));
  if (page.content.includes("\uFFFD"))
    notes.push(`"\uFFFD" may stand for bytes that are not ${encoding}.`);
  if (hash) notes.push(`Hash: ${shortHash(hash)}`);
  return `[${notes.join(" ")}]`;
}

/** Text goes on at a `line`, since search, diffs and errors count from 1 too. */
function argumentsFor({ offset, ...rest }: NextRead, result: ReadResult): string {
  const start = offset === undefined ? {} : holdsBytes(result) ? { offset } : { line: offset + 1 };
  return Object.entries({ ...start, ...rest })
    .map(([name, value]) => `\`${name}\` ${value}`)
    .join(" and ");
}

function bytesExtent({ offset, size }: ReadResult, { content }: Page): string {
  return `Base64 of ${Buffer.byteLength(content, "base64")} bytes from offset ${offset}, of ${size}.`;
}

function linesExtent(
  { offset }: ReadResult,
  { column }: ReadRange,
  { content, next }: Page,
): string {
  if (offset === 0 && !column && !next) return content === "" ? "Empty file." : "Whole file.";
  if (content === "" && !next)
    return column ? "End of the file." : `The file ends after line ${offset}.`;
  const count = Math.max(1, countLines(content));
  const lines =
    offset === undefined
      ? `${count} of the last lines`
      : count === 1
        ? `Line ${offset + 1}`
        : `Lines ${offset + 1} to ${offset + count}`;
  const from = column ? `, from column ${column}` : "";
  return `${lines}${from}${next ? "" : ", to the end of the file"}.`;
}

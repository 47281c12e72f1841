import { toBuffer } from "@toolrail/core";
import { holdsBytes, type NextRead, type ReadRange, type ReadResult } from "./read-result.ts";
import { advance, countLines, firstPage } from "./text-position.ts";

/** Room for a closing line's numbers to differ from those it was measured with. */
const SLACK_CHARS = 32;

export interface ShownRead {
  /** The content, then a line break and one closing line in brackets. */
  text: string;
  /** Where the text stops, if that is short of the result's content. */
  cutAt?: NextRead;
}

interface Page {
  content: string;
  next: NextRead | undefined;
}

/**
 * A read as a model sees it, within `maxChars`. The closing line is always there, so it is never
 * mistaken for content, nor content for it.
 */
export function showRead(result: ReadResult, range: ReadRange, maxChars: number): ShownRead {
  const { content, next } = result;
  const all = typeof content === "string" ? content : toBuffer(content).toString("base64");
  const show = (page: Page): string => `${page.content}\n${closingLine(result, range, page)}`;
  if (all.length < maxChars) {
    const text = show({ content: all, next });
    if (text.length <= maxChars) return { text };
  }

  const longest = cutPage(result, range, all, Math.min(maxChars, all.length - 1));
  const page = cutPage(
    result,
    range,
    all,
    maxChars - closingLine(result, range, longest).length - SLACK_CHARS,
  );
  return { text: show(page), cutAt: page.next };
}

export function guessNotice(encoding: string): string {
  return `Read as ${encoding}, a guess: set \`encoding\` if it looks wrong.`;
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
  const content = firstPage(all, maxChars);
  return { content, next: advance({ offset, tail, column }, content) };
}

function closingLine(result: ReadResult, range: ReadRange, page: Page): string {
  const { encoding, encodingGuessed, hash } = result;
  const notes = [holdsBytes(result) ? bytesExtent(result, page) : linesExtent(result, range, page)];
  if (page.next) {
    const settings = Object.entries(page.next).map(([name, value]) => `\`${name}\` ${value}`);
    notes.push(`Continue with ${settings.join(" and ")}.`);
  }
  if (encodingGuessed) notes.push(guessNotice(encoding));
  else if (encoding !== "utf-8" && !holdsBytes(result)) notes.push(`Read as ${encoding}.`);
  if (page.content.includes("\uFFFD"))
    notes.push(`"\uFFFD" may stand for bytes that are not ${encoding}.`);
  if (hash) notes.push(`Hash: ${hash}`);
  return `[${notes.join(" ")}]`;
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

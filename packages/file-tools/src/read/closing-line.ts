import { FileToolError } from "@toolrail/validators";

const LINES = String.raw`(?:Line \d+|Lines \d+ to \d+|\d+ of the last lines)(?:, from column \d+)?`;

/** How the closing lines of show-read.ts start, then those of other texts that were cut. */
const OPENINGS = [
  String.raw`(?:Whole file|Empty file|End of the file|The file ends after line \d+)\.`,
  String.raw`${LINES}(?:, to the end of the file\.|\. (?:Continue with|Hash:))`,
  String.raw`Base64 of \d+ bytes from offset \d+, of \d+\.`,
  String.raw`Cut short: the whole has \d+ characters\.`,
  String.raw`No room for the last \d+ of the `,
];
const CLOSING_LINE = new RegExp(String.raw`^\[(?:${OPENINGS.join("|")}).*\]$`);

/** Room for a closing line and the notices after it. */
const ENDING_CHARS = 8192;

/**
 * ```ts
 * closingLineAtEnd("one\ntwo\n[Whole file. Hash: 9f86…]"); // "[Whole file. Hash: 9f86…]"
 * ```
 * The line that a read's text ends with, where it has been copied along with the content. Only
 * notices, which are in brackets too, may follow it.
 */
export function closingLineAtEnd(text: string): string | undefined {
  const ending = text.trimEnd().slice(-ENDING_CHARS);
  if (!ending.endsWith("]")) return undefined;
  for (const line of ending
    .split("\n")
    .reverse()
    .map((each) => each.trim())) {
    if (CLOSING_LINE.test(line)) return line;
    if (!/^(?:\[.*\])?$/.test(line)) break;
  }
  return undefined;
}

/** The closing lines anywhere in `text` that give the start of a hash, and so tell which file they came from. */
export function closingLinesWithHash(text: string): { line: string; hash: string }[] {
  if (!text.includes(" Hash: ")) return [];
  return Array.from(text.matchAll(/^\[.{0,400} Hash: ([\da-f]{12,64})\]$/gm))
    .filter(([line]) => CLOSING_LINE.test(line))
    .map(([line, hash = ""]) => ({ line, hash }));
}

export function closingLineError(
  path: string,
  line: string,
  toKeepIt = "To store it, use write_file with force.",
): FileToolError {
  return new FileToolError({
    code: "SUSPECT_CONTENT",
    message: `The line ${JSON.stringify(line.slice(0, 200))} closes the reply to a read, and is no part of ${path}.`,
    suggestion: `Leave it out, with any notices after it. ${toKeepIt}`,
    path,
  });
}

export function lineNumbersError(
  path: string,
  toKeepThem = "To store them, use write_file with force.",
): FileToolError {
  return new FileToolError({
    code: "SUSPECT_CONTENT",
    message: `The text's lines start with numbers, as in "12| ". A numbered read shows those, but they are no part of ${path}.`,
    suggestion: `Leave them out. ${toKeepThem}`,
    path,
  });
}

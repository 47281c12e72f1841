import { Byte } from "./byte.ts";
import { MAX_WINDOW_BYTES } from "./json-errors.ts";
import type { ScanWindow } from "./scan-window.ts";

// Comments and trailing commas are overwritten with spaces in the scanner's window. So whoever
// copies a value from there gets standard JSON, and standard JSON costs no extra pass.

/** How far behind a comma its closing bracket may stand. The rest of the window is for a comment. */
const COMMA_REACH_BYTES = MAX_WINDOW_BYTES / 2;

/** Blanks the comment that starts at `at`. One that the window cuts short is left for later. */
export function blankComment(
  window: ScanWindow,
  at: number,
  isLast: boolean,
): "blanked" | "unfinished" | "none" {
  if (window.bytes[at] !== Byte.Slash) return "none";
  const text = window.bytes.subarray(at, window.end);
  if (text.length === 1) return isLast ? "none" : "unfinished";
  let length = 2;
  if (text[1] === Byte.Star) {
    length += text.indexOf("*/", 2);
    if (length < 2) return "unfinished";
  } else if (text[1] === Byte.Slash) {
    while (length < text.length && !isLineBreak(text[length])) length++;
    if (length === text.length && !isLast) return "unfinished";
  } else return "none";

  for (let index = 0; index < length; index++) {
    if (!isLineBreak(text[index])) text[index] = Byte.Space;
  }
  return "blanked";
}

/** The comma that only white space separates from `at`, if there is one. */
export function commaBefore({ bytes }: ScanWindow, at: number): number | undefined {
  const limit = Math.max(0, at - COMMA_REACH_BYTES);
  let before = at - 1;
  while (before > limit && (bytes[before] as number) <= Byte.Space) before--;
  return bytes[before] === Byte.Comma ? before : undefined;
}

function isLineBreak(byte: number | undefined): boolean {
  return byte === Byte.LineFeed || byte === Byte.CarriageReturn;
}

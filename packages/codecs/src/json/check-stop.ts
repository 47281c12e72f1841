import { Byte } from "./byte.ts";
import { skipEscapedText } from "./escaped-text.ts";
import { tooDeep, truncated, unexpected } from "./json-errors.ts";
import type { ScanWindow } from "./scan-window.ts";

/** What the scanner takes next. */
export enum Next {
  FirstOrClose,
  Key,
  Colon,
  Value,
  RestOfString,
  EndOfValue,
  CommaOrClose,
}

const FIRST_BYTES = '{["-0123456789';
const UNFINISHED_ESCAPE = /^\\(?:u[\da-fA-F]{0,3})?$/;
const UNFINISHED_NUMBER = /^[-\d][-+.\deE]*$/;
const WORDS = ["true", "false", "null", "NaN", "Infinity", "-Infinity"];

export interface Stop {
  at: number;
  next: Next;
  /** The bracket that closes the innermost container, or 0 outside of all. */
  closer: number | undefined;
  isLast: boolean;
}

/** Throws the fault that the scanner stopped at, unless it only ran out of bytes and more follow. */
export function checkStop(window: ScanWindow, { at, next, closer, isLast }: Stop): void {
  const isInKey = next === Next.Key && window.bytes[at] === Byte.Quote;
  const isInString = isInKey || next === Next.RestOfString;
  const fault = isInKey ? skipEscapedText(window.view, at + 1) : at;
  const rest = fault === window.end ? "" : window.bytes.toString("utf8", fault, window.end);
  const isUnfinished = isInString
    ? UNFINISHED_ESCAPE.test(rest)
    : next === Next.Value && isUnfinishedScalar(rest);

  if (rest === "" || isUnfinished) {
    if (!isLast) return;
    const place = window.placeOf(window.end);
    if (isInString) throw truncated(place, "a string");
    if (closer) throw truncated(place, closer === Byte.CloseBrace ? "an object" : "an array");
    if (rest === "") return;
  }

  const place = window.placeOf(fault);
  if (isInString)
    throw unexpected(place, rest[0] === "\\" ? "a valid escape" : "a closing quote", rest);
  if (next === Next.Value && /^[[{]/.test(rest)) throw tooDeep(place);
  throw unexpected(place, expectation(next, closer), rest);
}

/** False only where the scanner is sure to find a fault. */
export function mayStartDocument({ bytes, end, view }: ScanWindow, at: number): boolean {
  if (FIRST_BYTES.includes(String.fromCharCode(view.getUint8(at)))) return true;
  const start = bytes.toString("latin1", at, Math.min(at + 4, end));
  return [...WORDS, "\xef\xbb\xbf"].some((word) => word.startsWith(start.slice(0, word.length)));
}

function isUnfinishedScalar(text: string): boolean {
  return UNFINISHED_NUMBER.test(text) || WORDS.some((word) => word.startsWith(text));
}

function expectation(next: Next, closer: number | undefined): string {
  if (next === Next.Key) return "a key in double quotes";
  if (next === Next.Colon) return '":"';
  if (next === Next.CommaOrClose) return closer === Byte.CloseBrace ? '"," or "}"' : '"," or "]"';
  return "a value";
}

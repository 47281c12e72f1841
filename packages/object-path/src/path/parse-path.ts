import { TextCursor } from "./text-cursor.ts";

/** A key, or an index that counts from the end when it is negative. */
export type PathSegment = string | number;
/** A path as it is written, or its segments. */
export type Path = string | readonly PathSegment[];

/** `[]`, `[*]` or `.*`: every element or member. */
export interface Wildcard {
  readonly type: "wildcard";
}

/** `[start:end:step]`, as in Python. */
export interface Slice {
  readonly type: "slice";
  readonly start: number | undefined;
  readonly end: number | undefined;
  readonly step: number;
}

/** A segment of a path that may name many values. */
export type PatternSegment = PathSegment | Wildcard | Slice;

/** What a key may hold without quotes. The punctuation of jq's and JSONPath's operators is out. */
export const BARE_KEY = String.raw`[^\s\0-\x1f.[\]'"\\|,*?(){}=<>]+`;

const BARE = new RegExp(BARE_KEY, "y");
const INDEX = /-?(?:0|[1-9]\d*)/y;
const SLICE = /(?:-?\d{1,15})?\s*(?::\s*(?:-?\d{1,15}\s*)?){1,2}/y;
const WILDCARD = /\*|(?=\])/y;
const SPACE = /\s*/y;
const ESCAPE = /\\(?:["\\/bfnrt']|u[\da-fA-F]{4})/y;
const SYNTAX = 'Write .key, [0], [-1] or ["any key"], or . for the whole.';

/**
 * ```ts
 * parsePath(".items[-1]['content.type']"); // ["items", -1, "content.type"]
 * ```
 * The leading dot is optional, and `.` alone is the whole value.
 */
export function parsePath(path: string): PathSegment[] {
  const suggestion = `${SYNTAX} Here a path names one value: it has no wildcards, slices or filters.`;
  return segmentsOf(new TextCursor(path, "path", suggestion), false) as PathSegment[];
}

/** Like `parsePath`, but takes wildcards and slices too. */
export function parsePattern(path: string): PatternSegment[] {
  const suggestion = `${SYNTAX} [] gives every element, and [1:3] some. For filters and .., use object_query.`;
  return segmentsOf(new TextCursor(path, "path", suggestion), true);
}

/** Whether a path has a wildcard or a slice, and so gives any number of values. */
export function namesManyValues(path: Path): boolean {
  return typeof path === "string" && parsePattern(path).some((each) => typeof each === "object");
}

function segmentsOf(cursor: TextCursor, allowsMany: boolean): PatternSegment[] {
  if (cursor.text === ".") return [];
  const segments: PatternSegment[] = [];
  do {
    const mayBeKey = cursor.skip(".") || cursor.at === 0;
    if (cursor.skip("[")) segments.push(bracketed(cursor, allowsMany));
    else if (!mayBeKey) cursor.fail('"." or "["');
    else if (allowsMany && cursor.skip("*")) segments.push({ type: "wildcard" });
    else segments.push(quoted(cursor) ?? cursor.match(BARE) ?? cursor.fail("a key"));
  } while (!cursor.isAtEnd);
  return segments;
}

function bracketed(cursor: TextCursor, allowsMany: boolean): PatternSegment {
  cursor.match(SPACE);
  const segment = quoted(cursor) ?? (allowsMany ? many(cursor) : undefined) ?? index(cursor);
  cursor.match(SPACE);
  return cursor.skip("]") ? segment : cursor.fail('"]"');
}

function many(cursor: TextCursor): Wildcard | Slice | undefined {
  if (cursor.match(WILDCARD) !== undefined) return { type: "wildcard" };
  const bounds = cursor.match(SLICE)?.split(":");
  if (!bounds) return undefined;
  const [start, end, step = 1] = bounds.map((bound) => (bound.trim() ? Number(bound) : undefined));
  return { type: "slice", start, end, step };
}

function index(cursor: TextCursor): PathSegment {
  const digits = cursor.match(INDEX) ?? cursor.fail("an index or a key in quotes");
  // No array is that long, but an object may have such a key.
  return Number.isSafeInteger(Number(digits)) ? Number(digits) || 0 : digits;
}

function quoted(cursor: TextCursor): string | undefined {
  const quote = cursor.text[cursor.at];
  if (quote !== '"' && quote !== "'") return undefined;
  cursor.at++;
  let key = "";
  while (!cursor.skip(quote)) {
    const character = cursor.text[cursor.at] ?? cursor.fail(`a closing ${quote}`);
    key += character === "\\" ? escaped(cursor) : cursor.text[cursor.at++];
  }
  return key;
}

function escaped(cursor: TextCursor): string {
  const sequence = cursor.match(ESCAPE) ?? cursor.fail("an escape of JSON's");
  return sequence === "\\'" ? "'" : JSON.parse(`"${sequence}"`);
}

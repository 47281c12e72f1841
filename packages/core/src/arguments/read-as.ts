import { isRecord } from "../schema/input-schema.ts";
import type { Expected } from "./expected.ts";

/** JSON's spelling of a number, so not "007", "0x10" or "1,000". */
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d{1,2})?$/i;
/** A JavaScript number keeps this many digits of any decimal. */
const EXACT_DIGITS = 15;
const STARTS_AS_JSON = /^\s*[[{]/;

/** The one way to read a value that is not of the expected type, or `undefined`. */
export function readAs(
  expected: Expected,
  value: unknown,
  options: { numbersAsText: boolean },
): unknown {
  const alone = convert(expected, value, options.numbersAsText);
  if (!couldBeItem(value) || !expected.takes([])) return alone;

  const items = expected.item(0);
  const item = items.takes(value) ? value : convert(items, value, options.numbersAsText);
  if (alone === undefined) return item === undefined ? undefined : [item];
  // Where a number or a list of strings may stand, "5" is 5 or ["5"].
  return item === undefined || item === alone || typeof alone === "object" ? alone : undefined;
}

/** The list or object that `text` spells, unless parsing would change one of its integers. */
export function parseJsonText(text: string): unknown {
  if (!STARTS_AS_JSON.test(text)) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return /\d{16}/.test(text) && holdsRoundedInteger(value) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** A null or an empty string: how a model that must fill every field leaves one out. */
export function isBlank(value: unknown): boolean {
  return value === null || value === "";
}

function convert(expected: Expected, value: unknown, numbersAsText: boolean): unknown {
  let readings: unknown[] = [];
  if (typeof value === "string") readings = readingsOfText(value, expected.words);
  // 1.10 arrives as 1.1, and a long id has been rounded.
  else if (numbersAsText && Number.isSafeInteger(value)) readings = [String(value)];
  const fitting = readings.filter((reading) => reading !== undefined && expected.takes(reading));
  return fitting.length === 1 ? fitting[0] : undefined;
}

function readingsOfText(text: string, words: readonly string[]): unknown[] {
  if (STARTS_AS_JSON.test(text)) return [parseJsonText(text)];
  const word = text.trim().toLowerCase();
  return [
    word === "true" || word === "false" ? word === "true" : exactNumber(word),
    ...words.filter((listed) => listed.toLowerCase() === word),
  ];
}

function exactNumber(text: string): number | undefined {
  if (text.length > 2 * EXACT_DIGITS || !NUMBER.test(text)) return undefined;
  const number = Number(text);
  const digits = text.replace(/e.*|\D/g, "").replace(/^0+|0+$/g, "");
  const isExact = digits.length <= EXACT_DIGITS || String(number) === text;
  return isExact && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}

/** "a, b" and "['a', 'b']" are more likely lists, badly spelt, than one item. */
function couldBeItem(value: unknown): boolean {
  if (typeof value !== "string") return value !== null && !Array.isArray(value);
  if (STARTS_AS_JSON.test(value)) return isRecord(parseJsonText(value));
  return value !== "" && !/[,\n]/.test(value);
}

function holdsRoundedInteger(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === "object" && Object.values(value ?? {}).some(holdsRoundedInteger);
}

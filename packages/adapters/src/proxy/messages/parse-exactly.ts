import { parseJson } from "@toolrail/codecs/json";
import { NumberLiteral } from "@toolrail/core";

/** What every number above 2^53 has: sixteen digits before its point, or an exponent above zero. */
const LARGE_NUMBER = /[:,[]\s*-?(?:\d{16}|[\d.]+[eE]\+?\d+\s*[,\]}])/;
/** A double holds any decimal of this many digits. */
const SAFE_DIGITS = 15;

/**
 * Like `JSON.parse`, for an object. Above 2^53 an integer becomes a BigInt, and any other number
 * that a double would change becomes a `NumberLiteral`.
 */
export function parseExactly(json: string): unknown {
  const value: unknown = JSON.parse(json);
  return LARGE_NUMBER.test(json) ? plain(parseJson(json, { exact: true })) : value;
}

function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  if (value instanceof Map) {
    return Object.fromEntries(Array.from(value, ([key, member]) => [key, plain(member)]));
  }
  return value instanceof NumberLiteral && fitsDouble(value.text) ? Number(value.text) : value;
}

function fitsDouble(text: string): boolean {
  const number = Number(text);
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER || `${number}` === text) return true;
  return Number.isFinite(number) && text.replace(/e.*|\D/gi, "").length <= SAFE_DIGITS;
}

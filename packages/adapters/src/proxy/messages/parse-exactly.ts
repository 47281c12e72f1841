import { parseJson } from "@toolrail/codecs/json";
import { NumberLiteral } from "@toolrail/core";

/** What every number that a double would change has: sixteen digits, or a large exponent. */
const LONG_NUMBER = /[:,[]\s*-?(?:[\d.]{16}|[\d.]+[eE](?:\+?\d+|-\d{3,})\s*[,\]}])/;
/** A double holds any decimal of this many digits. */
const SAFE_DIGITS = 15;

/**
 * Like `JSON.parse`, for an object. Above 2^53 an integer becomes a BigInt, and any other number
 * that a double would change becomes a `NumberLiteral`.
 */
export function parseExactly(json: string): unknown {
  const value: unknown = JSON.parse(json);
  return LONG_NUMBER.test(json) ? plain(parseJson(json, { exact: true })) : value;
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
  const digits = text.replace(/e.*|\D/gi, "").replace(/^0+/, "");
  if (`${number}` === text || digits === "") return true;
  const isInRange = Number.isFinite(number) && number !== 0;
  return isInRange && !/[1-9]/.test(digits.slice(SAFE_DIGITS));
}

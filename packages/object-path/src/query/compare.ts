import { compareNumbers, isNumber, rounded } from "@toolrail/codecs/json";
import { NumberLiteral } from "@toolrail/core";
import type { Comparison } from "./syntax.ts";

/** Two decimals this short are equal, or in order, exactly when their doubles are. */
const MAX_PLAIN_CHARS = 15;

/** How values compare in a filter. `undefined` is the absence of a value, and equals only itself. */
export const COMPARISONS: Record<Comparison, (left: unknown, right: unknown) => boolean> = {
  "==": isEqual,
  "!=": (left, right) => !isEqual(left, right),
  "<": isLess,
  ">": (left, right) => isLess(right, left),
  "<=": (left, right) => isLess(left, right) || isEqual(left, right),
  ">=": (left, right) => isLess(right, left) || isEqual(left, right),
};

/** A plain number where that compares exactly, which is quicker. */
export function numberOf(text: string): number | NumberLiteral {
  const isPlain = text.length <= MAX_PLAIN_CHARS && !/e/i.test(text);
  return isPlain ? Number(text) : new NumberLiteral(text);
}

/** For values as `parseJson` gives them with `exact`. */
export function isEqual(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (Array.isArray(left)) {
    if (!Array.isArray(right) || left.length !== right.length) return false;
    return left.every((element, index) => isEqual(element, right[index]));
  }
  if (left instanceof Map) {
    if (!(right instanceof Map) || left.size !== right.size) return false;
    for (const [key, member] of left) if (!isEqual(member, right.get(key))) return false;
    return true;
  }
  return numberOrder(left, right) === 0;
}

function isLess(left: unknown, right: unknown): boolean {
  if (typeof left !== "string" || typeof right !== "string") return numberOrder(left, right) < 0;
  // JavaScript's own order is by UTF-16 unit, which puts 😀 before ￥.
  let at = 0;
  while (at < left.length && left.charCodeAt(at) === right.charCodeAt(at)) at++;
  return (left.codePointAt(at) ?? -1) < (right.codePointAt(at) ?? -1);
}

/** NaN where the two have no order. */
function numberOrder(left: unknown, right: unknown): number {
  if (!isNumber(left) || !isNumber(right)) return Number.NaN;
  const isUnordered = Number.isNaN(rounded(left)) || Number.isNaN(rounded(right));
  return isUnordered ? Number.NaN : compareNumbers(left, right);
}

import { NumberLiteral } from "@toolrail/core";
import { compareNumbers, isNumber, rounded } from "./exact-numbers.ts";

/** For values as `parseJson` gives them with `exact`. The order of keys does not count. */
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
  // Inside a container, NaN is a literal, and is the same as itself.
  if (left instanceof NumberLiteral && right instanceof NumberLiteral && left.text === right.text)
    return true;
  return numberOrder(left, right) === 0;
}

/** NaN where the two have no order. */
export function numberOrder(left: unknown, right: unknown): number {
  if (!isNumber(left) || !isNumber(right)) return Number.NaN;
  const isUnordered = Number.isNaN(rounded(left)) || Number.isNaN(rounded(right));
  return isUnordered ? Number.NaN : compareNumbers(left, right);
}

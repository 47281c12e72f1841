import { isEqual, numberOrder } from "@toolrail/codecs/json";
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

function isLess(left: unknown, right: unknown): boolean {
  if (typeof left !== "string" || typeof right !== "string") return numberOrder(left, right) < 0;
  // JavaScript's own order is by UTF-16 unit, which puts 😀 before ￥.
  let at = 0;
  while (at < left.length && left.charCodeAt(at) === right.charCodeAt(at)) at++;
  return (left.codePointAt(at) ?? -1) < (right.codePointAt(at) ?? -1);
}

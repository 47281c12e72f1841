import { isEqual, numberOrder } from "@toolrail/codecs/json";
import type { Comparison } from "./syntax.ts";

/** How values compare in a filter. `undefined` is the absence of a value, and equals only itself. */
export const COMPARISONS: Record<Comparison, (left: unknown, right: unknown) => boolean> = {
  "==": isEqual,
  "!=": (left, right) => !isEqual(left, right),
  "<": isLess,
  ">": (left, right) => isLess(right, left),
  "<=": (left, right) => isLess(left, right) || isEqual(left, right),
  ">=": (left, right) => isLess(right, left) || isEqual(left, right),
};

function isLess(left: unknown, right: unknown): boolean {
  if (typeof left !== "string" || typeof right !== "string") return numberOrder(left, right) < 0;
  // JavaScript's own order is by UTF-16 unit, which puts 😀 before ￥.
  let at = 0;
  while (at < left.length && left.charCodeAt(at) === right.charCodeAt(at)) at++;
  return (left.codePointAt(at) ?? -1) < (right.codePointAt(at) ?? -1);
}

import { NumberLiteral, toBuffer } from "@toolrail/core";
import { MAX_DEPTH, tooDeep } from "../limits.ts";
import { unwritable } from "./unwritable.ts";

/** Refuses keys that Python cannot hash, or would take for one another, as it does 1 and True. */
export function checkKeys(keys: Iterable<unknown>): void {
  const seen = new Set<string>();
  for (const key of keys) {
    if (typeof key === "string") continue;
    const identity = identityOf(key, 0);
    if (seen.has(identity)) {
      throw unwritable("two keys that Python counts as equal", "Give the keys one type.");
    }
    seen.add(identity);
  }
}

function identityOf(key: unknown, depth: number): string {
  if (depth > MAX_DEPTH) throw tooDeep();
  if (key === null || key === undefined) return "None";
  if (typeof key === "string") return JSON.stringify(key);
  if (typeof key === "boolean") return key ? "1" : "0";
  if (typeof key === "number" && Number.isInteger(key)) return String(BigInt(key));
  if (typeof key !== "object") return String(key);
  if (key instanceof NumberLiteral) {
    return /[.e]/i.test(key.text) ? identityOf(Number(key.text), depth) : key.text;
  }
  if (key instanceof Uint8Array) return `b${toBuffer(key).toString("hex")}`;
  if (key instanceof Date) return `d${key.getTime()}`;
  const identityOfPart = (part: unknown): string => identityOf(part, depth + 1);
  if (Array.isArray(key)) return `(${key.map(identityOfPart)})`;
  if (key instanceof Set) return `{${Array.from(key, identityOfPart).sort()}}`;
  throw unwritable(
    "an object as a key or in a Set, where Python allows no dict",
    "Use an array of the objects, or of [key, value] pairs.",
  );
}

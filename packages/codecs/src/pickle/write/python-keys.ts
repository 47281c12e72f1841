import { NumberLiteral, toBuffer } from "@toolrail/core";
import { MAX_DEPTH, tooDeep, tooMuch } from "../format/limits.ts";
import { unwritable } from "./unwritable.ts";

/** A key is compared in one go, and shared references can make a small tuple enormous. */
const MAX_KEY_CHARS = 100_000;

/**
 * Refuses a key that Python cannot hash, or would take for an earlier one, as it does 1 and True.
 * `earlier` remembers the keys of one dict or set. Strings need no check.
 */
export function checkKey(key: unknown, earlier: Set<string>): void {
  const identity = identityOf(key, 0, { chars: 0 });
  if (earlier.has(identity)) {
    throw unwritable("two keys that Python counts as equal", "Give the keys one type.");
  }
  earlier.add(identity);
}

function identityOf(key: unknown, depth: number, tally: { chars: number }): string {
  if (depth > MAX_DEPTH) throw tooDeep();
  if (key === null || key === undefined) return "None";
  if (typeof key === "string") return JSON.stringify(key);
  if (typeof key === "boolean") return key ? "1" : "0";
  if (typeof key === "number" && Number.isInteger(key)) return String(BigInt(key));
  if (typeof key !== "object") return String(key);
  if (key instanceof NumberLiteral) {
    return /[.e]/i.test(key.text) ? identityOf(Number(key.text), depth, tally) : key.text;
  }
  if (key instanceof Uint8Array) return `b${toBuffer(key).toString("hex")}`;
  if (key instanceof Date) return `d${key.getTime()}`;
  const identityOfPart = (part: unknown): string => {
    const { chars } = tally;
    const identity = identityOf(part, depth + 1, tally);
    tally.chars = chars + identity.length + 1;
    if (tally.chars > MAX_KEY_CHARS) throw tooMuch(MAX_KEY_CHARS, "characters in a compound key");
    return identity;
  };
  if (Array.isArray(key)) return `(${key.map(identityOfPart)})`;
  if (key instanceof Set) return `{${Array.from(key, identityOfPart).sort()}}`;
  throw unwritable(
    "an object as a key or in a Set, where Python allows no dict",
    "Use an array of the objects, or of [key, value] pairs.",
  );
}

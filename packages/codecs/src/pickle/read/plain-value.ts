import { NumberLiteral } from "@toolrail/core";
import { type Pausable, runAtOnce } from "../../json/pausable.ts";
import { setOwn } from "../../json/set-own.ts";

const VALUES_PER_PAUSE = 4096;

type Source = Map<unknown, unknown> | Set<unknown> | unknown[];

/**
 * ```ts
 * plainValue(new Map([["price", new NumberLiteral("1.0")]])); // { price: 1 }
 * ```
 * The everyday form of a value that was read with `exact`, or of a part of one.
 */
export function plainValue(exactValue: unknown): unknown {
  return runAtOnce(pausablePlainValue(exactValue));
}

/** `plainValue`, for `runPaced`. */
export function* pausablePlainValue(exactValue: unknown): Pausable<unknown> {
  const copies = new Map<Source, object>();

  function copy(value: unknown): unknown {
    if (value instanceof NumberLiteral) return Number(value.text);
    if (!(value instanceof Map || value instanceof Set || Array.isArray(value))) return value;
    const target = copies.get(value) ?? emptyCopy(value);
    copies.set(value, target);
    return target;
  }

  const result = copy(exactValue);
  let copied = 0;
  // This meets the copies that are begun on the way, too. Recursion would not do: a walk that
  // starts inside a cycle can be far deeper than the pickle.
  for (const [source, target] of copies) {
    for (const [key, member] of source.entries()) {
      if (Array.isArray(target)) target.push(copy(member));
      else if (target instanceof Set) target.add(copy(member));
      else if (target instanceof Map) target.set(copy(key), copy(member));
      else setOwn(target as Record<string, unknown>, key as string, copy(member));
      if (++copied % VALUES_PER_PAUSE === 0) yield;
    }
    if (++copied % VALUES_PER_PAUSE === 0) yield;
  }
  return result;
}

function emptyCopy(source: Source): object {
  if (Array.isArray(source)) return [];
  if (source instanceof Set) return new Set();
  return hasOnlyStringKeys(source) ? {} : new Map();
}

/** A plain object with the same entries, unless a key is not a string. */
export function toPlainDict(map: Map<unknown, unknown>): object {
  return hasOnlyStringKeys(map) ? Object.fromEntries(map) : map;
}

function hasOnlyStringKeys(map: Map<unknown, unknown>): boolean {
  for (const key of map.keys()) if (typeof key !== "string") return false;
  return true;
}

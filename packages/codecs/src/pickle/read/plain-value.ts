import { NumberLiteral } from "@toolrail/core";
import { setOwn } from "../../json/set-own.ts";

/**
 * ```ts
 * plainValue(new Map([["price", new NumberLiteral("1.0")]])); // { price: 1 }
 * ```
 * The everyday form of a value that was read with `exact`, or of a part of one.
 */
export function plainValue(exactValue: unknown): unknown {
  const copies = new Map<object, unknown>();
  // A queue, because a walk that starts inside a cycle can be far deeper than the pickle.
  const unfilled: (() => void)[] = [];

  function copy(value: unknown): unknown {
    if (value instanceof NumberLiteral) return Number(value.text);
    if (!(value instanceof Map || value instanceof Set || Array.isArray(value))) return value;
    if (!copies.has(value)) copies.set(value, startCopy(value));
    return copies.get(value);
  }

  function startCopy(source: Map<unknown, unknown> | Set<unknown> | unknown[]): object {
    if (Array.isArray(source)) return later<unknown[]>([], source, (list, item) => list.push(item));
    if (source instanceof Set) return later(new Set(), source, (set, item) => set.add(item));
    return hasOnlyStringKeys(source)
      ? later({}, source, (object, item, key) => setOwn(object, key as string, item))
      : later(new Map(), source, (map, item, key) => map.set(copy(key), item));
  }

  function later<Target>(
    target: Target,
    source: { forEach(visit: (item: unknown, key: unknown) => void): void },
    add: (target: Target, item: unknown, key: unknown) => unknown,
  ): Target {
    unfilled.push(() => source.forEach((item, key) => void add(target, copy(item), key)));
    return target;
  }

  const result = copy(exactValue);
  for (let fill = unfilled.pop(); fill; fill = unfilled.pop()) fill();
  return result;
}

/** A plain object with the same entries, unless a key is not a string. */
export function toPlainDict(map: Map<unknown, unknown>): object {
  return hasOnlyStringKeys(map) ? Object.fromEntries(map) : map;
}

function hasOnlyStringKeys(map: Map<unknown, unknown>): boolean {
  for (const key of map.keys()) if (typeof key !== "string") return false;
  return true;
}

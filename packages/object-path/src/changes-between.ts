import { isEqual } from "@toolrail/codecs/json";
import type { PathSegment } from "./path/parse-path.ts";

export interface Change {
  readonly path: readonly PathSegment[];
  /** `undefined` deletes. */
  readonly value: unknown;
}

/**
 * The changes that, in this order, turn one value into another and leave what they share alone.
 * Both are as `parseJson` gives them with `exact`.
 */
export function* changesBetween(
  old: unknown,
  value: unknown,
  path: readonly PathSegment[],
): Generator<Change, void> {
  if (old instanceof Map && value instanceof Map && [...old.keys()].some((key) => value.has(key))) {
    for (const key of new Set([...old.keys(), ...value.keys()])) {
      yield* changesBetween(old.get(key), value.get(key), [...path, key]);
    }
  } else if (Array.isArray(old) && Array.isArray(value)) yield* changesOfList(old, value, path);
  else if (!isEqual(old, value)) yield { path, value };
}

/** Elements that move would leave their comments to others, so then the list is replaced whole. */
function* changesOfList(
  old: unknown[],
  value: unknown[],
  path: readonly PathSegment[],
): Generator<Change, void> {
  const differs = old.findIndex((element, index) => !isEqual(element, value[index]));
  const first = differs < 0 ? old.length : differs;
  const removed = old.length - value.length;
  const isRestKept = (skipped: number, added: number): boolean =>
    isEqual(old.slice(first + skipped), value.slice(first + added));

  if (first === old.length && (first > 0 || removed === 0)) {
    for (let index = first; index < value.length; index++)
      yield { path: [...path, index], value: value[index] };
  } else if (removed > 0 && value.length > 0 && isRestKept(removed, 0)) {
    for (let count = 0; count < removed; count++)
      yield { path: [...path, first], value: undefined };
  } else if (removed === 0 && isRestKept(1, 1))
    yield* changesBetween(old[first], value[first], [...path, first]);
  else yield { path, value };
}

import { jsonPieces } from "@toolrail/codecs/json";
import { NumberLiteral, type OptionNames, refuseUnknownOptions } from "@toolrail/core";
import type { Path } from "./parse-path.ts";
import { type DeadEnd, MAX_KEYS_SHOWN, pathNotFound } from "./path-not-found.ts";
import { type PathStep, stepsOf } from "./path-steps.ts";

export interface GetPathOptions {
  /** What a missing path gives. */
  default?: unknown;
  /** When false, a missing path without a `default` gives null instead of an error. */
  strict?: boolean | undefined;
}

const OPTIONS: OptionNames<GetPathOptions> = { default: true, strict: true };

/**
 * ```ts
 * getPath({ items: [{ name: "a" }] }, ".items[-1].name"); // "a"
 * getPath({}, ".port", { default: 80 }); // 80
 * ```
 * Follows own properties, elements and the entries of Maps and Sets. A missing path throws an error
 * that lists the keys which do exist there. A stored null is a value like any other.
 */
export function getPath(root: unknown, path: Path, options?: GetPathOptions): unknown {
  if (options) refuseUnknownOptions("getPath", options, OPTIONS);
  const steps = stepsOf(path);
  let value = root;
  for (let level = 0; level < steps.length; level++) {
    const child = childOf(value, steps[level] as PathStep);
    if (child === undefined) {
      if (options?.default !== undefined) return options.default;
      if (options?.strict === false) return null;
      throw pathNotFound(
        steps.map((step) => step.segment),
        deadEnd(level, value),
      );
    }
    value = child;
  }
  return value;
}

function childOf(parent: unknown, step: PathStep): unknown {
  if (typeof parent !== "object" || parent === null) return undefined;
  const { key, index } = step;
  if (Array.isArray(parent)) return index === undefined ? undefined : parent.at(index);
  if (Object.hasOwn(parent, key) && !isLeaf(parent))
    return (parent as Record<string, unknown>)[key];
  if (parent instanceof Map) return entryOf(parent, step);
  return parent instanceof Set ? childOf([...parent], step) : undefined;
}

/** Objects whose properties are no part of the data. */
function isLeaf(value: object): boolean {
  return ArrayBuffer.isView(value) || value instanceof NumberLiteral;
}

/** A key that is no string, as Python's may be, is found by the text that it has in JSON. */
function entryOf(map: ReadonlyMap<unknown, unknown>, { segment, key }: PathStep): unknown {
  if (map.has(segment)) return map.get(segment);
  for (const [candidate, value] of map) {
    if (mayRead(candidate, key) && keyText(candidate) === key) return value;
  }
  return undefined;
}

/** Spares a dict of a million tuples the printing of each. */
function mayRead(candidate: unknown, key: string): boolean {
  if (!Array.isArray(candidate)) return true;
  return (
    key[0] === "[" && candidate.every((part) => typeof part !== "number" || key.includes(`${part}`))
  );
}

/** Only the start of an enormous key. */
function keyText(key: unknown): string {
  if (typeof key !== "object") return String(key);
  let json = "";
  for (json of jsonPieces(key, { forDisplay: true })) if (json !== "") break;
  return json.startsWith('"') ? JSON.parse(json) : json;
}

export function deadEnd(level: number, value: unknown): DeadEnd {
  const leaf = (kind: string): DeadEnd => ({ level, kind, size: 0, keys: [] });
  if (value === null) return leaf("null");
  if (value instanceof NumberLiteral || typeof value === "bigint") return leaf("number");
  if (typeof value !== "object") return leaf(typeof value);
  if (ArrayBuffer.isView(value)) return leaf("binary data");
  if (Array.isArray(value)) return { ...leaf("array"), size: value.length };
  if (value instanceof Set) return { ...leaf("array"), size: value.size };
  const keys: unknown[] = value instanceof Map ? [...value.keys()] : Object.keys(value);
  const shown = keys.slice(0, MAX_KEYS_SHOWN).map(keyText);
  return { level, kind: "object", size: keys.length, keys: shown };
}

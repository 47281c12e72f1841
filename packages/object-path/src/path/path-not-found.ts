import { ToolError } from "@toolrail/core";
import { formatPath } from "./format-path.ts";
import type { PatternSegment } from "./parse-path.ts";

export const MAX_KEYS_SHOWN = 50;
const MAX_KEY_CHARACTERS = 100;

/** What stands where a path breaks off. */
export interface DeadEnd {
  /** How many steps led there. */
  readonly level: number;
  readonly kind: string;
  /** How many keys or elements it has. */
  readonly size: number;
  /** The first `MAX_KEYS_SHOWN` of an object's keys. */
  readonly keys: readonly string[];
}

/** `line` is where the document starts, in an input that has several lines of them. */
export function pathNotFound(
  segments: readonly PatternSegment[],
  deadEnd: DeadEnd,
  line = 1,
): ToolError {
  const reached = deadEnd.level === 0 ? "the top" : formatPath(segments.slice(0, deadEnd.level));
  const document = line > 1 ? ` in the document on line ${line}` : "";
  return new ToolError({
    code: "PATH_NOT_FOUND",
    message: `There is no ${formatPath(segments)}${document}: at ${reached} is ${describe(deadEnd)}.`,
    suggestion:
      deadEnd.level === 0 && segments[0] === "$"
        ? "A path starts with a dot, not with $. For JSONPath, use object_query."
        : "Correct the path. If the value may be absent, give `default` or `strict`: false.",
  });
}

function describe({ kind, size, keys }: DeadEnd): string {
  if (kind === "null" || kind === "undefined" || kind === "binary data") return kind;
  if (kind !== "object" && kind !== "array") return `a ${kind}`;
  if (size === 0) return `an empty ${kind}`;
  if (kind === "array") return `an array with the indexes [0] to [${size - 1}]`;
  const shown = [...new Set(keys)].map(quote).join(", ");
  const more = size > keys.length ? ` and ${size - keys.length} more` : "";
  return `an object with the keys ${shown}${more}`;
}

function quote(key: string): string {
  const start = JSON.stringify(key.slice(0, MAX_KEY_CHARACTERS));
  return key.length > MAX_KEY_CHARACTERS ? `${start}…` : start;
}

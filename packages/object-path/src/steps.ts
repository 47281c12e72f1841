import { type Path, type PathSegment, parsePath } from "./parse-path.ts";

const MAX_CACHED_PATHS = 1000;
const MAX_CACHED_LENGTH = 1000;

/** A segment in both of its readings: `.0` and `[0]` each find an element, or the key "0". */
export interface Step {
  readonly segment: PathSegment;
  readonly key: string;
  readonly index: number | undefined;
}

const cache: Map<string, readonly Step[]> = new Map();

export function stepsOf(path: Path): readonly Step[] {
  if (typeof path !== "string") return path.map(toStep);
  let steps = cache.get(path);
  if (steps) return steps;
  steps = parsePath(path).map(toStep);
  if (cache.size === MAX_CACHED_PATHS) cache.clear();
  if (path.length <= MAX_CACHED_LENGTH) cache.set(path, steps);
  return steps;
}

function toStep(segment: PathSegment): Step {
  const key = String(segment);
  const number = Number(segment);
  const isIndex = Number.isSafeInteger(number) && String(number) === key;
  return { segment, key, index: isIndex ? number : undefined };
}

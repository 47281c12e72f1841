import { type Path, type PathSegment, parsePath } from "./parse-path.ts";

const MAX_KEPT_PATHS = 1000;
const MAX_KEPT_LENGTH = 1000;

/** A segment in both of its readings: `.0` and `[0]` each find an element, or the key "0". */
export interface PathStep {
  readonly segment: PathSegment;
  readonly key: string;
  readonly index: number | undefined;
}

const parsed = new Map<string, readonly PathStep[]>();

/** A path string is parsed once. Segments are not kept, since their owner may change them. */
export function stepsOf(path: Path): readonly PathStep[] {
  if (typeof path !== "string") return path.map(toStep);
  const known = parsed.get(path);
  if (known) return known;
  const steps = parsePath(path).map(toStep);
  if (parsed.size === MAX_KEPT_PATHS) parsed.clear();
  if (path.length <= MAX_KEPT_LENGTH) parsed.set(path, steps);
  return steps;
}

export function toStep(segment: PathSegment): PathStep {
  const key = String(segment);
  const number = Number(segment);
  const isIndex = Number.isSafeInteger(number) && String(number) === key;
  return { segment, key, index: isIndex ? number : undefined };
}

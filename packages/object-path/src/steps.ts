import { type Path, type PathSegment, parsePath } from "./parse-path.ts";

/** A segment in both of its readings: `.0` and `[0]` each find an element, or the key "0". */
export interface Step {
  readonly segment: PathSegment;
  readonly key: string;
  readonly index: number | undefined;
}

export function stepsOf(path: Path): Step[] {
  return (typeof path === "string" ? parsePath(path) : path).map(toStep);
}

function toStep(segment: PathSegment): Step {
  const key = String(segment);
  const number = Number(segment);
  const isIndex = Number.isSafeInteger(number) && String(number) === key;
  return { segment, key, index: isIndex ? number : undefined };
}

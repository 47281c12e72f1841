import { BARE_KEY, type PatternSegment } from "./parse-path.ts";

const NEEDS_NO_QUOTES = new RegExp(`^${BARE_KEY}$`);

/**
 * ```ts
 * formatPath(["items", 0, "a.b"]); // .items[0]["a.b"]
 * ```
 * The path that `parsePath` turns back into these segments.
 */
export function formatPath(segments: readonly PatternSegment[]): string {
  return segments.map(formatSegment).join("") || ".";
}

function formatSegment(segment: PatternSegment): string {
  if (typeof segment === "object") {
    if (segment.type === "wildcard") return "[]";
    const { start = "", end = "", step } = segment;
    return `[${start}:${end}${step === 1 ? "" : `:${step}`}]`;
  }
  const isBare = typeof segment === "string" && NEEDS_NO_QUOTES.test(segment);
  return isBare ? `.${segment}` : `[${JSON.stringify(segment)}]`;
}

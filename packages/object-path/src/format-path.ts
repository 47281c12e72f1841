import { BARE_KEY, type PathSegment } from "./parse-path.ts";

const NEEDS_NO_QUOTES = new RegExp(`^${BARE_KEY}$`);

/**
 * ```ts
 * formatPath(["items", 0, "a.b"]); // .items[0]["a.b"]
 * ```
 * The path that `parsePath` turns back into these segments.
 */
export function formatPath(segments: readonly PathSegment[]): string {
  return segments.map(formatSegment).join("") || ".";
}

function formatSegment(segment: PathSegment): string {
  const isBare = typeof segment === "string" && NEEDS_NO_QUOTES.test(segment);
  return isBare ? `.${segment}` : `[${JSON.stringify(segment)}]`;
}

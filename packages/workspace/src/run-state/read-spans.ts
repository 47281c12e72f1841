/** The part of a file that a read gave. Counted from 0, and `end` is exclusive. */
export interface ReadSpan {
  readonly unit: "lines" | "bytes";
  readonly start: number;
  readonly end: number;
}

/** The `end` of a read that reached the end of the file. JSON has no `Infinity`. */
export const END_OF_FILE: number = Number.MAX_VALUE;
export const WHOLE_FILE: ReadSpan = { unit: "bytes", start: 0, end: END_OF_FILE };

/** Joins the new span with those that it touches. Gives `spans` itself if they cover it already. */
export function addSpan(spans: readonly ReadSpan[], added: ReadSpan): readonly ReadSpan[] {
  const touching = spans.filter(
    ({ unit, start, end }) => unit === added.unit && start <= added.end && added.start <= end,
  );
  if (touching.some(({ start, end }) => start <= added.start && added.end <= end)) return spans;
  const start = Math.min(added.start, ...touching.map((span) => span.start));
  const end = Math.max(added.end, ...touching.map((span) => span.end));
  return [...spans.filter((span) => !touching.includes(span)), { ...added, start, end }];
}

export function coversFile(spans: readonly ReadSpan[]): boolean {
  return spans.some(({ start, end }) => start === 0 && end === END_OF_FILE);
}

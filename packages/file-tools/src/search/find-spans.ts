import { withinTime } from "@toolrail/core";
import { compilePattern, type PatternOptions } from "./pattern/compile-pattern.ts";

const HIGHLIGHT_MS = 1000;

/** The start and end of each match in a text. */
export type Spans = readonly (readonly [number, number])[];

/** Finds the matches in each of `texts`. Colour is not worth a wait, so it may stop short. */
export function findSpans(options: PatternOptions, texts: readonly string[]): Spans[] {
  const { unicode, flags } = compilePattern(options);
  const regex = new RegExp(unicode.whole, `g${flags}`);
  const spans: Spans[] = [];
  withinTime(HIGHLIGHT_MS, () => {
    for (const text of texts) {
      const matches = [...text.matchAll(regex)].filter(([matched]) => matched !== "");
      spans.push(matches.map(({ index, 0: matched }) => [index, index + matched.length]));
    }
  });
  return spans;
}

import { type Choice, literalsIn } from "./required-runs.ts";

/**
 * What may be other bytes in a file than in the pattern: letters beyond ASCII in
 * another case, and the stand-in for invalid bytes.
 */
const UNRELIABLE = /[\ufffd\p{Surrogate}]|(?!\p{ASCII})[\p{Cased}\p{CWCM}\p{CWCF}]/u;

/** All of [any of [all of these trigram hashes]]. An empty query rules nothing out. */
export type TrigramQuery = readonly (readonly (readonly number[])[])[];

export function trigramQuery(required: readonly Choice[]): TrigramQuery {
  return required
    .map((choice) => choice.map((run) => literalsIn(run, UNRELIABLE).flatMap(trigramsOf)))
    .filter((choice) => choice.every((trigrams) => trigrams.length > 0));
}

/** The hashes that the index holds for any text with `literal` in it. */
function trigramsOf(literal: string): number[] {
  const bytes = Buffer.from(literal);
  const length = Math.max(0, bytes.length - 2);
  return Array.from({ length }, (_, start) => hashTrigram(bytes.readUIntBE(start, 3)));
}

/** 22 bits, of the three low bytes of `window`, in either case. */
export function hashTrigram(window: number): number {
  return Math.imul((window & 0xffffff) | 0x202020, 0x9e3779b1) >>> 10;
}

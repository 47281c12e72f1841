import { type Choice, literalsIn } from "../pattern/required-runs.ts";
import { trigramsOf } from "./trigram-filter.ts";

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

import type { Choice, Run } from "../pattern/required-runs.ts";
import { trigramsOf } from "./trigram-filter.ts";

/**
 * What may be other bytes in a file than in the pattern: line ends, letters beyond ASCII in
 * another case, and the stand-in for invalid bytes.
 */
const UNRELIABLE = /[\r\n\ufffd\p{Surrogate}]|(?!\p{ASCII})[\p{Cased}\p{CWCM}\p{CWCF}]/u;

/** All of [any of [all of these trigram hashes]]. An empty query rules nothing out. */
export type TrigramQuery = readonly (readonly (readonly number[])[])[];

export function trigramQuery(required: readonly Choice[]): TrigramQuery {
  return required
    .map((choice) => choice.map((run) => literalsIn(run).flatMap(trigramsOf)))
    .filter((choice) => choice.every((trigrams) => trigrams.length > 0));
}

export function satisfies(query: TrigramQuery, isPresent: (hash: number) => boolean): boolean {
  return query.every((choice) => choice.some((trigrams) => trigrams.every(isPresent)));
}

function literalsIn(run: Run): string[] {
  return run
    .map((atom) => (atom.type === "Character" ? String.fromCodePoint(atom.value) : "\n"))
    .join("")
    .split(UNRELIABLE);
}

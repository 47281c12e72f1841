import { textFrequency } from "./frequency.ts";
import { type AtomRun, type Choice, literalsIn } from "./required-runs.ts";

/** Needles are plain strings to look for first. Shorter or commoner ones lose to a prefilter. */
const MIN_LENGTH = 3;
const MAX_FREQUENCY = 0.001;

/** ASCII strings of which every match holds one, or none if there are no good ones. */
export function needlesOf(required: readonly Choice[]): string[] {
  const frequency = (needles: string[]): number =>
    needles.reduce((sum, needle) => sum + textFrequency(needle), 0);
  const [rarest = []] = required
    .map((choice) => choice.map(rarestLiteral))
    .filter((needles) => needles.every((needle) => needle.length >= MIN_LENGTH))
    .sort((a, b) => frequency(a) - frequency(b));
  return frequency(rarest) < MAX_FREQUENCY ? rarest : [];
}

function rarestLiteral(run: AtomRun): string {
  return literalsIn(run, /\P{ASCII}/u).sort((a, b) => textFrequency(a) - textFrequency(b))[0] ?? "";
}

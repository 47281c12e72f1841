import { textFrequency } from "./frequency.ts";
import { type Choice, literalsIn, type Run } from "./required-runs.ts";

/** A scout is quicker than needles that are shorter, or together commoner, than this. */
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

function rarestLiteral(run: Run): string {
  return literalsIn(run, /\P{ASCII}/u).sort((a, b) => textFrequency(a) - textFrequency(b))[0] ?? "";
}

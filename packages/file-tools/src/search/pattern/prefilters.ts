import { runFrequency } from "./frequency.ts";
import type { AtomRun, Choice } from "./required-runs.ts";

/** V8 skips through text by looking at this many characters at the start of a regex. */
const LOOKAHEAD = 8;
const MAX_RUN_LENGTH = 32;
/** A prefilter that stops at one character in so many costs more than it saves. */
const MAX_FREQUENCY = 0.05;
const MAX_PREFILTERS = 4;

/**
 * Regexes that find a part of every match, the rarest first. They have no repetition, so they run
 * in linear time, and many times as fast as a pattern such as `\w+_lock\(`.
 */
export function prefilterSources(choices: readonly Choice[]): string[] {
  return choices
    .map((choice) => {
      const runs = choice.map(rarestPart);
      return { runs, frequency: runs.reduce((sum, run) => sum + runFrequency(run), 0) };
    })
    .filter(({ frequency }) => frequency < MAX_FREQUENCY)
    .sort((a, b) => a.frequency - b.frequency)
    .slice(0, MAX_PREFILTERS)
    .map(({ runs }) => runs.map(prefilterSource).join("|"));
}

function rarestPart(run: AtomRun): AtomRun {
  const frequencyAt = (start: number): number => runFrequency(run.slice(start, start + LOOKAHEAD));
  let best = 0;
  for (let start = 1; start + LOOKAHEAD <= run.length; start++) {
    if (frequencyAt(start) < frequencyAt(best)) best = start;
  }
  return run.slice(best, best + MAX_RUN_LENGTH);
}

/** Trying a class at every position is slow, so a run that starts with one looks back instead. */
function prefilterSource(run: AtomRun): string {
  const start = run.findIndex(({ type }) => type === "Character");
  return start > 0 ? `${sourceOf(run.slice(start))}(?<=${sourceOf(run)})` : sourceOf(run);
}

function sourceOf(run: AtomRun): string {
  return run
    .map((atom) => (atom.type === "Character" ? `\\u{${atom.value.toString(16)}}` : atom.raw))
    .join("");
}

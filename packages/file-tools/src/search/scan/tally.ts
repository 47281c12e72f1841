import { detach } from "../text/lines.ts";

/** About 60 MB, in the worker and again in the thread that adds up. */
export const MAX_TALLY_VALUES = 250_000;
export const MAX_TALLY_CHARS = 16_000_000;

export interface ValueCount {
  value: string;
  count: number;
}

/** How often each value was seen. Once it is over its limit, it takes no more. */
export class Tally {
  readonly #counts = new Map<string, { count: number }>();
  #chars = 0;

  get isOverLimit(): boolean {
    return this.#counts.size > MAX_TALLY_VALUES || this.#chars > MAX_TALLY_CHARS;
  }

  /** Counts a match by the first of its groups that took part, or else by its text. */
  addMatch(match: RegExpExecArray): void {
    let group = 1;
    while (group < match.length && match[group] === undefined) group++;
    this.add(match[group] ?? match[0], 1);
  }

  add(value: string, count: number): void {
    const known = this.#counts.get(value);
    if (known) {
      known.count += count;
    } else if (!this.isOverLimit) {
      this.#chars += value.length;
      this.#counts.set(detach(value), { count });
    }
  }

  entries(): ValueCount[] {
    return Array.from(this.#counts, ([value, { count }]) => ({ value, count }));
  }
}

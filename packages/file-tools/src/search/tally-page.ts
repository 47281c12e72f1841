import { type Pacer, ToolError } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import type { Entry } from "../walk/entry.ts";
import type { Skipped } from "../walk/skipped.ts";
import { sortPaced } from "../walk/sort-paced.ts";
import { type Collector, findingsOf } from "./collector.ts";
import type { SearchResult } from "./result-page.ts";
import type { Scan } from "./scan/scanner.ts";
import { MAX_TALLY_CHARS, MAX_TALLY_VALUES, Tally, type ValueCount } from "./scan/tally.ts";

/** Adds up the tallies of all scans. Its counts are exact, or there are none. */
export class TallyPage implements Collector {
  readonly room: number = Infinity;
  readonly #tally = new Tally();
  readonly #skipped: Skipped = {};
  #matches = 0;

  constructor(private readonly paths: PathValidator) {}

  async add(entries: readonly Entry[], scan: Scan, pacer: Pacer): Promise<void> {
    // No file has findings of its own, so one step goes through them all.
    findingsOf(this.paths, entries, scan, this.#skipped).next();
    for (const { value, count } of scan.tally) {
      this.#tally.add(value, count);
      this.#matches += count;
      if (pacer.due) await pacer.pause();
    }
    if (!this.#tally.isOverLimit) return;
    throw new ToolError({
      code: "LIMIT_EXCEEDED",
      message: `The matches have more than ${MAX_TALLY_VALUES} different values, or ${MAX_TALLY_CHARS} characters of them, which is the most that one tally holds.`,
      suggestion:
        "Capture less, such as the hour of a time. Or tally the values in parts, such as (a\\w*), then (b\\w*).",
    });
  }

  async finish(offset: number, maxResults: number, pacer: Pacer): Promise<SearchResult> {
    const rows = await sortPaced(this.#tally.entries(), byFrequency, pacer);
    return {
      matches: [],
      tally: rows.slice(offset, offset + maxResults),
      total: { matches: this.#matches, values: rows.length },
      truncated: rows.length > offset + maxResults,
      skipped: this.#skipped,
    };
  }
}

function byFrequency(a: ValueCount, b: ValueCount): number {
  return b.count - a.count || (a.value < b.value ? -1 : 1);
}

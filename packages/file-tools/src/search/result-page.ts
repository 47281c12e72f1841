import { type Pacer, ToolError } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import type { Entry } from "../walk/entry.ts";
import type { Page } from "../walk/page.ts";
import { shownPath } from "../walk/walk.ts";
import { type Collector, findingsOf } from "./collector.ts";
import type { LineMatch } from "./scan/collect-matches.ts";
import type { Scan } from "./scan/scanner.ts";
import type { ValueCount } from "./scan/tally.ts";
import type { SearchArgs } from "./search-files-tool.ts";

/** About 300 MB in memory, and as much again as JSON. */
const MAX_RESULTS = 1_000_000;
/** With their context. */
const MAX_LINES = 5_000_000;

export interface SearchMatch extends LineMatch {
  path: string;
}

export interface SearchResult extends Page {
  /** Empty in the other modes than "lines". */
  matches: SearchMatch[];
  /** In the modes "files" and "count". Only the latter counts the matching lines. */
  files?: { path: string; count?: number }[];
  /** In the mode "tally", most frequent first. */
  tally?: ValueCount[];
  /** With `tally`, and for all its pages: how many matches there are, and how many values. */
  total?: { matches: number; values: number };
}

/** Gathers scans into one page of results. */
export class ResultPage implements Collector {
  readonly result: SearchResult;
  readonly #limit: number;
  #seen = 0;

  constructor(
    private readonly paths: PathValidator,
    private readonly args: SearchArgs,
  ) {
    const files = args.mode === "lines" ? {} : { files: [] };
    this.result = { matches: [], ...files, truncated: false, skipped: {} };
    const linesEach = args.mode === "lines" ? 2 * args.context + 1 : 1;
    this.#limit = Math.min(MAX_RESULTS, Math.floor(MAX_LINES / linesEach));
  }

  /** How many more results are of interest: the page's, and one to learn that there are more. */
  get room(): number {
    const { offset, maxResults } = this.args;
    return offset + Math.min(maxResults, this.#limit) + 1 - this.#seen;
  }

  async add(entries: readonly Entry[], scan: Scan, pacer: Pacer): Promise<void> {
    const { matches, files, skipped } = this.result;
    for (const [entry, findings] of findingsOf(this.paths, entries, scan, skipped)) {
      const path = shownPath(this.paths, entry);
      for (const match of findings.matches ?? []) {
        if (pacer.due) await pacer.pause();
        this.#take(matches, { path, ...match });
      }
      if (files) this.#take(files, this.args.mode === "count" ? { path, ...findings } : { path });
      if (this.room === 0) return;
    }
  }

  #take<Item>(items: Item[], item: Item): void {
    if (this.room === 0) return;
    this.#seen++;
    if (this.room > 0) {
      if (this.#seen > this.args.offset) items.push(item);
    } else if (this.args.maxResults <= this.#limit) {
      this.result.truncated = true;
    } else {
      throw new ToolError({
        code: "LIMIT_EXCEEDED",
        message: `There are more than ${this.#limit} results, which is the most that one call gives.`,
        suggestion:
          'Narrow `pattern`, set `mode` to "count", or page with `maxResults` and `offset`.',
      });
    }
  }
}

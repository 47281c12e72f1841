import { type Pacer, ToolError } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import type { Entry, EntryType } from "../walk/entry.ts";
import type { Page } from "../walk/page.ts";
import { addSkipped, type SkipReason } from "../walk/skipped.ts";
import { shownPath } from "../walk/walk.ts";
import type { LineMatch } from "./scan/collect-matches.ts";
import type { Scan } from "./scan/scanner.ts";
import type { SearchArgs } from "./search-files-tool.ts";

/** About 300 MB in memory, and as much again as JSON. */
const MAX_RESULTS = 1_000_000;
/** With their context. */
const MAX_LINES = 5_000_000;

const NOT_SEARCHED: Partial<Record<EntryType, SkipReason>> = {
  ignored: "ignored",
  denied: "denied",
  unreadable: "unreadable",
  symlink: "symlink",
  other: "special",
};

export interface SearchMatch extends LineMatch {
  path: string;
}

export interface SearchResult extends Page {
  /** Empty in the modes "files" and "count". */
  matches: SearchMatch[];
  /** In the modes "files" and "count". Only the latter counts the matching lines. */
  files?: { path: string; count?: number }[];
}

/** Gathers scans, which must come in the walk's order, into one page of results. */
export class ResultPage {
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

  async add(entries: readonly Entry[], { reports }: Scan, pacer: Pacer): Promise<void> {
    const { matches, files, skipped } = this.result;
    for (let position = 0; position < entries.length && this.room > 0; position++) {
      const entry = entries[position] as Entry;
      const report = reports.get(position);
      if (report && "count" in report) {
        const path = shownPath(this.paths, entry);
        for (const match of report.matches ?? []) {
          if (pacer.due) await pacer.pause();
          this.#take(matches, { path, ...match });
        }
        if (files) this.#take(files, this.args.mode === "count" ? { path, ...report } : { path });
      } else {
        const reason = report?.skipped ?? NOT_SEARCHED[entry.type];
        if (reason) addSkipped(skipped, reason, () => shownPath(this.paths, entry));
      }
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

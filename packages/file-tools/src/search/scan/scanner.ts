import { fileVersion, versionAt } from "@toolrail/workspace/tools";
import type { Entry } from "../../walk/entry.ts";
import type { SkipReason } from "../../walk/skipped.ts";
import { DetectorNeeded } from "../text/detector.ts";
import { type Checkpoint, SearchedFile } from "../text/searched-file.ts";
import { skipReasonOf } from "../text/unsearchable.ts";
import type { TrigramIndex } from "../trigrams/trigram-index.ts";
import { Matcher } from "./matcher.ts";
import { type Findings, type Query, searchFile } from "./search-file.ts";
import { Tally, type ValueCount } from "./tally.ts";

export type FileReport = Findings | { readonly skipped: SkipReason };

export interface Scan {
  /** By position among the paths. Files without a match have none. */
  readonly reports: Map<number, FileReport>;
  /** In the mode "tally": for all the files together. */
  readonly tally: ValueCount[];
  /** Some file is missing from the index, or has changed. */
  readonly needsIndexing: boolean;
}

/** What `scan` takes. An empty path holds the place of an entry that is not a file. */
export function filePaths(entries: readonly Entry[]): string[] {
  return entries.map(({ path, type }) => (type === "file" ? path : ""));
}

/** Searches one batch of files, in order. */
export class Scanner {
  readonly #matcher: Matcher;
  readonly #tally = new Tally();
  readonly #now = Date.now();
  #needsIndexing = false;

  constructor(
    private readonly query: Query,
    private readonly checkpoint: Checkpoint,
    private readonly index?: TrigramIndex,
  ) {
    this.#matcher = new Matcher(query.pattern);
  }

  /** Stops at `limit` results: matches, or files in the other modes. */
  scan(paths: readonly string[], limit: number): Scan {
    const reports = new Map<number, FileReport>();
    for (let position = 0, room = limit; position < paths.length && room > 0; position++) {
      const path = paths[position];
      const report = path && this.#report(path, room);
      if (this.#tally.isOverLimit) break;
      if (!report) continue;
      reports.set(position, report);
      if ("count" in report) room -= report.matches ? report.count : 1;
    }
    return { reports, tally: this.#tally.entries(), needsIndexing: this.#needsIndexing };
  }

  #report(path: string, room: number): FileReport | undefined {
    const { trigrams, multiline } = this.query.pattern;
    const record = this.index?.find(path);
    const isRuledOut = record && !record.mayMatch(trigrams, multiline);
    if (isRuledOut && record.describes(versionAt(path, this.#now))) {
      return record.isBinary ? { skipped: "binary" } : undefined;
    }
    try {
      return SearchedFile.use(path, this.checkpoint, (file) => {
        const current = record?.describes(fileVersion(file.stats, this.#now)) ? record : undefined;
        const neededIndexing = this.#needsIndexing;
        if (!current) this.#needsIndexing = true;
        try {
          if (current?.isBinary ?? file.isBinary()) return { skipped: "binary" };
          return searchFile(file, current, this.query, this.#matcher, room, this.#tally);
        } catch (error) {
          // Loading the detector takes as long as searching ten thousand files.
          const isNeedless =
            error instanceof DetectorNeeded &&
            !file.mayHold((lines) => this.#matcher.mayBeIn(lines));
          if (!isNeedless) throw error;
          // Nor can the file be indexed without it.
          this.#needsIndexing = neededIndexing;
          return undefined;
        }
      });
    } catch (error) {
      const skipped = skipReasonOf(error, path);
      return skipped && { skipped };
    }
  }
}

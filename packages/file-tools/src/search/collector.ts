import type { Pacer } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import type { Entry, EntryType } from "../walk/entry.ts";
import { addSkipped, type Skipped, type SkipReason } from "../walk/skipped.ts";
import { shownPath } from "../walk/walk.ts";
import type { Scan } from "./scan/scanner.ts";
import type { Findings } from "./scan/search-file.ts";

const NOT_SEARCHED: Partial<Record<EntryType, SkipReason>> = {
  ignored: "ignored",
  denied: "denied",
  unreadable: "unreadable",
  symlink: "symlink",
  other: "special",
};

/** Takes the scans of a search, in the walk's order. */
export interface Collector {
  /** How many more results are of interest. The search ends at 0. */
  readonly room: number;
  add(entries: readonly Entry[], scan: Scan, pacer: Pacer): Promise<void>;
}

/** The files of a scan that match. What was left out before each is counted in `skipped`. */
export function* findingsOf(
  paths: PathValidator,
  entries: readonly Entry[],
  { reports }: Scan,
  skipped: Skipped,
): Generator<[Entry, Findings]> {
  for (let position = 0; position < entries.length; position++) {
    const entry = entries[position] as Entry;
    const report = reports.get(position);
    if (report && "count" in report) {
      yield [entry, report];
    } else if (report || entry.type !== "file") {
      const reason = report?.skipped ?? NOT_SEARCHED[entry.type];
      if (reason) addSkipped(skipped, reason, entry, (each) => shownPath(paths, each));
    }
  }
}

import { fileVersion, TOO_RECENT, versionAt } from "@toolrail/workspace/tools";
import { DetectorNeeded } from "../text/detector.ts";
import { type Checkpoint, SearchedFile } from "../text/searched-file.ts";
import { skipReasonOf } from "../text/unsearchable.ts";
import { FileRecord } from "./file-record.ts";
import type { TrigramIndex } from "./trigram-index.ts";

/** A larger file is mostly a growing log, and would crowd out thousands of others. */
const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Records the files that the index lacks, until it is full or `checkpoint` throws. */
export function indexFiles(
  paths: readonly string[],
  index: TrigramIndex,
  checkpoint: Checkpoint,
): void {
  for (const path of paths) {
    if (index.isFull) return;
    if (!path || index.find(path)?.describes(versionAt(path))) continue;
    const now = Date.now();
    try {
      SearchedFile.use(path, checkpoint, (file) => {
        const stamp = fileVersion(file.stats, now);
        if (stamp === TOO_RECENT || file.stats.size > MAX_FILE_BYTES) return;
        index.add(path, FileRecord.encode(file, stamp));
      });
    } catch (error) {
      // The detector takes much memory in every thread, so only a search that needs it loads it.
      if (error instanceof DetectorNeeded) continue;
      // Searches meet the same failure, and report it.
      skipReasonOf(error, path);
    }
  }
}

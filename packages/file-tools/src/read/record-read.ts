import { resolve } from "node:path";
import type { RunState } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import { END_OF_FILE, readRecordOf } from "@toolrail/workspace/tools";
import { holdsBytes, type NextRead, type ReadResult } from "./read-result.ts";

/**
 * Tells the run what a read gave it, so that `write_file` knows what has been seen. The reader got
 * as far as `stoppedAt`, or to the end of the file without that.
 */
export function recordRead(
  workspace: Workspace,
  state: RunState,
  result: ReadResult,
  { column, stoppedAt }: { column?: number | undefined; stoppedAt: NextRead | undefined },
): void {
  readRecordOf(workspace, state).noteRead(
    resolve(workspace.paths.baseDir, result.path),
    result.hash,
    {
      unit: holdsBytes(result) ? "bytes" : "lines",
      start: placeOf({ offset: result.offset, column }),
      end: stoppedAt ? placeOf(stoppedAt) : END_OF_FILE,
    },
  );
}

/** A column is a fraction of its line. An uncounted `tail` is somewhere that no page reaches. */
function placeOf({ offset = Number.MAX_SAFE_INTEGER, column = 0 }: NextRead): number {
  return offset + Math.min(column / 2 ** 32, 0.99);
}

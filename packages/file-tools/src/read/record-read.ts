import { resolve } from "node:path";
import type { RunState } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import { noteCutShort, noteRead, type ReadSpan } from "../change/read-record.ts";
import { holdsBytes, type NextRead, type ReadRange, type ReadResult } from "./read-result.ts";

/** Tells the run what a read gave it, so that `write_file` knows what has been seen. */
export function recordRead(
  paths: PathValidator,
  state: RunState,
  result: ReadResult,
  range: ReadRange = {},
): void {
  noteRead(state, resolve(paths.baseDir, result.path), result.hash, spanOf(result, range));
}

/** Takes back the part of a recorded read that its text, which stopped at `shownEnd`, left out. */
export function recordCut(
  paths: PathValidator,
  state: RunState,
  result: ReadResult,
  shownEnd: NextRead,
  range: ReadRange = {},
): void {
  noteCutShort(
    state,
    resolve(paths.baseDir, result.path),
    spanOf(result, range),
    placeOf(shownEnd),
  );
}

function spanOf(result: ReadResult, { column }: ReadRange): ReadSpan {
  return {
    unit: holdsBytes(result) ? "bytes" : "lines",
    start: placeOf({ offset: result.offset, column }),
    end: result.next ? placeOf(result.next) : Number.POSITIVE_INFINITY,
  };
}

/** A column is a fraction of its line. An uncounted `tail` is somewhere that no page reaches. */
function placeOf({ offset = Number.MAX_SAFE_INTEGER, column = 0 }: NextRead): number {
  return offset + Math.min(column / 2 ** 32, 0.99);
}

import { defineState, type RunState } from "@toolrail/core";
import { type FileState, stateAt } from "../disk/file-state.ts";

/** The part of a file that one read gave. Counted from 0, and `end` is exclusive. */
export interface ReadSpan {
  readonly unit: "lines" | "bytes";
  readonly start: number;
  /** `Infinity` when the read reached the end of the file. */
  readonly end: number;
}

/** One version of a file, and how much of it the run has seen. */
export interface SeenVersion {
  hash: string | undefined;
  /** Stands in for the hash of a file that is too large to have one. */
  stamp: string | undefined;
  readonly spans: Map<string, ReadSpan>;
}

const WHOLE_FILE: ReadSpan = { unit: "bytes", start: 0, end: Number.POSITIVE_INFINITY };

const seenVersions = defineState(() => new Map<string, SeenVersion>());

/** Notes that the run read `span` of the file at a real path. Pages of one version add up. */
export function noteRead(
  state: RunState,
  path: string,
  hash: string | undefined,
  span: ReadSpan = WHOLE_FILE,
): void {
  const stamp = hash === undefined ? stateAt(path)?.stamp : undefined;
  let seen = seenVersionOf(state, path);
  if (!seen || (hash ? seen.hash !== hash : seen.stamp !== stamp)) {
    seen = { hash, stamp, spans: new Map() };
    state.get(seenVersions).set(path, seen);
  }
  seen.spans.set(`${span.unit} ${span.start} ${span.end}`, span);
}

export function seenVersionOf(state: RunState, path: string): SeenVersion | undefined {
  return state.get(seenVersions).get(path);
}

/** Whether the reads, taken together, cover the file. */
export function sawWholeFile({ spans }: SeenVersion): boolean {
  const reached = { lines: 0, bytes: 0 };
  const inOrder = [...spans.values()].sort((left, right) => left.start - right.start);
  for (const span of inOrder) {
    if (span.start <= reached[span.unit]) {
      reached[span.unit] = Math.max(reached[span.unit], span.end);
    }
  }
  return Math.max(reached.lines, reached.bytes) === WHOLE_FILE.end;
}

/** Follows the run's own change to a file that it had seen, which is then no news to it. */
export function noteOwnChange(state: RunState, path: string, after: FileState | null): void {
  const seen = seenVersionOf(state, path);
  if (seen && after) Object.assign(seen, { hash: after.hash, stamp: after.stamp });
  else forgetReads(state, path);
}

export function forgetReads(state: RunState, path: string): void {
  state.get(seenVersions).delete(path);
}

import { bytesOf, isSameContent, type Snapshot, withParts } from "../diff/snapshot.ts";
import { type LineRange, mergeText } from "../merge/merge-text.ts";
import type { Operation } from "../store/operation.ts";

/** What a run found at a path, and what it left there. */
export interface RunEdit {
  readonly found: Snapshot | null;
  readonly left: Snapshot | null;
}

export interface TakenBack {
  /** The file without the run's edit. Where that conflicts with others' work, theirs is gone too. */
  readonly snapshot: Snapshot | null;
  readonly conflict?: {
    /** None, where it is about the file as a whole. */
    readonly lines: readonly LineRange[];
    /** The file as it would be if others had kept off the run's work. */
    readonly undisturbed: Snapshot | null;
  };
}

/** Takes an edit out of `now`, in which others may have changed things since. */
export async function takeBack(
  operation: Operation,
  now: Snapshot | null,
  edit: RunEdit,
): Promise<TakenBack> {
  const taken = await takeContentBack(operation, now, edit);
  return { ...taken, snapshot: withMergedMode(taken.snapshot, now, edit) };
}

async function takeContentBack(
  operation: Operation,
  now: Snapshot | null,
  edit: RunEdit,
): Promise<TakenBack> {
  const { found, left } = edit;
  if (await isSameContent(operation, now, left)) return { snapshot: found };
  for (const other of [left, now]) {
    if (await isSameContent(operation, found, other)) return { snapshot: now };
  }
  const merged = await takeLinesBack(operation, now, edit);
  return merged ?? { snapshot: found, conflict: { lines: [], undisturbed: left } };
}

/** Nothing, unless all three are text. */
export async function takeLinesBack(
  operation: Operation,
  now: Snapshot | null,
  { found, left }: RunEdit,
): Promise<TakenBack | undefined> {
  const [ours, base, theirs] = [now, left, found].map((each) => bytesOf(operation, each));
  const text = ours && base && theirs && (await mergeText([ours, base, theirs], operation.pacer));
  if (!text || !now) return undefined;
  const snapshot = withParts(now, [text.merged]);
  if (text.conflicts.length === 0) return { snapshot };
  const undisturbed = withParts(now, [text.withBase()]);
  return { snapshot, conflict: { lines: text.conflicts, undisturbed } };
}

/** A mode, owner or ACL that somebody has set since is no part of the edit. */
function withMergedMode(
  snapshot: Snapshot | null,
  now: Snapshot | null,
  { found, left }: RunEdit,
): Snapshot | null {
  if (snapshot?.state.type !== "file" || now?.state.type !== "file") return snapshot;
  const isRunsMode = left?.state.mode === now.state.mode && found?.state.mode !== now.state.mode;
  const like = isRunsMode && found?.state.type === "file" ? found.state : now.state;
  if (snapshot.state === like) return snapshot;
  const { mode, uid, gid, attributes } = like;
  return { ...snapshot, state: { ...snapshot.state, mode, uid, gid, attributes } };
}

import { newChangeId } from "../history/format.ts";
import type { Store } from "../history/store.ts";
import { Journal } from "./journal.ts";
import { isGone } from "./owner.ts";
import { overlap } from "./path-nesting.ts";
import { claimedPaths, listPending, type PendingChange, pendingFile } from "./pending.ts";

export interface LockAttempt {
  /** A living holder of, or claimant to, some of the same paths. Without one, the lock is held. */
  readonly rival: PendingChange | undefined;
  /** What dead processes left behind. */
  readonly orphans: readonly PendingChange[];
}

/**
 * Tries to lock a journal's paths, and all that lies below them, against other processes.
 *
 * Each claimant first puts up its own claim, and then reads the others'. Of two rivals, at least
 * one therefore sees the other, and the younger withdraws. As nobody ever takes over another's
 * file, clearing a dead owner's cannot hit a living one's.
 */
export function tryLock(journal: Journal): LockAttempt {
  const { store, id, paths } = journal;
  journal.claim();
  const orphans: PendingChange[] = [];
  let rival: PendingChange | undefined;
  for (const other of listPending(store)) {
    if (other.id === id) continue;
    if (isOrphan(store, other)) orphans.push(other);
    else if (other.isClaim && (!rival || other.id < rival.id)) {
      const claimed = claimedPaths(store, other);
      // Its owner may have died just now, and left it under another name.
      if (!claimed) return tryLock(journal);
      if (overlap(paths, claimed)) rival = other;
    }
  }
  if (rival && rival.id < id) journal.withdraw();
  return { rival, orphans };
}

/** Does `work` under a lock if that can be had at once, and tells whether it did. */
export async function withFreeLock(
  store: Store,
  paths: readonly string[],
  work: () => Promise<void>,
): Promise<boolean> {
  const journal = new Journal(store, newChangeId(), paths);
  try {
    if (tryLock(journal).rival) return false;
    await work();
    return true;
  } finally {
    journal.remove();
  }
}

export function isOrphan(store: Store, change: PendingChange): boolean {
  return isGone(change.owner, pendingFile(store, change));
}

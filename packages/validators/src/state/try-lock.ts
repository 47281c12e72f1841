import { overlap } from "../paths/path-nesting.ts";
import type { LockFile } from "./lock-file.ts";
import { isOrphan, listPending, lockedPaths, type PendingFile } from "./pending.ts";

interface LockAttempt {
  /** A living process's lock on some of the same paths. Without one, ours is held. */
  readonly blocker: PendingFile | undefined;
  /** What dead processes left behind. */
  readonly orphans: readonly PendingFile[];
}

/**
 * Tries to lock paths against other processes.
 *
 * Each first creates its own lock file, and then reads the others'. Of two that want the same path,
 * at least one therefore sees the other, and the younger withdraws. As nobody ever takes over
 * another's file, clearing a dead process's lock cannot hit a living one's.
 */
export function tryLock(lock: LockFile): LockAttempt {
  const { state, id, paths } = lock;
  lock.request();
  const orphans: PendingFile[] = [];
  let blocker: PendingFile | undefined;
  for (const other of listPending(state)) {
    if (other.id === id) continue;
    if (isOrphan(state, other)) orphans.push(other);
    else if (other.isLock && (!blocker || other.id < blocker.id)) {
      const theirs = lockedPaths(state, other);
      // Its owner may have died just now, and left it under another name.
      if (!theirs) return tryLock(lock);
      if (overlap(paths, theirs)) blocker = other;
    }
  }
  if (blocker && blocker.id < id) lock.withdraw();
  return { blocker, orphans };
}

/** Does `work` under a lock if that can be had at once, and tells whether it did. */
export async function withFreeLock(lock: LockFile, work: () => unknown): Promise<boolean> {
  try {
    if (tryLock(lock).blocker) return false;
    await work();
    return true;
  } finally {
    lock.remove();
  }
}

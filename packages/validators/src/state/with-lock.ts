import { unlessAborted } from "@toolrail/core";
import { FileToolError } from "../errors/file-errors.ts";
import { overlap } from "../paths/path-nesting.ts";
import type { LockFile } from "./lock-file.ts";
import { pidOf } from "./owner.ts";
import type { PendingFile } from "./pending.ts";
import { tryLock } from "./try-lock.ts";

/** How long one other process may hold a lock up. */
const MAX_WAIT_MS = 30_000;
const MAX_PAUSE_MS = 20;

interface LockOptions {
  readonly signal: AbortSignal | undefined;
  /** What is locked, for the error if that takes too long. */
  readonly subject: string;
  /** Cleans up after dead processes, and tells whether the locked paths are free of their work. */
  recover(orphans: readonly PendingFile[]): boolean | Promise<boolean>;
}

interface Waiter {
  readonly paths: readonly string[];
  readonly ended: Promise<void>;
}

/** Calls in this process queue here, in order, so that only the first of them has to poll. */
const waiters = new Set<Waiter>();

/** Does `work` once the lock is held. `work` releases it, by removing or renaming its file. */
export async function withLock<Result>(
  lock: LockFile,
  options: LockOptions,
  work: () => Promise<Result>,
): Promise<Result> {
  const { paths } = lock;
  const earlier = [...waiters].filter((waiter) => overlap(waiter.paths, paths));
  let end = (): void => {};
  const waiter = { paths, ended: new Promise<void>((resolve) => (end = resolve)) };
  waiters.add(waiter);
  try {
    // Last first: as a rule, the others have then ended too.
    for (const other of earlier.reverse()) {
      if (waiters.has(other)) await unlessAborted(other.ended, options.signal);
    }
    await acquireLock(lock, options);
    return await work();
  } finally {
    waiters.delete(waiter);
    end();
  }
}

async function acquireLock(lock: LockFile, options: LockOptions): Promise<void> {
  let waitingFor: string | undefined;
  let since = performance.now();
  for (;;) {
    options.signal?.throwIfAborted();
    const { blocker, orphans } = tryLock(lock);
    const isRecovered = await options.recover(orphans);
    if (!blocker && isRecovered && lock.isHeld) return;

    if (blocker && blocker.id !== waitingFor) [waitingFor, since] = [blocker.id, performance.now()];
    const waitedMs = performance.now() - since;
    if (waitedMs > MAX_WAIT_MS) throw lockedError(options.subject, blocker?.owner);
    await new Promise((resolve) => setTimeout(resolve, Math.min(waitedMs / 4, MAX_PAUSE_MS)));
  }
}

function lockedError(path: string, owner: string | undefined): FileToolError {
  const holder = owner ? `process ${pidOf(owner)}` : "another process";
  return new FileToolError({
    code: "FILE_LOCKED",
    message: `${path} has been held by ${holder} for over ${MAX_WAIT_MS / 1000} s.`,
    suggestion: "Try again later. If that process is suspended, resume or end it.",
    path,
  });
}

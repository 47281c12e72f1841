import { FileToolError } from "@toolrail/validators";
import type { Journal } from "./journal.ts";
import { tryLock } from "./lock.ts";
import { pidOf } from "./owner.ts";
import { overlap } from "./path-nesting.ts";
import { recoverOrphans } from "./recover.ts";
import type { Workplace } from "./workplace.ts";

/** How long one other process may hold a change up. */
const MAX_WAIT_MS = 30_000;
const MAX_PAUSE_MS = 20;

interface Turn {
  readonly paths: readonly string[];
  readonly ended: Promise<void>;
}

/** Calls in this process queue here, in order, so that only the first of them has to poll. */
const turns = new Set<Turn>();

/**
 * Does `work` while nobody else changes the journal's paths, once any interrupted change to them is
 * settled. The lock lasts until the journal is put away.
 */
export async function takeTurn<Result>(
  place: Workplace,
  journal: Journal,
  work: () => Promise<Result>,
): Promise<Result> {
  const { paths } = journal;
  const earlier = [...turns].filter((turn) => overlap(turn.paths, paths));
  let end = (): void => {};
  const turn = { paths, ended: new Promise<void>((resolve) => (end = resolve)) };
  turns.add(turn);
  try {
    // Last first: as a rule, the others have then ended too.
    for (const other of earlier.reverse()) {
      if (turns.has(other)) await unlessAborted(other.ended, place.signal);
    }
    await acquire(place, journal);
    return await work();
  } finally {
    turns.delete(turn);
    end();
  }
}

async function acquire(place: Workplace, journal: Journal): Promise<void> {
  let waitingFor: string | undefined;
  let since = performance.now();
  for (;;) {
    place.signal?.throwIfAborted();
    const { rival, orphans } = tryLock(journal);
    const isSettled = await recoverOrphans(place, orphans, journal);
    if (!rival && isSettled && journal.isClaiming) return;

    if (rival && rival.id !== waitingFor) [waitingFor, since] = [rival.id, performance.now()];
    const waitedMs = performance.now() - since;
    if (waitedMs > MAX_WAIT_MS) throw lockedError(place.show(journal.paths[0] ?? ""), rival?.owner);
    await new Promise((resolve) => setTimeout(resolve, Math.min(waitedMs / 4, MAX_PAUSE_MS)));
  }
}

function unlessAborted(wait: Promise<void>, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const onAbort = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", onAbort);
    wait.then(resolve).finally(() => signal?.removeEventListener("abort", onAbort));
  });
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

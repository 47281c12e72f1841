import type { Pacer } from "@toolrail/core";

/** Long work that never has to wait, written as a generator that yields wherever it may pause. */
export type Pausable<Result> = Generator<void, Result, void>;

/** Runs `work` with pauses for timers, other calls and cancellation. */
export async function runPaced<Result>(work: Pausable<Result>, pacer: Pacer): Promise<Result> {
  for (;;) {
    const step = work.next();
    if (pacer.due) await pacer.pause();
    if (step.done) return step.value;
  }
}

export function runAtOnce<Result>(work: Pausable<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

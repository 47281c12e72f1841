import { unlessAborted } from "./unless-aborted.ts";

/**
 * ```ts
 * const processes = new Semaphore(4);
 * await processes.run(() => query(), signal);
 * ```
 * Lets a number of tasks run at once. The others wait, first come, first served.
 */
export class Semaphore {
  readonly #waiting = new Set<() => void>();
  /** It sees later additions. A new iterator would first have to step over all that were deleted. */
  readonly #inTurn = this.#waiting.values();
  #held = 0;

  constructor(private readonly permits = 1) {}

  get isIdle(): boolean {
    return this.#held === 0;
  }

  async run<Result>(task: () => Result | Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const wait = this.acquire(signal);
    if (wait) await wait;
    try {
      return await task();
    } finally {
      this.release();
    }
  }

  /** Takes a free permit at once, or else returns the wait for one. A wait that rejects holds none. */
  acquire(signal?: AbortSignal): Promise<void> | undefined {
    if (this.#held < this.permits) {
      this.#held++;
      return undefined;
    }
    let grant!: () => void;
    const granted = new Promise<void>((resolve) => (grant = resolve));
    this.#waiting.add(grant);
    return unlessAborted(granted, signal).catch((reason: unknown) => {
      // The permit may have been handed over just as the signal aborted.
      if (!this.#waiting.delete(grant)) this.release();
      throw reason;
    });
  }

  release(): void {
    const next = this.#waiting.size > 0 ? this.#inTurn.next().value : undefined;
    if (next) {
      this.#waiting.delete(next);
      next();
    } else this.#held--;
  }
}

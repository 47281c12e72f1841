const TURN_MS = 10;

/**
 * ```ts
 * const pacer = new Pacer(signal);
 * for (const chunk of chunks) {
 *   if (pacer.due) await pacer.pause();
 *   work(chunk);
 * }
 * ```
 * Lets timers, cancellation and other calls in during long work that never has to wait.
 */
export class Pacer {
  readonly #signal: AbortSignal | undefined;
  #turnStarted = Date.now();

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  get due(): boolean {
    // The distance, because the clock may be set back.
    return Math.abs(Date.now() - this.#turnStarted) >= TURN_MS;
  }

  /** Gives the event loop a turn, and throws if the signal has aborted. */
  async pause(): Promise<void> {
    await new Promise(setImmediate);
    this.#signal?.throwIfAborted();
    this.#turnStarted = Date.now();
  }
}

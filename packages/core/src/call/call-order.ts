/**
 * Keeps a run's calls in the order they were issued although some take longer to parse, because
 * the guard goes by that order. A slow check holds the others up for one event-loop turn at most.
 */
export class CallOrder {
  #latest: Promise<void> | undefined;

  /** `parsed`, once the earlier calls have gone ahead. */
  inTurn<Args>(parsed: Args | Promise<Args>): Args | Promise<Args> {
    if (!this.#latest && !(parsed instanceof Promise)) return parsed;
    const ready = Promise.allSettled([this.#latest, parsed]);
    const turn = ready.then(() => parsed);
    const latest = Promise.race([Promise.allSettled([turn]), new Promise(setImmediate)]).then(
      () => {
        if (this.#latest === latest) this.#latest = undefined;
      },
    );
    this.#latest = latest;
    return turn;
  }
}

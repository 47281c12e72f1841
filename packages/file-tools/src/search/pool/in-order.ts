/**
 * Takes promises that settle in any order, and gives their outcomes back in the order they came.
 */
export class InOrder<Value> {
  readonly #slots: { outcome?: () => Value }[] = [];
  #running = 0;
  #wake: (() => void) | undefined;

  get size(): number {
    return this.#slots.length;
  }

  get running(): number {
    return this.#running;
  }

  add(promise: Promise<Value>): void {
    const slot: { outcome?: () => Value } = {};
    const settle = (outcome: () => Value): void => {
      slot.outcome = outcome;
      this.#running--;
      this.#wake?.();
    };
    this.#slots.push(slot);
    this.#running++;
    promise.then(
      (value) => settle(() => value),
      (error: unknown) =>
        settle(() => {
          throw error;
        }),
    );
  }

  /** The oldest value, if it is there yet. Throws the oldest failure. */
  take(): Value | undefined {
    return this.#slots[0]?.outcome && this.#slots.shift()?.outcome?.();
  }

  /** Resolves when the next promise settles, whichever that is. */
  wait(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }
}

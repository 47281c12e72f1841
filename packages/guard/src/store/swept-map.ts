const FIRST_SWEEP_SIZE = 64;

/**
 * A map that drops what has lapsed whenever it has doubled in size. That needs no timer, and costs
 * a constant time for each key.
 */
export class SweptMap<Value> extends Map<string, Value> {
  #sweepSize = FIRST_SWEEP_SIZE;

  constructor(private readonly hasLapsed: (value: Value, now: number) => boolean) {
    super();
  }

  put(key: string, value: Value, now: number): Value {
    if (this.size >= this.#sweepSize) this.sweep(now);
    this.set(key, value);
    return value;
  }

  /** Tells whether nothing is left. */
  sweep(now: number): boolean {
    for (const [key, value] of this) if (this.hasLapsed(value, now)) this.delete(key);
    this.#sweepSize = Math.max(FIRST_SWEEP_SIZE, 2 * this.size);
    return this.size === 0;
  }
}

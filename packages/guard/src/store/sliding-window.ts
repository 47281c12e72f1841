/**
 * Amounts that each count for `ms` from when they were added. It keeps running totals, so any
 * question is a binary search, however many amounts there are.
 */
export class SlidingWindow {
  /** Rising. Amounts of the same millisecond share an entry. */
  readonly #times: number[] = [];
  readonly #totals: bigint[] = [];
  /** The total of the entries that have been dropped. */
  #dropped = 0n;

  constructor(readonly ms: number) {}

  /** How long until `amount` more stays within `max`: 0 if it does now, and -1 for never. */
  waitFor(amount: bigint, max: bigint, now: number): number {
    const excess = this.#totalBefore(this.#times.length) + amount - max;
    if (excess <= this.#dropped) return 0;
    if (amount > max) return -1;
    const lastToLapse = firstIndex(this.#totals, excess);
    return Math.max(0, (this.#times[lastToLapse] as number) + this.ms - now);
  }

  add(amount: bigint, at: number): void {
    const [times, totals] = [this.#times, this.#totals];
    const last = times.length - 1;
    if (last >= 0 && (times[last] as number) >= at) {
      totals[last] = (totals[last] as bigint) + amount;
      return;
    }
    totals.push(this.#totalBefore(last + 1) + amount);
    times.push(at);
    // Half at a time, so that each entry is moved only a few times.
    const half = times.length >> 1;
    if (half === 0 || (times[half - 1] as number) + this.ms > at) return;
    this.#dropped = this.#totalBefore(half);
    times.splice(0, half);
    totals.splice(0, half);
  }

  refund(amount: bigint, at: number): void {
    const index = firstIndex(this.#times, at);
    if (this.#times[index] !== at || this.#amountAt(index) < amount) return;
    for (let later = index; later < this.#totals.length; later++) {
      this.#totals[later] = (this.#totals[later] as bigint) - amount;
    }
  }

  *entries(now: number): Generator<{ at: number; amount: bigint }> {
    for (const [index, at] of this.#times.entries()) {
      if (at + this.ms > now) yield { at, amount: this.#amountAt(index) };
    }
  }

  #amountAt(index: number): bigint {
    return this.#totalBefore(index + 1) - this.#totalBefore(index);
  }

  #totalBefore(index: number): bigint {
    return index > 0 ? (this.#totals[index - 1] as bigint) : this.#dropped;
  }
}

/** Where the first value of at least `least` is, or the length. */
function firstIndex<Value extends number | bigint>(rising: Value[], least: Value): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rising[middle] as Value) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Keeps a run's calls in the order they were issued although some take longer to parse, because
 * the guard goes by that order. A slow check holds the others up for one event-loop turn at most.
 */
export class CallOrder {
  #issued = 0;
  /** The ticket whose turn it is. Lower ones have gone ahead, or are no longer waited for. */
  #current = 0;
  readonly #waiting = new Map<number, () => void>();

  takeTicket(): number {
    return this.#issued++;
  }

  /** Nothing, when the earlier calls have gone ahead already. */
  turnOf(ticket: number): Promise<void> | undefined {
    if (ticket <= this.#current) return undefined;
    return new Promise((resolve) => {
      this.#waiting.set(ticket, resolve);
      setImmediate(() => this.#stopWaitingBefore(ticket));
    });
  }

  /** Call it once for each ticket, in its turn, and go ahead without waiting for anything else. */
  pass(ticket: number): void {
    if (ticket === this.#current) this.#advance();
  }

  #stopWaitingBefore(ticket: number): void {
    while (this.#current < ticket) this.#advance();
  }

  #advance(): void {
    this.#current++;
    this.#waiting.get(this.#current)?.();
    this.#waiting.delete(this.#current);
  }
}

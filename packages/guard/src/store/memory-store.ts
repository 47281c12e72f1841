import { Ledgers, takeFrom } from "./ledger.ts";
import type { Answer, Step, Store } from "./store.ts";

/** Keeps the scopes. A run's state is in its context, and goes when that does. */
export class MemoryStore implements Store {
  readonly #scopes = new Ledgers();

  take(step: Step): Answer {
    const now = Date.now();
    return takeFrom(step.owner.ledger, this.#scopes.open(step.owner.scope, now), step, now);
  }

  async close(): Promise<void> {}
}

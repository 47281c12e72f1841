import type { Account } from "../run/account.ts";
import type { ClaimOf } from "../store/claims.ts";
import type { LeaseTerms } from "../store/store.ts";

type Hold = ClaimOf<"hold">;

/** Keeps this process's slots in a shared store alive. When it dies, they come free. */
export class Leases {
  readonly #held = new Map<Hold, Account>();
  #timer: NodeJS.Timeout | undefined;

  constructor(readonly terms: LeaseTerms) {}

  newMember(): string {
    return `${this.terms.holder} ${crypto.randomUUID()}`;
  }

  keep(hold: Hold, account: Account): void {
    this.#held.set(hold, account);
    this.#timer ??= setInterval(() => this.#renew(), this.terms.renewMs).unref();
  }

  drop(hold: Hold): void {
    this.#held.delete(hold);
  }

  #renew(): void {
    if (this.#held.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    // Without `max`: a slot that lapsed during an outage is in use all the same.
    for (const [{ max: _, ...hold }, account] of this.#held) {
      Promise.resolve(account.take([hold])).catch(() => {});
    }
  }
}

import type { Claim } from "../store/claims.ts";
import { Ledger } from "../store/ledger.ts";
import { CallQueues } from "./call-queues.ts";

/** How long counts are kept after their last change, unless the guard says otherwise. */
export const DEFAULT_KEEP_SECONDS: number = 30 * 86_400;

export const CLEAR: Claim = { op: "clear", per: "run", name: "" };

/** What this process holds of one run. Contexts of the same id and scope share it. */
export class RunRecord {
  readonly ledger = new Ledger();
  readonly queues = new CallQueues();
  /** By this a call knows that the run was reset while it was running. */
  resets = 0;

  apply(claims: readonly Claim[], now = Date.now(), keepMs = DEFAULT_KEEP_SECONDS * 1000): void {
    for (const claim of claims) {
      if (claim === CLEAR) this.resets++;
      this.ledger.apply(claim, now, keepMs);
    }
  }

  tally(name: string): number {
    return this.ledger.countsAt(Date.now()).tally(name);
  }

  countsAsClaims(): Claim[] {
    const now = Date.now();
    return [...this.ledger.countsAt(now).toClaims("run", now)];
  }
}

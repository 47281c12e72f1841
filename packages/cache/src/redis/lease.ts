import type { Claim, Entry, Lookup } from "../stores/store.ts";
import type { Connection } from "./connection.ts";
import type { Sighting } from "./inspect.ts";
import type { KeySpace } from "./key-space.ts";
import { fitsRedis, newOrigin, type Origin, writeRecord } from "./record.ts";
import { type Swap, swap } from "./swap.ts";

/** The longest that the death of a process delays those who wait for its computation. */
const LEASE_MS = 5000;
const RENEW_EVERY_MS = 1000;

/**
 * The right to compute a value. It sits in the entry's own key, so whatever deletes or replaces
 * the entry also takes the lease away, and with it the right to store the result.
 */
export class Lease implements Claim {
  readonly #origin: Origin;
  readonly #record: Buffer;
  #renewal: NodeJS.Timeout | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly space: KeySpace,
    private readonly lookup: Lookup,
    private readonly seen: Sighting,
  ) {
    this.#origin = newOrigin(seen.serverId, lookup.tags, seen.stamps);
    this.#record = writeRecord(this.#origin);
  }

  /** Gives false if the key has changed since it was seen, and nothing if Redis does not answer. */
  async take(): Promise<boolean | undefined> {
    const put = { key: this.lookup.key, record: this.#record, ttlMs: LEASE_MS };
    const claim = { expected: this.seen.record, newStamp: this.#origin.id, put };
    const isTaken = await this.#swap(this.lookup, claim);
    if (isTaken === undefined) this.#giveBack();
    if (isTaken) {
      this.#renewal = setInterval(() => this.#swap({ waitedMs: 0 }, { put }), RENEW_EVERY_MS);
      this.#renewal.unref();
    }
    return isTaken;
  }

  async settle(entry?: Entry): Promise<boolean> {
    if (!this.#renewal) return false;
    clearInterval(this.#renewal);
    this.#renewal = undefined;

    const origin = { ...this.#origin, id: crypto.randomUUID() };
    const put =
      entry && fitsRedis(entry.snapshot)
        ? { ...entry, record: writeRecord(origin, entry.snapshot) }
        : undefined;
    const isSettled = await this.#swap(this.lookup, { put });
    if (!isSettled) this.#giveBack();
    return isSettled !== false;
  }

  #swap(caller: { waitedMs: number }, change: Partial<Swap>): Promise<boolean | undefined> {
    const own = { key: this.lookup.key, expected: this.#record, stamps: this.#origin.stamps };
    return this.connection.use(caller, (session) =>
      swap(session, this.space, { ...own, ...change }),
    );
  }

  /** The lease may be on the server all the same, where it would hold others up until it expired. */
  #giveBack(): void {
    const release = { key: this.lookup.key, expected: this.#record, stamps: [] };
    void this.connection.pay({
      name: this.#origin.id,
      isCourtesy: true,
      settle: (session) => swap(session, this.space, release),
    });
  }
}

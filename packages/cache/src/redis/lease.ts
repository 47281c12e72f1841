import type { Claim, Entry, Lookup } from "../stores/store.ts";
import { type Change, compareAndSet } from "./compare-and-set.ts";
import type { CacheConnection } from "./connection.ts";
import { encodeEntry, fitsRedis, newOrigin, type Origin } from "./entry-format.ts";
import type { KeyState } from "./read-key.ts";

/** The longest that the death of a process delays those who wait for its computation. */
const LEASE_MS = 5000;
const RENEW_EVERY_MS = 1000;

/**
 * The right to compute a value. It sits in the entry's own key, so whatever deletes or replaces
 * the entry also takes the lease away, and with it the right to store the result.
 */
export class Lease implements Claim {
  readonly #origin: Origin;
  readonly #content: Buffer;
  #renewal: NodeJS.Timeout | undefined;

  constructor(
    private readonly connection: CacheConnection,
    private readonly lookup: Lookup,
    private readonly seen: KeyState,
  ) {
    this.#origin = newOrigin(seen.identity, lookup.tags, seen.stamps);
    this.#content = encodeEntry(this.#origin);
  }

  /** Gives false if the key has changed since it was seen, and nothing if Redis does not answer. */
  async take(): Promise<boolean | undefined> {
    const put = { key: this.lookup.key, content: this.#content, ttlMs: LEASE_MS };
    const claim = { expected: this.seen.content, newStamp: this.#origin.id, put };
    const isTaken = await this.#compareAndSet(this.lookup, claim);
    if (isTaken === undefined) this.#release();
    if (isTaken) {
      this.#renewal = setInterval(
        () => this.#compareAndSet({ waitedMs: 0 }, { put }),
        RENEW_EVERY_MS,
      );
      this.#renewal.unref();
    }
    return isTaken;
  }

  async complete(entry?: Entry): Promise<boolean> {
    if (!this.#renewal) return false;
    clearInterval(this.#renewal);
    this.#renewal = undefined;

    const origin = { ...this.#origin, id: crypto.randomUUID() };
    const put =
      entry && fitsRedis(entry.snapshot)
        ? { ...entry, content: encodeEntry(origin, entry.snapshot) }
        : undefined;
    const isStored = await this.#compareAndSet(this.lookup, { put });
    if (!isStored) this.#release();
    return isStored !== false;
  }

  #compareAndSet(
    caller: { waitedMs: number },
    change: Partial<Change>,
  ): Promise<boolean | undefined> {
    const own = { key: this.lookup.key, expected: this.#content, stamps: this.#origin.stamps };
    return this.connection.use(caller, (server) =>
      compareAndSet(server, this.connection.space, { ...own, ...change }),
    );
  }

  /** The lease may be on the server all the same, where it would hold others up until it expired. */
  #release(): void {
    const release = { key: this.lookup.key, expected: this.#content, stamps: [] };
    void this.connection.remove({
      name: this.#origin.id,
      isOptional: true,
      deliver: (send) => send((server) => compareAndSet(server, this.connection.space, release)),
    });
  }
}

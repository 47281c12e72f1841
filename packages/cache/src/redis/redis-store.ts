import { setTimeout as sleep } from "node:timers/promises";
import type { RedisSettings } from "../options.ts";
import type { Claim, Entry, Hit, Lookup, Store } from "../stores/store.ts";
import { Connection, type Debt, type Warn } from "./connection.ts";
import { inspect, liveKeys, readStamps, type Sighting } from "./inspect.ts";
import { KeySpace } from "./key-space.ts";
import { Lease } from "./lease.ts";
import { fitsRedis, newOrigin, writeRecord } from "./record.ts";
import type { Session } from "./session.ts";
import { ANYTHING, swap } from "./swap.ts";

const FIRST_POLL_MS = 5;
const LONGEST_POLL_MS = 100;
/** How often a write is tried while other processes keep changing the same keys. */
const MAX_CONFLICTS = 5;

/** Lets a computation go ahead without Redis. Its result is not stored. */
const UNLEASED: Claim = { settle: async () => true };

export class RedisStore implements Store {
  readonly #space: KeySpace;
  readonly #connection: Connection;
  /** What a miss saw, which spares its claim a round trip. */
  readonly #misses = new WeakMap<Lookup, Sighting>();

  constructor(settings: RedisSettings, warn: Warn) {
    this.#space = new KeySpace(settings.prefix);
    this.#connection = new Connection(settings, this.#clearing(), warn);
  }

  async read(lookup: Lookup): Promise<Hit | undefined> {
    const seen = await this.#inspect(lookup);
    if (seen && !seen.hit) this.#misses.set(lookup, seen);
    return seen?.hit;
  }

  async claim(lookup: Lookup, signal: AbortSignal | undefined): Promise<Claim | Hit> {
    let seen = this.#misses.get(lookup);
    let pollMs = FIRST_POLL_MS;
    for (let conflicts = 0; seen && conflicts < MAX_CONFLICTS; seen = await this.#inspect(lookup)) {
      if (seen.hit) return seen.hit;
      signal?.throwIfAborted();
      if (seen.isLeased) {
        await sleep(pollMs);
        pollMs = Math.min(2 * pollMs, LONGEST_POLL_MS);
        // It is the other process's work that the caller waits for, and not Redis.
        lookup.waitedMs = 0;
        conflicts = 0;
        continue;
      }
      const lease = new Lease(this.#connection, this.#space, lookup, seen);
      const isTaken = await lease.take();
      if (isTaken !== false) return isTaken ? lease : UNLEASED;
      conflicts++;
    }
    return UNLEASED;
  }

  async write(entry: Entry): Promise<void> {
    const isStored =
      fitsRedis(entry.snapshot) &&
      (await this.#connection.use({ waitedMs: 0 }, (session) => this.#put(session, entry)));
    if (!isStored) await this.delete(entry.key);
  }

  delete(key: string): Promise<boolean> {
    return this.#unlink(this.#space.entry(key));
  }

  /** An entry is only served while its tags' keys hold the stamps that it was computed under. */
  deleteTag(tag: string): Promise<boolean> {
    return this.#unlink(this.#space.tag(tag));
  }

  clear(): Promise<boolean> {
    return this.#connection.pay(this.#clearing());
  }

  async keys(): Promise<string[]> {
    const find = (session: Session): Promise<string[]> => liveKeys(session, this.#space);
    return (await this.#connection.use({ waitedMs: 0 }, find)) ?? [];
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  #inspect(lookup: Lookup): Promise<Sighting | undefined> {
    return this.#connection.use(lookup, (session) => inspect(session, this.#space, lookup));
  }

  async #put(session: Session, entry: Entry): Promise<boolean> {
    const { key, tags } = entry;
    for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
      // Without tags it is sent at once, and so keeps its place among the caller's commands.
      const held = tags.length > 0 ? await readStamps(session, this.#space, tags) : new Map();
      const origin = newOrigin(session.serverId, tags, held);
      const record = writeRecord(origin, entry.snapshot);
      const change = { key, stamps: origin.stamps, newStamp: origin.id, put: { ...entry, record } };
      if (await swap(session, this.#space, { ...change, expected: ANYTHING })) return true;
    }
    return false;
  }

  #unlink(redisKey: string): Promise<boolean> {
    return this.#connection.pay({
      name: redisKey,
      settle: (session) => session.reply(session.client.unlink(redisKey)),
    });
  }

  #clearing(): Debt {
    return {
      name: "everything",
      settle: async (session) => {
        for (const kind of ["tag", "entry"] as const) {
          for await (const keys of this.#space.scan(session, kind)) {
            await session.reply(session.client.unlink(keys));
          }
        }
      },
    };
  }
}

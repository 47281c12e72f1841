import { setTimeout as sleep } from "node:timers/promises";
import type { RedisSettings } from "../settings/options.ts";
import type { Claim, Entry, Hit, Lookup, Store } from "../stores/store.ts";
import { ANYTHING, compareAndSet } from "./compare-and-set.ts";
import { CacheConnection, type Removal, type Warn } from "./connection.ts";
import { encodeEntry, fitsRedis, newOrigin } from "./entry-format.ts";
import type { KeySpace } from "./key-space.ts";
import { Lease } from "./lease.ts";
import { type KeyState, liveKeys, readKey, readStamps } from "./read-key.ts";
import type { IdentifiedServer } from "./server-identity.ts";

const FIRST_POLL_MS = 5;
const LONGEST_POLL_MS = 100;
/** How often a write is tried while other processes keep changing the same keys. */
const MAX_CONFLICTS = 5;

/** Lets a computation go ahead without Redis. Its result is not stored. */
const UNLEASED: Claim = { complete: async () => true };

export class RedisStore implements Store {
  readonly #space: KeySpace;
  readonly #connection: CacheConnection;
  /** What a miss saw, which spares its claim a round trip. */
  readonly #misses = new WeakMap<Lookup, KeyState>();

  constructor(settings: RedisSettings, warn: Warn) {
    this.#connection = new CacheConnection(settings, this.#clearing(), warn);
    this.#space = this.#connection.space;
  }

  async read(lookup: Lookup): Promise<Hit | undefined> {
    const seen = await this.#readKey(lookup);
    if (seen && !seen.hit) this.#misses.set(lookup, seen);
    return seen?.hit;
  }

  async claim(lookup: Lookup, signal: AbortSignal | undefined): Promise<Claim | Hit> {
    let seen = this.#misses.get(lookup);
    let pollMs = FIRST_POLL_MS;
    for (let conflicts = 0; seen && conflicts < MAX_CONFLICTS; seen = await this.#readKey(lookup)) {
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
      const lease = new Lease(this.#connection, lookup, seen);
      const isTaken = await lease.take();
      if (isTaken !== false) return isTaken ? lease : UNLEASED;
      conflicts++;
    }
    return UNLEASED;
  }

  async write(entry: Entry): Promise<void> {
    const isStored =
      fitsRedis(entry.snapshot) &&
      (await this.#connection.use({ waitedMs: 0 }, (server) => this.#put(server, entry)));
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
    return this.#connection.remove(this.#clearing());
  }

  async keys(): Promise<string[]> {
    const live = new Set<string>();
    let cursor = "0";
    do {
      const step = await this.#connection.use({ waitedMs: 0 }, async (server) => {
        const [next, keys] = await server.commands.scanFrom(cursor, this.#space.entry(""));
        return { next, keys: keys.length > 0 ? await liveKeys(server, this.#space, keys) : [] };
      });
      if (!step) return [];
      for (const key of step.keys) live.add(this.#space.keyIn(key));
      cursor = step.next;
    } while (cursor !== "0");
    return [...live];
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  #readKey(lookup: Lookup): Promise<KeyState | undefined> {
    return this.#connection.use(lookup, (server) => readKey(server, this.#space, lookup));
  }

  async #put(server: IdentifiedServer, entry: Entry): Promise<boolean> {
    const { key, tags } = entry;
    for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
      // Without tags it is sent at once, and so keeps its place among the caller's commands.
      const held = tags.length > 0 ? await readStamps(server, this.#space, tags) : new Map();
      const origin = newOrigin(server.identity, tags, held);
      const content = encodeEntry(origin, entry.snapshot);
      const change = {
        key,
        stamps: origin.stamps,
        newStamp: origin.id,
        put: { ...entry, content },
      };
      if (await compareAndSet(server, this.#space, { ...change, expected: ANYTHING })) return true;
    }
    return false;
  }

  #unlink(redisKey: string): Promise<boolean> {
    return this.#connection.remove({
      name: redisKey,
      deliver: (send) => send(({ commands }) => commands.call("UNLINK", redisKey)),
    });
  }

  #clearing(): Removal {
    return {
      name: "everything",
      deliver: async (send) => {
        for (const prefix of [this.#space.tag(""), this.#space.entry("")]) {
          let cursor = "0";
          do {
            cursor = await send(async ({ commands }) => {
              const [next, keys] = await commands.scanFrom(cursor, prefix);
              if (keys.length > 0) await commands.call("UNLINK", ...keys);
              return next;
            });
          } while (cursor !== "0");
        }
      },
    };
  }
}

import { restore } from "@toolrail/core";
import { LRUCache } from "lru-cache";
import type { Claim, Entry, Hit, Lookup, Store } from "./store.ts";

interface Held extends Entry {
  /** By the wall clock, which unlike lru-cache's own goes on while the machine sleeps. */
  readonly expiresAt: number;
}

export class MemoryStore implements Store {
  readonly #entries: LRUCache<string, Held>;
  /** Not lru-cache's `max`, which allocates room for that many entries at once. */
  readonly #maxEntries: number;

  constructor(limits: { maxSize: number; maxBytes: number }, onEviction: (key: string) => void) {
    this.#maxEntries = limits.maxSize;
    this.#entries = new LRUCache({
      maxSize: limits.maxBytes,
      sizeCalculation: ({ snapshot }, key) => snapshot.bytes + key.length,
      dispose: (held, key, reason) => {
        if (reason === "evict" && isLive(held)) onEviction(key);
      },
    });
  }

  read({ key }: Lookup): Hit | undefined {
    const held = this.#entries.get(key);
    if (!held) return undefined;
    if (isLive(held)) return { value: restore(held.snapshot.root) };
    this.#entries.delete(key);
    return undefined;
  }

  /** No other process can compete for a key here. */
  async claim(): Promise<Claim> {
    return {
      complete: async (entry) => {
        if (entry) await this.write(entry);
        return true;
      },
    };
  }

  async write(entry: Entry): Promise<void> {
    this.#entries.set(entry.key, { ...entry, expiresAt: Date.now() + entry.ttlMs });
    if (this.#entries.size > this.#maxEntries) this.#entries.pop();
  }

  async delete(key: string): Promise<boolean> {
    this.#entries.delete(key);
    return true;
  }

  async deleteTag(tag: string): Promise<boolean> {
    for (const key of this.#keysWhere(({ tags }) => tags.includes(tag))) this.#entries.delete(key);
    return true;
  }

  async clear(): Promise<boolean> {
    this.#entries.clear();
    return true;
  }

  async keys(): Promise<string[]> {
    return this.#keysWhere(isLive);
  }

  async close(): Promise<void> {
    this.#entries.clear();
  }

  #keysWhere(matches: (held: Held) => boolean): string[] {
    return [...this.#entries.values()].filter(matches).map(({ key }) => key);
  }
}

function isLive({ expiresAt }: Held): boolean {
  return Date.now() < expiresAt;
}

import { SweptMap } from "./swept-map.ts";

/** How many values that have a fallback are kept, and how long they may be together. */
const MAX_EVICTABLE = 10_000;
const MAX_EVICTABLE_CHARS = 8_000_000;

interface StoredEntry {
  value: string;
  readonly until: number;
  fallback: string | undefined;
}

/** A ledger's entries. None goes before its time, but old values give way to their fallbacks. */
export class Entries extends SweptMap<StoredEntry> {
  /** Oldest first. */
  readonly #evictable: StoredEntry[] = [];
  #chars = 0;

  constructor() {
    super(({ until }, now) => until <= now);
  }

  override put(name: string, entry: StoredEntry, now: number): StoredEntry {
    if (entry.fallback !== undefined) {
      this.#evictable.push(entry);
      this.#chars += entry.value.length;
    }
    while (this.#evictable.length > MAX_EVICTABLE || this.#chars > MAX_EVICTABLE_CHARS) {
      const oldest = this.#evictable.shift() as StoredEntry;
      this.#chars -= oldest.value.length;
      oldest.value = oldest.fallback as string;
      oldest.fallback = undefined;
    }
    return super.put(name, entry, now);
  }
}

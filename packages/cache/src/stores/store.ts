import type { Snapshot } from "@toolrail/core";

/** Where entries live. No method fails because the place is unreachable. */
export interface Store {
  /** Synchronous where it can be: a promise costs as much as a hit in memory. */
  read(lookup: Lookup): Hit | undefined | Promise<Hit | undefined>;
  /** After a miss: the right to compute the value, or the value if another process had that. */
  claim(lookup: Lookup, signal: AbortSignal | undefined): Promise<Claim | Hit>;
  write(entry: Entry): Promise<void>;
  /** These three give false when the store could not be reached and will be told later. */
  delete(key: string): Promise<boolean>;
  deleteTag(tag: string): Promise<boolean>;
  clear(): Promise<boolean>;
  /** The keys that would be hits. */
  keys(): Promise<string[]>;
  close(): Promise<void>;
}

/** One caller's search for one key. */
export interface Lookup {
  readonly key: string;
  readonly tags: readonly string[];
  /** How long the store has kept this caller waiting so far. */
  waitedMs: number;
}

export interface Hit {
  /** The caller's own copy. */
  readonly value: unknown;
}

export interface Entry {
  readonly key: string;
  readonly tags: readonly string[];
  readonly snapshot: Snapshot;
  readonly ttlMs: number;
}

export interface Claim {
  /**
   * Ends the claim, and stores `entry`, whose key may differ from the claimed one. It stores
   * nothing and gives false if another process has invalidated the claim. Only the first use counts.
   */
  complete(entry?: Entry): Promise<boolean>;
}

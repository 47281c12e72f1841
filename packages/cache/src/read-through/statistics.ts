import { toolNameIn } from "../settings/keys.ts";

export interface CacheCounts {
  /** Answers from the cache, or from a computation that another caller had started. */
  hits: number;
  misses: number;
  /** Entries that can be served now. On Redis, those of every process with this prefix. */
  size: number;
  /** Entries pushed out of memory by `maxSize` or `maxBytes`. */
  evictions: number;
}

export interface CacheStats extends CacheCounts {
  tools: Record<string, CacheCounts>;
}

export type Counters = Omit<CacheCounts, "size">;

export class Statistics {
  readonly #counters = new Map<string | undefined, Counters>();

  constructor(private readonly enabled: boolean) {}

  /** Those of a tool or, without a name, of the application's own keys. */
  countersOf(toolName: string | undefined): Counters | undefined {
    if (this.enabled && !this.#counters.has(toolName)) {
      this.#counters.set(toolName, { hits: 0, misses: 0, evictions: 0 });
    }
    return this.#counters.get(toolName);
  }

  countEviction(key: string): void {
    const counters = this.countersOf(toolNameIn(key));
    if (counters) counters.evictions++;
  }

  report(liveKeys: readonly string[]): CacheStats {
    const total = noCounts();
    const tools = new Map<string, CacheCounts>();
    const add = (toolName: string | undefined, what: keyof CacheCounts, amount: number): void => {
      total[what] += amount;
      if (toolName === undefined) return;
      const counts = tools.get(toolName) ?? noCounts();
      counts[what] += amount;
      tools.set(toolName, counts);
    };
    for (const [toolName, counters] of this.#counters) {
      for (const what of ["hits", "misses", "evictions"] as const) {
        add(toolName, what, counters[what]);
      }
    }
    for (const key of liveKeys) add(toolNameIn(key), "size", 1);
    const byName = [...tools].sort(([one], [other]) => (one < other ? -1 : 1));
    return { ...total, tools: Object.fromEntries(byName) };
  }
}

function noCounts(): CacheCounts {
  return { hits: 0, misses: 0, size: 0, evictions: 0 };
}

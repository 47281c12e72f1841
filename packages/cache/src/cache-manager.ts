import {
  type AnyTool,
  type LogEvent,
  type Logger,
  type Middleware,
  type MiddlewareSource,
  type OptionNames,
  refuseUnknownOptions,
  shieldLogger,
  takeSnapshot,
} from "@toolrail/core";
import { START_OVER } from "./read-through/in-flight.ts";
import { ReadThrough } from "./read-through/read-through.ts";
import { type CacheStats, type Counters, Statistics } from "./read-through/statistics.ts";
import { RedisStore } from "./redis/redis-store.ts";
import { ownKey, toolTag } from "./settings/keys.ts";
import {
  type CacheOptions,
  checkTags,
  checkTtl,
  type EntryOptions,
  type Settings,
  settingsFrom,
} from "./settings/options.ts";
import { MemoryStore } from "./stores/memory-store.ts";
import type { Store } from "./stores/store.ts";
import { cacheToolCalls } from "./tools/cache-tool-calls.ts";
import type { ToolCaching, ToolPolicy } from "./tools/tool-caching.ts";

const NO_TAGS: readonly string[] = [];
const WARMING_AT_ONCE = 8;

export interface WarmEntry extends EntryOptions {
  key: string;
  compute(): unknown;
}

const ENTRY_OPTIONS: OptionNames<EntryOptions> = { ttl: true, tags: true };
const WARM_ENTRY: OptionNames<WarmEntry> = { key: true, compute: true, ttl: true, tags: true };

export interface WarmReport {
  /** How many keys were already there or have been computed. */
  warmed: number;
  failed: { key: string; error: unknown }[];
}

/**
 * ```ts
 * const cache = new CacheManager({ redis: process.env.REDIS_URL, defaultTtl: 600 });
 * const toolkit = createToolkit({ tools, cache });
 * const rates = await cache.getOrSet("rates", fetchRates, 60);
 * ```
 * Caches the results of tools, and values of your own, in memory or on Redis. TTLs are in seconds.
 */
export class CacheManager implements MiddlewareSource {
  readonly #settings: Settings;
  readonly #statistics: Statistics;
  readonly #ownCounters: Counters | undefined;
  readonly #readThrough: ReadThrough;
  readonly #memory: Store;
  readonly #store: Store;
  #logger: Logger | undefined;

  constructor(options: CacheOptions = {}) {
    const settings = settingsFrom(options);
    this.#settings = settings;
    this.#logger = options.logger && shieldLogger(options.logger);
    this.#statistics = new Statistics(settings.enableStats);
    this.#ownCounters = this.#statistics.countersOf(undefined);
    this.#readThrough = new ReadThrough(settings.maxBytes);
    this.#memory = new MemoryStore(settings, (key) => this.#statistics.countEviction(key));
    this.#store = settings.redis
      ? new RedisStore(settings.redis, (message, cause) => this.#warn(message, cause))
      : this.#memory;
  }

  /** A copy of the value, or `undefined` on a miss. */
  async get<Value = unknown>(key: string): Promise<Value | undefined> {
    const found = this.#store.read({ key: ownKey(key), tags: NO_TAGS, waitedMs: 0 });
    const hit = found instanceof Promise ? await found : found;
    if (this.#ownCounters) this.#ownCounters[hit ? "hits" : "misses"]++;
    return hit?.value as Value | undefined;
  }

  /** Stores a copy. A value that is not cached, as with a TTL of 0, still removes the old one. */
  async set(key: string, value: unknown, ttlOrOptions?: number | EntryOptions): Promise<void> {
    const { ttl, tags } = this.#entryOptions(ttlOrOptions);
    const snapshot = ttl > 0 && takeSnapshot(value, this.#settings.maxBytes);
    if (!snapshot) return void (await this.invalidate(key));
    this.#readThrough.inFlight.get(ownKey(key))?.finish(START_OVER);
    await this.#store.write({ key: ownKey(key), tags, snapshot, ttlMs: ttl * 1000 });
  }

  /** The cached value, or else that of `compute`, which concurrent callers share. */
  async getOrSet<Value>(
    key: string,
    compute: () => Value | Promise<Value>,
    ttlOrOptions?: number | EntryOptions,
  ): Promise<Value> {
    return this.#getOrSet(key, compute, ttlOrOptions, this.#ownCounters) as Value;
  }

  /** Computes the entries that are missing, a few at a time. One failure stops no other. */
  async warm(entries: Iterable<WarmEntry>): Promise<WarmReport> {
    const report: WarmReport = { warmed: 0, failed: [] };
    const queue = [...entries].values();
    const work = async (): Promise<void> => {
      for (const entry of queue) {
        try {
          refuseUnknownOptions("An entry to warm", entry, WARM_ENTRY);
          const { key, ttl, tags } = entry;
          await this.#getOrSet(key, () => entry.compute(), { ttl, tags }, undefined);
          report.warmed++;
        } catch (error) {
          report.failed.push({ key: entry.key, error });
        }
      }
    };
    await Promise.all(Array.from({ length: WARMING_AT_ONCE }, work));
    return report;
  }

  /**
   * Removes an entry; a computation that is running for it stores nothing. Like the other ways to
   * invalidate, it gives false if Redis is unreachable and will be told when it is back.
   */
  async invalidate(key: string): Promise<boolean> {
    this.#readThrough.inFlight.get(ownKey(key))?.finish(START_OVER);
    return this.#store.delete(ownKey(key));
  }

  async invalidateTag(tag: string): Promise<boolean> {
    checkTags([tag]);
    this.#readThrough.inFlight.invalidate(tag);
    return (await this.#inEachStore((store) => store.deleteTag(tag))).every(Boolean);
  }

  /** Removes every result of one tool, in all scopes. */
  invalidateTool(toolName: string): Promise<boolean> {
    return this.invalidateTag(toolTag(toolName));
  }

  /** Removes every entry; on Redis, only those under this cache's prefix. */
  async clear(): Promise<boolean> {
    this.#readThrough.inFlight.invalidate();
    return (await this.#inEachStore((store) => store.clear())).every(Boolean);
  }

  /** On Redis it scans the keys to find `size`, so ask now and then, not on every call. */
  async stats(): Promise<CacheStats> {
    return this.#statistics.report((await this.#inEachStore((store) => store.keys())).flat());
  }

  /** Frees the memory and ends the connection. Entries on Redis stay. */
  async close(): Promise<void> {
    this.#readThrough.inFlight.invalidate();
    await this.#inEachStore((store) => store.close());
  }

  middleware(toolkit: { tools: readonly AnyTool[]; logger: Logger | undefined }): Middleware {
    this.#logger ??= toolkit.logger;
    const byTool = new Map(
      toolkit.tools.map((tool) => [tool, tool.cache && this.#caching(tool, tool.cache)]),
    );
    return cacheToolCalls(this.#readThrough, (tool) => byTool.get(tool));
  }

  /** @internal For a tool that brings its own cache, and may yet be copied under another name. */
  middlewareFor(policy: ToolPolicy): Middleware {
    const byTool = new WeakMap<AnyTool, ToolCaching | undefined>();
    return cacheToolCalls(this.#readThrough, (tool) => {
      if (!byTool.has(tool)) byTool.set(tool, this.#caching(tool, policy));
      return byTool.get(tool);
    });
  }

  #caching({ name, effect }: AnyTool, policy: ToolPolicy): ToolCaching | undefined {
    const { ttlOverrides, defaultTtl } = this.#settings;
    const ttl = checkTtl(ttlOverrides.get(name) ?? policy.ttl ?? defaultTtl);
    if (ttl === 0 || effect === "write") return undefined;
    const store = policy.local ? this.#memory : this.#store;
    const counters = this.#statistics.countersOf(name);
    return { policy, store, ttl, counters, toolTag: toolTag(name), isPerRun: false };
  }

  #getOrSet(
    key: string,
    compute: () => unknown,
    ttlOrOptions: number | EntryOptions | undefined,
    counters: Counters | undefined,
  ): unknown {
    const { ttl, tags } = this.#entryOptions(ttlOrOptions);
    const computation = { store: this.#store, key: ownKey(key), tags, ttl, counters, compute };
    return ttl === 0 ? compute() : this.#readThrough.get(computation);
  }

  #entryOptions(given: number | EntryOptions = {}): { ttl: number; tags: readonly string[] } {
    if (typeof given === "object") refuseUnknownOptions("A cache entry", given, ENTRY_OPTIONS);
    const { ttl = this.#settings.defaultTtl, tags } =
      typeof given === "object" ? given : { ttl: given, tags: undefined };
    return { ttl: checkTtl(ttl), tags: tags === undefined ? NO_TAGS : checkTags(tags) };
  }

  #inEachStore<Result>(act: (store: Store) => Promise<Result>): Promise<Result[]> {
    return Promise.all([...new Set([this.#memory, this.#store])].map(act));
  }

  #warn(message: string, cause: unknown): void {
    (this.#logger ?? shieldLogger(warnProcess))({ type: "warning", message, cause });
  }
}

function warnProcess(event: LogEvent): void {
  if (event.type === "warning") process.emitWarning(event.message, "ToolrailWarning");
}

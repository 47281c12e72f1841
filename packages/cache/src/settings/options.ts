import { type Logger, type OptionNames, refuseUnknownOptions, ToolError } from "@toolrail/core";
import type { RedisClient } from "@toolrail/redis";

/** About 31 years. Every entry expires, so that Redis never fills with forgotten ones. */
const LONGEST_TTL = 1e9;

export interface CacheOptions {
  /** Default: "redis" when `redis` is given, else "memory". */
  cacheType?: "memory" | "redis" | undefined;
  /** In seconds; 0 means never cache. Default: 3600. */
  defaultTtl?: number | undefined;
  /** Seconds by tool name. They win over a tool's own TTL. */
  ttlOverrides?: Readonly<Record<string, number>> | undefined;
  /** The most entries in memory. Default: 1000. */
  maxSize?: number | undefined;
  /** The most bytes in memory. Default: 64 MiB. */
  maxBytes?: number | undefined;
  /** Whether hits, misses and evictions are counted. Default: true. */
  enableStats?: boolean | undefined;
  /** A URL, or a client whose settings are copied. The cache has a connection of its own. */
  redis?: string | RedisClient | undefined;
  /** Starts every Redis key. Default: "toolrail:". */
  prefix?: string | undefined;
  /** How long Redis may hold up one call. Default: 200. */
  redisTimeoutMs?: number | undefined;
  /** Hears of Redis outages. Default: the toolkit's logger, or else a process warning. */
  logger?: Logger | undefined;
}

export interface EntryOptions {
  /** In seconds; 0 means never cache. Default: the cache's `defaultTtl`. */
  ttl?: number | undefined;
  /** Names by which `invalidateTag` finds the entry. */
  tags?: readonly string[] | undefined;
}

const CACHE_OPTIONS: OptionNames<CacheOptions> = {
  cacheType: true,
  defaultTtl: true,
  ttlOverrides: true,
  maxSize: true,
  maxBytes: true,
  enableStats: true,
  redis: true,
  prefix: true,
  redisTimeoutMs: true,
  logger: true,
};

export interface Settings {
  readonly defaultTtl: number;
  readonly ttlOverrides: ReadonlyMap<string, number>;
  readonly maxSize: number;
  readonly maxBytes: number;
  readonly enableStats: boolean;
  readonly redis: RedisSettings | undefined;
}

export interface RedisSettings {
  readonly address: string | RedisClient | undefined;
  readonly prefix: string;
  readonly timeoutMs: number;
}

export function settingsFrom(options: CacheOptions): Settings {
  refuseUnknownOptions("The cache", options, CACHE_OPTIONS);
  const {
    redis,
    cacheType = redis === undefined ? "memory" : "redis",
    defaultTtl = 3600,
    ttlOverrides = {},
    maxSize = 1000,
    maxBytes = 64 * 1024 * 1024,
    enableStats = true,
    prefix = "toolrail:",
    redisTimeoutMs = 200,
  } = options;

  if (cacheType !== "memory" && cacheType !== "redis") {
    throw invalidConfig(`There is no cacheType "${cacheType}".`, 'Use "memory" or "redis".');
  }
  for (const [name, limit] of Object.entries({ maxSize, maxBytes, redisTimeoutMs })) {
    if (Number.isSafeInteger(limit) && limit > 0) continue;
    throw invalidConfig(`${name} cannot be ${limit}.`, "Use a whole number above 0.");
  }
  for (const ttl of [defaultTtl, ...Object.values(ttlOverrides)]) checkTtl(ttl);

  return {
    defaultTtl,
    ttlOverrides: new Map(Object.entries(ttlOverrides)),
    maxSize,
    maxBytes,
    enableStats,
    redis:
      cacheType === "redis" ? { address: redis, prefix, timeoutMs: redisTimeoutMs } : undefined,
  };
}

export function checkTtl(ttl: number): number {
  if (typeof ttl === "number" && ttl >= 0 && ttl <= LONGEST_TTL) return ttl;
  throw invalidConfig(
    `A TTL cannot be ${typeof ttl === "number" ? ttl : `a ${typeof ttl}`}.`,
    `Use a number of seconds from 0, which means never cache, to ${LONGEST_TTL}.`,
  );
}

export function checkTags(tags: readonly string[]): readonly string[] {
  if (Array.isArray(tags) && tags.every((tag) => typeof tag === "string")) return [...tags];
  throw invalidConfig("Tags must be a list of strings.", 'Write them as ["users", "user:7"].');
}

export function invalidConfig(message: string, suggestion: string): ToolError {
  return new ToolError({ code: "INVALID_CONFIG", message, suggestion });
}

export type { RedisClient } from "@toolrail/redis";
export { CacheManager, type WarmEntry, type WarmReport } from "./cache-manager.ts";
export { type CachedToolOptions, cachedTool } from "./cached-tool.ts";
export type { CacheCounts, CacheStats } from "./read-through/statistics.ts";
export type { CacheOptions, EntryOptions } from "./settings/options.ts";

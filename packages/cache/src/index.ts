export { CacheManager, type WarmEntry, type WarmReport } from "./cache-manager.ts";
export type { CacheOptions, EntryOptions, RedisClient } from "./options.ts";
export type { CacheCounts, CacheStats } from "./statistics.ts";
export { type CachedToolOptions, cachedTool } from "./tools/cached-tool.ts";

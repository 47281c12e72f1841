import { type AnyTool, type OptionNames, refuseUnknownOptions } from "@toolrail/core";
import type { CacheManager } from "./cache-manager.ts";
import { checkTags, checkTtl } from "./settings/options.ts";
import type { Tags, ToolPolicy } from "./tools/tool-caching.ts";

export interface CachedToolOptions<Args = Record<string, unknown>> {
  /** In seconds; 0 means never cache. Default: the tool's own, or the cache's `defaultTtl`. */
  ttl?: number | undefined;
  /** Default: the toolkit's. */
  cache?: CacheManager | undefined;
  /** Names by which `invalidateTag` finds the tool's results. */
  tags?: Tags<Args> | undefined;
  /**
   * Says that the result is the same for every run of a scope, even though the tool reads `deps`
   * or run state. Default: false, and such results stay within their run.
   */
  shareAcrossRuns?: boolean | undefined;
}

const OPTIONS: OptionNames<CachedToolOptions> = {
  ttl: true,
  cache: true,
  tags: true,
  shareAcrossRuns: true,
};

/**
 * ```ts
 * const toolkit = createToolkit({
 *   tools: [cachedTool(webSearch, { ttl: 3600 })],
 *   cache: new CacheManager(),
 * });
 * ```
 * Opts a tool in to the cache. A tool with `effect: "write"` stays uncached.
 */
export function cachedTool<Tool extends AnyTool>(
  tool: Tool,
  options: CachedToolOptions<Parameters<Tool["execute"]>[0]> = {},
): Tool {
  refuseUnknownOptions("cachedTool", options, OPTIONS);
  const own: ToolPolicy = tool.cache ?? {};
  const { cache, ttl = own.ttl, tags = own.tags, shareAcrossRuns = own.shareAcrossRuns } = options;
  if (ttl !== undefined) checkTtl(ttl);
  if (tags !== undefined && typeof tags !== "function") checkTags(tags);
  const policy: ToolPolicy = { ...own, ttl, tags, shareAcrossRuns };
  if (!cache) return { ...tool, cache: policy };

  // Without a policy of its own, the tool is passed over by the toolkit's cache.
  const middleware = [...(tool.middleware ?? []), cache.middlewareFor(policy)];
  return { ...tool, cache: undefined, middleware };
}

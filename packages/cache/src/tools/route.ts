import type { CachePolicy, ToolCall } from "@toolrail/core";
import type { Counters } from "../statistics.ts";
import type { Store } from "../stores/store.ts";
import type { CachedToolOptions } from "./cached-tool.ts";

/** A tool's `cache`, with what `cachedTool` adds to it. */
export type ToolPolicy = CachePolicy<Record<string, unknown>> &
  Pick<CachedToolOptions, "tags" | "shareAcrossRuns">;

/** How one tool is cached. */
export interface Route {
  readonly policy: ToolPolicy;
  readonly store: Store;
  readonly ttl: number;
  readonly counters: Counters | undefined;
  readonly toolTag: string;
  /** The tool has been seen to depend on its run, so from then on each run has its own keys. */
  isPerRun: boolean;
}

/** A fingerprint that fails is unknown: the tool runs, and reports the trouble in its own words. */
export function fingerprintOf(
  call: ToolCall,
  policy: ToolPolicy,
): string | undefined | Promise<string | undefined> {
  if (!policy.fingerprint) return "";
  try {
    const fingerprint = policy.fingerprint(call.args, call.context);
    if (typeof fingerprint !== "object") return fingerprint;
    return Promise.resolve(fingerprint).then(
      (settled) => settled ?? undefined,
      () => undefined,
    );
  } catch {
    return undefined;
  }
}

import type { CachePolicy, CallIdentity, ToolCall } from "@toolrail/core";
import type { Counters } from "../read-through/statistics.ts";
import type { Store } from "../stores/store.ts";

export type Tags<Args> =
  readonly string[] | ((args: Args, call: CallIdentity) => readonly string[]);

/** A tool's `cache`, with what `cachedTool` adds to it. */
export interface ToolPolicy extends CachePolicy<Record<string, unknown>> {
  readonly tags?: Tags<Record<string, unknown>> | undefined;
  readonly shareAcrossRuns?: boolean | undefined;
}

/** How one tool is cached. */
export interface ToolCaching {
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

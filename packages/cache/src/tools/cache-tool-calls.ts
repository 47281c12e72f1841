import {
  type AnyTool,
  type CachePolicy,
  type Middleware,
  type ToolCall,
  type ToolOutput,
  valueKey,
} from "@toolrail/core";
import type { ReadThrough } from "../read-through.ts";
import type { CachedToolOptions } from "./cached-tool.ts";
import { type Route, ToolJob } from "./tool-job.ts";

type Args = Record<string, unknown>;

/** A tool's `cache`, with what `cachedTool` adds to it. */
export type ToolPolicy = CachePolicy<Args> & Pick<CachedToolOptions, "tags" | "shareAcrossRuns">;

/** `routeOf` gives nothing for a tool that is not cached. */
export function cacheToolCalls(
  readThrough: ReadThrough,
  routeOf: (tool: AnyTool) => Route | undefined,
): Middleware {
  return (call, next) => {
    const route = routeOf(call.tool);
    if (!route || call.streaming) return next();

    const bypass = (): Promise<ToolOutput> => {
      if (route.counters) route.counters.misses++;
      return next();
    };
    const answer = (fingerprint: string | undefined): ToolOutput | Promise<ToolOutput> => {
      if (fingerprint === undefined) return bypass();
      const callKey = valueKey([call.tool.version, call.scope, fingerprint, call.args]);
      if (callKey === undefined) return bypass();
      return readThrough.get(new ToolJob(route, callKey, call, next)) as ToolOutput;
    };

    const fingerprint = fingerprintOf(call, route.policy);
    return typeof fingerprint === "object" ? fingerprint.then(answer, bypass) : answer(fingerprint);
  };
}

function fingerprintOf(
  call: ToolCall,
  policy: ToolPolicy,
): string | undefined | Promise<string | undefined> {
  if (!policy.fingerprint) return "";
  try {
    return policy.fingerprint(call.args, call.context) ?? undefined;
  } catch {
    // The tool runs, and reports the trouble in its own words.
    return undefined;
  }
}

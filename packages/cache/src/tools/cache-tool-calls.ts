import { type AnyTool, type Middleware, type ToolOutput, valueKey } from "@toolrail/core";
import type { ReadThrough } from "../read-through.ts";
import { fingerprintOf, type Route } from "./route.ts";
import { ToolJob } from "./tool-job.ts";

/** `routeOf` gives nothing for a tool that is not cached. */
export function cacheToolCalls(
  readThrough: ReadThrough,
  routeOf: (tool: AnyTool) => Route | undefined,
): Middleware {
  return (call, next) => {
    const route = routeOf(call.tool);
    if (!route || call.streaming) return next();

    const answer = (fingerprint: string | undefined): ToolOutput | Promise<ToolOutput> => {
      const callKey = valueKey([call.tool.version, call.scope, fingerprint, call.args]);
      if (fingerprint !== undefined && callKey !== undefined) {
        return readThrough.get(new ToolJob(route, call, fingerprint, callKey, next)) as ToolOutput;
      }
      if (route.counters) route.counters.misses++;
      return next();
    };

    const fingerprint = fingerprintOf(call, route.policy);
    return fingerprint instanceof Promise ? fingerprint.then(answer) : answer(fingerprint);
  };
}

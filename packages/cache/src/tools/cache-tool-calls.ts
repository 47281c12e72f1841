import {
  type AnyTool,
  type Middleware,
  type ToolCall,
  type ToolOutput,
  valueKey,
} from "@toolrail/core";
import type { ReadThrough } from "../read-through/read-through.ts";
import { fingerprintOf, type ToolCaching } from "./tool-caching.ts";
import { ToolComputation } from "./tool-computation.ts";

/** `cachingOf` gives nothing for a tool that is not cached. */
export function cacheToolCalls(
  readThrough: ReadThrough,
  cachingOf: (tool: AnyTool) => ToolCaching | undefined,
): Middleware {
  return (call, next) => {
    const caching = cachingOf(call.tool);
    if (!caching || call.streaming) return next();

    const answer = (fingerprint: string | undefined): ToolOutput | Promise<ToolOutput> => {
      const callKey = valueKey([call.tool.version, call.scope, fingerprint, call.args]);
      if (fingerprint !== undefined && callKey !== undefined) {
        const computation = new ToolComputation(caching, call, fingerprint, callKey, () =>
          withNotices(call, next),
        );
        const kept = readThrough.get(computation) as ToolOutput | Promise<ToolOutput>;
        return kept instanceof Promise
          ? kept.then((each) => handOverNotices(call, each))
          : handOverNotices(call, kept);
      }
      if (caching.counters) caching.counters.misses++;
      return next();
    };

    const fingerprint = fingerprintOf(call, caching.policy);
    return fingerprint instanceof Promise ? fingerprint.then(answer) : answer(fingerprint);
  };
}

/** Notices from before the cache was asked belong to this call alone, and are not kept. */
async function withNotices(call: ToolCall, next: () => Promise<ToolOutput>): Promise<ToolOutput> {
  const earlier = call.notices.size;
  const output = await next();
  if (call.notices.size === earlier) return output;
  return { ...output, notices: [...[...call.notices].slice(earlier), ...(output.notices ?? [])] };
}

/** Hands the notices to the call, where no middleware that rebuilds the output can lose them. */
function handOverNotices(call: ToolCall, kept: ToolOutput): ToolOutput {
  if (!kept.notices) return kept;
  const { notices, ...output } = kept;
  for (const notice of notices) call.context.notice(notice);
  return output;
}

import type { Logger } from "../log/logger.ts";
import type { Interceptor } from "./interceptor.ts";

/** Tells a logger of each call and its outcome. */
export function logCalls(log: Logger): Interceptor {
  return {
    async intercept(request, next) {
      const { toolName, runId, callId, scope, args } = request;
      const call = { toolName, runId, callId, scope };
      const started = performance.now();
      log({ type: "call", ...call, args });
      const result = await next();
      const outcome = {
        ...call,
        durationMs: performance.now() - started,
        cacheHit: request.cacheHit,
      };
      if (result.ok) log({ type: "success", ...outcome });
      else log({ type: "failure", ...outcome, rule: result.error.rule, error: result.error });
      return result;
    },
  };
}

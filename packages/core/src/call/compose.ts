import type { Middleware, ToolCall, ToolOutput } from "../tool/middleware.ts";
import { type Call, insideTool } from "./call.ts";

export type Handler = (call: Call) => Promise<ToolOutput>;

/** Chains middleware around the tool, once per tool rather than once per call. */
export function compose(shared: readonly Middleware[], own: readonly Middleware[] = []): Handler {
  const tool = wrap(own, (call) => call.execute(), insideTool);
  return wrap(shared, tool, (call) => call);
}

function wrap(
  chain: readonly Middleware[],
  innermost: Handler,
  view: (call: Call) => ToolCall,
): Handler {
  return chain.reduceRight<Handler>(
    (inner, middleware) => (call) => {
      // Not an async function, which would cost each layer two more turns of the microtask queue.
      try {
        return Promise.resolve(middleware(view(call), () => inner(call)));
      } catch (error) {
        return Promise.reject(error);
      }
    },
    innermost,
  );
}

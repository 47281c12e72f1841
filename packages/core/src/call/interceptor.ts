import { ToolError } from "../errors/tool-error.ts";
import type { CallIdentity } from "../log/logger.ts";
import type { AnyTool } from "../tool/tool.ts";
import { Failure, type ToolResult } from "./tool-result.ts";

/** A call as its caller made it. */
export interface CallRequest extends CallIdentity {
  /** Absent if no tool has the name. */
  readonly tool: AnyTool | undefined;
  /** Not parsed, and perhaps invalid. */
  readonly args: unknown;
  readonly streaming: boolean;
  /** How far the call has got. This and `cacheHit` are final once `next()` has settled. */
  readonly stage: "parsing" | "middleware" | "tool";
  readonly cacheHit: boolean;
}

/**
 * Middleware around the whole of a call, so it also sees unknown tools and invalid arguments.
 * `next` never rejects: a failure is a result. It may answer by itself, or throw a `ToolError`.
 */
export interface Interceptor {
  intercept(
    request: CallRequest,
    next: () => Promise<ToolResult>,
  ): ToolResult | Promise<ToolResult>;
}

/** Runs `answer` inside the interceptors, the first of them outermost. */
export function intercept(
  interceptors: readonly Interceptor[],
  request: CallRequest,
  answer: () => Promise<ToolResult>,
  maxOutputChars: number,
): Promise<ToolResult> {
  const chain = interceptors.reduceRight(
    (next, interceptor) => async () => {
      try {
        return await interceptor.intercept(request, next);
      } catch (thrown) {
        const error = ToolError.from(thrown);
        error.toolName = request.toolName;
        return new Failure(error, maxOutputChars);
      }
    },
    answer,
  );
  return chain();
}

import { type ToolCall, ToolError, type ToolOutput } from "@toolrail/core";

/**
 * For a call that was cut off between its start and its record: the output, if it turns out to have
 * taken effect, and nothing if it can safely run again.
 */
export async function reconcile(
  call: ToolCall,
  isIdempotent: boolean,
): Promise<ToolOutput | undefined> {
  const { tool, args, context } = call;
  let cause: unknown;
  try {
    const found = await tool.reconcile?.(args, context);
    if (found?.done === true) return { value: found.value };
    if (found?.done === false) return undefined;
    if (tool.reconcile)
      cause = new TypeError("It must give { done: true, value } or { done: false }.");
  } catch (thrown) {
    cause = thrown;
  }
  if (isIdempotent) return undefined;
  throw outcomeUnknown(call, cause);
}

export function outcomeUnknown({ tool }: ToolCall, cause?: unknown): ToolError {
  const failure =
    cause === undefined ? "" : ` Its reconcile failed: ${ToolError.from(cause).message}`;
  return new ToolError({
    code: "OUTCOME_UNKNOWN",
    message: `This call of ${tool.name} was started before and cut off, so it may have taken effect. It was not run again.${failure}`,
    suggestion: "Find out whether it took effect. Only if it did not, make it again as a new call.",
    cause,
  });
}

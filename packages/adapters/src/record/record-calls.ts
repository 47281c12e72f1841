import { type CallRequest, type Interceptor, ToolError, type ToolResult } from "@toolrail/core";
import { encode } from "./format.ts";
import { RecordFile } from "./record-file.ts";

export interface Recorder extends Interceptor {
  /** Adds a line of your own, which a replay's `entries(type)` gives back. */
  append(type: string, data: unknown): void;
  /** Frees the file. Nothing is buffered, so a process that is ending need not call it. */
  close(): void;
}

/**
 * ```ts
 * const toolkit = createToolkit({ tools, guard, middleware: [recordCalls("calls.jsonl")] });
 * ```
 * Appends every call to a private file of JSON Lines: an audit log, and the input of `replayCalls`.
 */
export function recordCalls(path: string): Recorder {
  const file = new RecordFile(path);
  let sequence = 0;
  let hasWarned = false;

  return {
    async intercept(request, next) {
      const { runId, callId, scope, toolName, tool, streaming } = request;
      const [args, argsEncoding] = encode(request.args ?? {});
      const call = {
        ...{ time: new Date().toISOString(), sequence: sequence++, runId, callId, scope },
        ...{ tool: toolName, args, argsEncoding, streaming: streaming || undefined },
      };
      // A change must leave a trace even if the process dies, so without this line it is refused.
      if (tool && tool.effect !== "read") file.append("start", call);
      const started = performance.now();
      const result = await next();
      try {
        file.append("call", {
          ...call,
          ...outcomeOf(request, result, performance.now() - started),
        });
      } catch (error) {
        // The tool may have taken effect, so its caller must still get the result.
        if (!hasWarned) process.emitWarning(ToolError.from(error).message, "ToolrailWarning");
        hasWarned = true;
      }
      return result;
    },

    append(type, value) {
      if (type === "start" || type === "call") {
        throw new ToolError({
          code: "INVALID_CONFIG",
          message: `Lines of the type "${type}" are the recorder's own.`,
          suggestion: "Choose another type.",
        });
      }
      const [data, dataEncoding] = encode(value);
      file.append(type, { time: new Date().toISOString(), data, dataEncoding });
    },

    close: () => file.close(),
  };
}

function outcomeOf(request: CallRequest, outcome: ToolResult, durationMs: number): object {
  const [result, resultEncoding] = encode(dataOf(outcome));
  return {
    decision: decisionOn(request, outcome),
    rule: outcome.ok ? undefined : outcome.error.rule,
    ran: request.stage === "tool",
    cacheHit: request.cacheHit,
    durationMs: Math.round(durationMs * 1000) / 1000,
    result,
    resultEncoding,
  };
}

function decisionOn({ stage, cacheHit }: CallRequest, result: ToolResult): string {
  if (result.ok) return "allowed";
  const { rule, code } = result.error;
  if (rule) return "refused";
  if (stage === "tool" || cacheHit) return "allowed";
  if (code === "CANCELLED" || code === "TIMEOUT") return "cancelled";
  return stage === "parsing" ? "invalid" : "refused";
}

function dataOf(result: ToolResult): object {
  const { text } = result;
  if (result.ok) {
    const { value, notices, media } = result;
    return { ok: true, value, text, notices, media };
  }
  const { code, message, suggestion, rule, retryAfterSeconds, approval } = result.error;
  const fields = Object.entries({ code, message, suggestion, rule, retryAfterSeconds, approval });
  const error = Object.fromEntries(fields.filter(([, field]) => field !== undefined));
  return { ok: false, error, text };
}

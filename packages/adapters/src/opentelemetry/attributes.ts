import type { Attributes } from "@opentelemetry/api";
import {
  type CallRequest,
  maskSecrets,
  type ToolResult,
  type ToolSuccess,
  toJson,
} from "@toolrail/core";

/** Collectors refuse a batch of a few megabytes, and every span in it would be lost. */
const MAX_CAPTURED_CHARS = 50_000;

export function callAttributes({ toolName, tool, callId, runId, scope }: CallRequest): Attributes {
  return {
    ...toolAttributes(toolName),
    "gen_ai.tool.call.id": callId,
    "toolrail.run.id": runId,
    ...(tool && { "gen_ai.tool.description": tool.description }),
    ...(scope !== undefined && { "toolrail.scope": scope }),
  };
}

export function outcomeAttributes({ cacheHit }: CallRequest, result: ToolResult): Attributes {
  const error = result.ok ? undefined : result.error;
  return {
    "toolrail.cache.hit": cacheHit,
    ...(error && { "error.type": error.code }),
    ...(error?.rule && { "toolrail.guard.rule": error.rule }),
  };
}

/** Each distinct set is a time series, so it has no ids, nor the names that a model makes up. */
export function metricAttributes(request: CallRequest, result: ToolResult): Attributes {
  return {
    ...toolAttributes(request.tool?.name ?? "_OTHER"),
    ...outcomeAttributes(request, result),
  };
}

export function argumentsAttribute({ args = {} }: CallRequest): Attributes {
  return { "gen_ai.tool.call.arguments": captured(args) };
}

export function resultAttribute({ value }: ToolSuccess<unknown>): Attributes {
  return { "gen_ai.tool.call.result": captured(value) };
}

function toolAttributes(name: string): Attributes {
  return {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": name,
    "gen_ai.tool.type": "function",
  };
}

/** JSON text, since an attribute cannot hold an object. */
function captured(value: unknown): string {
  let json: string;
  try {
    json = toJson(maskSecrets(value));
  } catch {
    return '"[not JSON]"';
  }
  return json.length > MAX_CAPTURED_CHARS
    ? JSON.stringify(`${json.slice(0, MAX_CAPTURED_CHARS)}…`)
    : json;
}

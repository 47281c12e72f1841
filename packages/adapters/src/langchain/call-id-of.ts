import { randomUUID } from "node:crypto";
import type { ToolCall } from "@langchain/core/messages";
import type { Run } from "@toolrail/core";
import { callIdOf } from "../bridge/call-id.ts";
import { getOrInsert } from "../bridge/get-or-insert.ts";
import type { LangChainCall } from "./current-call.ts";

const placesOfObjects = new WeakMap<object, string>();

/** A call's id, the same when LangGraph runs its node again. */
export function langChainCallId(call: LangChainCall, run: Run): string | undefined {
  const { toolCall } = call;
  const task = taskOf(call);
  if (!toolCall?.id) return undefined;
  const messages = messagesOf(call.state);
  const earlierIds = messages.flatMap((message) => message.tool_calls ?? []).map(({ id }) => id);
  const twins = messages.findLast((message) => message.tool_calls?.length)?.tool_calls ?? [];
  const repeat = twins
    .filter(({ id }) => id === toolCall.id)
    .findIndex(({ args }) => args === toolCall.args);
  if (task || earlierIds.length > 0)
    return callIdOf(toolCall.id, task ?? earlierIds.join(), repeat);
  if (run.state.run?.isNamed) return toolCall.id;
  // Many conversations may share this run, so only the very same object is the same call.
  return callIdOf(toolCall.id, getOrInsert(placesOfObjects, Object(toolCall.args), randomUUID));
}

/** Such as "tools:ID". LangGraph derives the id from the checkpoint that the node starts at. */
export function taskOf({ configurable }: LangChainCall): string | undefined {
  return configurable?.checkpoint_ns || undefined;
}

function messagesOf(state: unknown): { tool_calls?: ToolCall[] }[] {
  const messages: unknown = Array.isArray(state) ? state : Object(state).messages;
  return Array.isArray(messages) ? messages.map(Object) : [];
}

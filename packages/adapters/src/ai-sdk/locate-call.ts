import { valueKey } from "@toolrail/core";
import type { ModelMessage } from "ai";
import { callIdOf } from "../bridge/call-id.ts";
import { getOrInsert } from "../bridge/get-or-insert.ts";
import { RecentMap } from "../bridge/recent-map.ts";

export type Part = Exclude<ModelMessage["content"], string>[number];

interface StepCall {
  toolCallId: string;
  messages?: ModelMessage[];
}

/** How often each id has come in a step or run, and for each call's arguments, how often before it. */
const idCounts = new WeakMap<object, RecentMap<string, number>>();
const repeats = new WeakMap<object, number>();

/**
 * Notes a call as the model's reply is read, so that an earlier one with its id does not make it a
 * retry. `within` is where no step is ever retried: one step's messages, or a run without a name.
 */
export function noteCall(input: unknown, toolCallId: string, within: object): void {
  if (typeof input !== "object" || input === null || repeats.has(input)) return;
  const ids = getOrInsert(idCounts, within, () => new RecentMap());
  const repeat = ids.get(toolCallId) ?? 0;
  ids.set(toolCallId, repeat + 1);
  repeats.set(input, repeat);
}

/** A call's id, the same before and after a pause, and whether a person has just approved it. */
export function locateCall(
  toolName: string,
  input: unknown,
  { toolCallId, messages = [] }: StepCall,
): { callId: string | undefined; isApproved: boolean } {
  // Only a call that resumes is in the messages already, and has no result there.
  const step = messages.findLastIndex((message) =>
    partsOf(message).some((part) => part.type === "tool-call" && part.toolCallId === toolCallId),
  );
  const since = step < 0 ? [] : messages.slice(step).flatMap(partsOf);
  const own = since.filter((part) => "toolCallId" in part && part.toolCallId === toolCallId);
  const isResumed =
    !own.some(({ type }) => type === "tool-result") &&
    own.some(
      (part) =>
        part.type === "tool-call" &&
        part.toolName === toolName &&
        valueKey(part.input) === valueKey(input),
    );
  const request = own.findLast((part) => part.type === "tool-approval-request");
  const response = since.find(
    (part) => part.type === "tool-approval-response" && part.approvalId === request?.approvalId,
  );

  const place = placeOf(isResumed ? messages.slice(0, step) : messages);
  return {
    callId:
      toolCallId || place ? callIdOf(toolCallId, place, repeats.get(input as object)) : undefined,
    isApproved: isResumed && response?.type === "tool-approval-response" && response.approved,
  };
}

/** Only what stays the same when messages are stored, or go to a browser and back. */
function placeOf(earlier: ModelMessage[]): string | undefined {
  const marks = earlier.flatMap((message) =>
    partsOf(message).flatMap((part) => {
      if (part.type === "tool-call") return [part.toolCallId];
      return message.role === "user" && part.type === "text" ? [part.text] : [];
    }),
  );
  return marks.length > 0 ? JSON.stringify(marks) : undefined;
}

export function partsOf(message: ModelMessage | undefined): Part[] {
  const content = message?.content ?? [];
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

import { type RunState, type Toolkit, valueKey } from "@toolrail/core";
import type { ModelMessage } from "ai";
import { runAwaiting } from "../bridge/approval.ts";
import { getOrInsert } from "../bridge/get-or-insert.ts";
import { RecentMap } from "../bridge/recent-map.ts";
import { type Execution, settingsOf } from "../bridge/run-finder.ts";
import type { AiSdkCall } from "./current-call.ts";
import { locateCall, type Part, partsOf } from "./locate-call.ts";

/** Where AI SDK 7 and 6 put the application's context. */
type WithContext = { context?: unknown; experimental_context?: unknown };

/** The execution that each `messages` array, and each call's argument object, was seen in. */
const steps = new WeakMap<object, { key: object; length: number }>();
const keyByArguments = new WeakMap<object, object>();
/** For each toolkit, a digest of what each run last did, to know it by after a pause. */
const latestMarks = new WeakMap<object, RecentMap<RunState, string | undefined>>();

/**
 * The execution of a call, to which the AI SDK gives no id. After a pause for approval, the
 * messages are copies that may have been to a browser and back, so only their content tells.
 */
export function executionOf(
  toolkit: Pick<Toolkit, "approvals">,
  toolName: string,
  input: unknown,
  call: AiSdkCall,
): Execution {
  const { messages = [], toolCallId } = call;
  const { context, experimental_context } = call as WithContext;
  const turnStart = messages.findLastIndex(({ role }) => role === "user");
  const prompt = partsOf(messages[turnStart]).map((part) =>
    part.type === "text" ? part.text : "",
  );
  const turn = messages.slice(turnStart + 1).flatMap(partsOf);
  const approvals = turn.flatMap((part) =>
    part.type === "tool-approval-response" ? [part.approvalId] : [],
  );
  const marks = getOrInsert(latestMarks, toolkit, () => new RecentMap());
  // An approval's id is unique. A call's id is not, with some providers.
  const approvalMark = (tenant: string): string | undefined => valueKey([tenant, approvals[0]]);
  const callMark = (tenant: string, ...madeCall: unknown[]): string | undefined =>
    valueKey([tenant, prompt.join(""), ...madeCall]);

  function markedWith(wanted: (string | undefined)[]): RunState | undefined {
    return [...marks].findLast(([, mark]) => mark !== undefined && wanted.includes(mark))?.[0];
  }

  return {
    key: keyOf(messages, turn, input),
    settings: [approvals.length, ...settingsOf(context ?? experimental_context)],
    recall(tenant) {
      if (approvals.length === 0) return undefined;
      const calls = turn.flatMap((part) =>
        part.type === "tool-call"
          ? [callMark(tenant, part.toolCallId, part.toolName, part.input)]
          : [],
      );
      const state = markedWith([approvalMark(tenant)]) ?? markedWith(calls);
      // At once, so that an identical conversation does not take it too.
      if (state) this.remember(tenant, state);
      return state;
    },
    async resumedRunId(scope) {
      if (approvals.length === 0) return undefined;
      const callIds = turn.flatMap((part) =>
        part.type === "tool-call"
          ? (locateCall(part.toolName, part.input, { toolCallId: part.toolCallId, messages })
              .callId ?? [])
          : [],
      );
      return runAwaiting(toolkit, scope, callIds);
    },
    remember(tenant, state) {
      const isResumed = approvals.length > 0;
      marks.set(
        state,
        isResumed ? approvalMark(tenant) : callMark(tenant, toolCallId, toolName, input),
      );
    },
  };
}

/**
 * The calls of one step share their `messages` array, and a later step's messages hold the very
 * argument objects of the earlier calls. Identity cannot match another execution's by chance.
 */
function keyOf(messages: ModelMessage[], turn: Part[], input: unknown): object {
  const step = steps.get(messages);
  // An approved call gets the application's own array, which it may have added to since.
  let key = step?.length === messages.length ? step.key : undefined;
  for (const part of turn) {
    if (part.type === "tool-call") key ??= keyByArguments.get(part.input as object);
  }
  key ??= {};
  steps.set(messages, { key, length: messages.length });
  if (typeof input === "object" && input !== null) keyByArguments.set(input, key);
  return key;
}

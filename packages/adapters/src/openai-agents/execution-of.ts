import type { RunContext } from "@openai/agents";
import { type RunState, type Toolkit, valueKey } from "@toolrail/core";
import { type ModelCall, runAwaiting } from "../bridge/approval.ts";
import { getOrInsert } from "../bridge/get-or-insert.ts";
import { RecentMap } from "../bridge/recent-map.ts";
import { type Execution, settingsOf } from "../bridge/run-finder.ts";

/** For each toolkit, the run that last made each call, to know it by after a pause. */
const statesByCall = new WeakMap<object, RecentMap<string | undefined, RunState>>();

/** The SDK's run that a call belongs to. It has no id, and a restored one is a new object. */
export function executionOf(
  source: Pick<Toolkit, "approvals">,
  context: RunContext,
  { name, args, callId = "" }: ModelCall,
  isResumed: boolean,
): Execution {
  const states = getOrInsert(statesByCall, source, () => new RecentMap());
  const markOf = (tenant: string): string | undefined => valueKey([tenant, callId, name, args]);
  return {
    // An agent that is called as a tool gets a copy of the context, with the same `usage`.
    key: context.usage,
    settings: settingsOf(context.context),
    recall: (tenant) => (isResumed ? states.get(markOf(tenant) ?? "") : undefined),
    resumedRunId: async (scope) => (isResumed ? runAwaiting(source, scope, [callId]) : undefined),
    remember: (tenant, state) => void states.set(markOf(tenant), state),
  };
}

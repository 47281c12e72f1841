import type { RunState } from "@toolrail/core";
import { getOrInsert } from "../bridge/get-or-insert.ts";
import { RecentMap } from "../bridge/recent-map.ts";
import { type Execution, settingsOf } from "../bridge/run-finder.ts";
import { shownApprovals } from "./approval-interrupt.ts";
import { type Checkpointer, continuesFrom } from "./continues-from.ts";
import type { LangChainCall } from "./current-call.ts";
import { applicationEntries } from "./inherited-config.ts";

const firstWriters = new WeakMap<object, object>();
/** For each toolkit, the latest run of each tenant's thread, and where it last made a call. */
const threads = new WeakMap<object, RecentMap<string, { state: RunState; checkpointId: string }>>();

/** The execution of an agent or graph that a call belongs to, if it belongs to any. */
export function executionOf(toolkit: object, call: LangChainCall): Execution | undefined {
  const key = keyOf(call);
  if (!key) return undefined;
  const { configurable = {}, metadata, context } = call;
  const { thread_id: threadId } = configurable;
  const checkpointer: Checkpointer | undefined = configurable.__pregel_checkpointer;
  // The outermost graph's, also in a subgraph.
  const checkpointId: string = configurable.checkpoint_map?.[""];
  const latest = getOrInsert(threads, toolkit, () => new RecentMap());
  const threadOf = (tenant: string): string => JSON.stringify([tenant, `${threadId}`]);

  return {
    key,
    settings: [
      ...[configurable, metadata].flatMap(applicationEntries).flat(),
      ...settingsOf(context),
    ],
    async recall(tenant) {
      const last = latest.get(threadOf(tenant));
      if (!checkpointer || !last) return undefined;
      const isResumed = await continuesFrom(checkpointer, threadId, last.checkpointId);
      return isResumed ? last.state : undefined;
    },
    async resumedRunId(scope) {
      return (await shownApprovals(call)).find(({ value }) => value.scope === scope)?.value.runId;
    },
    remember(tenant, state) {
      if (checkpointer) latest.set(threadOf(tenant), { state, checkpointId });
    },
  };
}

/**
 * LangGraph makes a `control` and a `writer` for each execution, but neither is enough: older
 * versions have no control, an application may share one, and a node with a timeout (which then
 * has a `heartbeat`) gets a writer of its own.
 */
function keyOf({ control, writer, heartbeat }: LangChainCall): object | undefined {
  if (!control || !writer) return control ?? writer ?? undefined;
  if (heartbeat) return control;
  return getOrInsert(firstWriters, control, () => writer) === writer ? control : writer;
}

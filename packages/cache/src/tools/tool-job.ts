import { defineState, type StateSlot, type ToolCall, type ToolOutput } from "@toolrail/core";
import { checkTags } from "../options.ts";
import type { Job } from "../read-through.ts";
import type { Counters } from "../statistics.ts";
import type { Store } from "../stores/store.ts";
import { fingerprintOf, type Route } from "./route.ts";

/** By `deps`, because a run may carry on from another's state with other services. */
const runIds: StateSlot<Map<unknown, string>> = defineState(() => new Map());

export class ToolJob implements Job {
  readonly store: Store;
  readonly ttl: number;
  readonly counters: Counters | undefined;
  readonly tags: readonly string[];

  constructor(
    private readonly route: Route,
    private readonly call: ToolCall,
    private readonly fingerprint: string,
    private readonly callKey: string,
    readonly compute: () => Promise<ToolOutput>,
  ) {
    this.store = route.store;
    this.ttl = route.ttl;
    this.counters = route.counters;
    const { tags = [] } = route.policy;
    this.tags = [
      route.toolTag,
      ...(typeof tags === "function" ? checkTags(tags(call.args)) : tags),
    ];
  }

  get key(): string {
    const { route, call } = this;
    route.isPerRun ||= call.dependsOnRun;
    const key = `${route.toolTag}:${this.callKey}`;
    return route.isPerRun && !route.policy.shareAcrossRuns ? `${key}:${runIdOf(call)}` : key;
  }

  get signal(): AbortSignal {
    return this.call.signal;
  }

  /** Otherwise a change during the run, once undone, would bring back the changed value. */
  async confirm(): Promise<boolean> {
    return (await fingerprintOf(this.call, this.route.policy)) === this.fingerprint;
  }
}

function runIdOf({ state, deps }: ToolCall): string {
  const ids = state.get(runIds);
  const id = ids.get(deps) ?? crypto.randomUUID();
  ids.set(deps, id);
  return id;
}

import {
  type CallIdentity,
  defineState,
  type StateSlot,
  type ToolCall,
  type ToolOutput,
} from "@toolrail/core";
import type { Computation } from "../read-through/read-through.ts";
import type { Counters } from "../read-through/statistics.ts";
import { checkTags } from "../settings/options.ts";
import type { Store } from "../stores/store.ts";
import { fingerprintOf, type ToolCaching } from "./tool-caching.ts";

/** By `deps`, because a run may carry on from another's state with other services. */
const ownerIds: StateSlot<Map<unknown, string>> = defineState(() => new Map());

export class ToolComputation implements Computation {
  readonly store: Store;
  readonly ttl: number;
  readonly counters: Counters | undefined;
  readonly tags: readonly string[];

  constructor(
    private readonly caching: ToolCaching,
    private readonly call: ToolCall,
    private readonly fingerprint: string,
    private readonly callKey: string,
    readonly compute: () => Promise<ToolOutput>,
  ) {
    this.store = caching.store;
    this.ttl = caching.ttl;
    this.counters = caching.counters;
    const { tags = [] } = caching.policy;
    this.tags = [
      caching.toolTag,
      ...(typeof tags === "function" ? checkTags(tags(call.args, identityOf(call))) : tags),
    ];
  }

  get key(): string {
    const { caching, call } = this;
    caching.isPerRun ||= call.dependsOnRun;
    const key = `${caching.toolTag}:${this.callKey}`;
    return caching.isPerRun && !caching.policy.shareAcrossRuns ? `${key}:${ownerIdOf(call)}` : key;
  }

  get signal(): AbortSignal {
    return this.call.signal;
  }

  onHit(): void {
    this.call.cacheHit = true;
  }

  /** Otherwise a change during the run, once undone, would bring back the changed value. */
  async confirm(): Promise<boolean> {
    return (await fingerprintOf(this.call, this.caching.policy)) === this.fingerprint;
  }
}

function identityOf({ tool, runId, callId, scope }: ToolCall): CallIdentity {
  return { toolName: tool.name, runId, callId, scope };
}

function ownerIdOf({ state, deps }: ToolCall): string {
  const ids = state.get(ownerIds);
  const id = ids.get(deps) ?? crypto.randomUUID();
  ids.set(deps, id);
  return id;
}

import { defineState, type StateSlot, type ToolCall } from "@toolrail/core";
import type { Store } from "../store/store.ts";
import { SweptMap } from "../store/swept-map.ts";
import { Account, scopeKey } from "./account.ts";
import { CallQueues } from "./call-queues.ts";
import { CLEAR, type RunRecord } from "./run-record.ts";
import { ToolExecutionContext } from "./tool-execution-context.ts";

/** Finds the account of a call's run, and joins runs of the same id and scope. */
export class Accounts {
  /** The lanes that the runs of a scope share. */
  readonly scopeQueues = new CallQueues();
  readonly #slot: StateSlot<Account | undefined> = defineState(() => undefined);
  readonly #named: SweptMap<RunRecord>;

  constructor(
    readonly store: Store,
    private readonly keepMs: number,
  ) {
    // A shared store keeps the counts itself, so there only calls under way need the record.
    this.#named = new SweptMap(
      ({ queues, ledger }, now) => queues.calls === 0 && (!!store.leases || ledger.sweep(now)),
    );
  }

  of(call: ToolCall): Account {
    const { state, scope, runId } = call;
    const context = ToolExecutionContext.of(call);
    const last = state.get(this.#slot);
    const hasJoined = last?.context === context && last.runId === runId && last.scope === scope;
    const isNamed = state.run?.isNamed;
    const record = isNamed ? this.#recordOf(scope, runId, context.record) : context.record;
    if (hasJoined && last.record === record) return last;

    if (!hasJoined) this.#bringAlong(context, record);
    context.record = record;
    const account = new Account(this.store, this.keepMs, context, scope, runId);
    state.set(this.#slot, account);
    return account;
  }

  /** For calls that are made outside a toolkit, and so have no scope. */
  ofContext(context: ToolExecutionContext): Account {
    return new Account(this.store, this.keepMs, context, undefined, "");
  }

  #recordOf(scope: string | undefined, runId: string, own: RunRecord): RunRecord {
    const key = scopeKey(scope) + runId;
    return this.#named.get(key) ?? this.#named.put(key, own, Date.now());
  }

  /** Adds what a context holds already to the run that it joins. */
  #bringAlong(context: ToolExecutionContext, record: RunRecord): void {
    const isShared = this.store.leases !== undefined;
    if (record !== context.record || isShared) {
      const claims = [...(context.replacesRun ? [CLEAR] : []), ...context.record.countsAsClaims()];
      if (record !== context.record) record.apply(claims);
      if (isShared) context.unsent = claims;
    }
    context.replacesRun = false;
  }
}

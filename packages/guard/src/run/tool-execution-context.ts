import { defineState, type RunState, type StateSlot } from "@toolrail/core";
import type { Claim } from "../store/claims.ts";
import { CLEAR, RunRecord } from "./run-record.ts";
import { readContext, type SavedContext, writeContext } from "./saved-context.ts";
import { ALL_CALLS, addTo, tallyName } from "./tallies.ts";

const slot: StateSlot<ToolExecutionContext> = defineState(() => new ToolExecutionContext());

/**
 * ```ts
 * const saved = JSON.stringify(ToolExecutionContext.of(run));
 * // later, perhaps in another process:
 * const resumed = ToolExecutionContext.fromJSON(JSON.parse(saved)).attachTo(toolkit.startRun());
 * ```
 * One run's state, and no rules.
 */
export class ToolExecutionContext {
  /** @internal */
  record = new RunRecord();
  /** @internal It was loaded or reset, so it replaces what is known of the run that it joins. */
  replacesRun = false;
  /** @internal Edits that a shared store has yet to hear of. Absent until it has joined one. */
  unsent: Claim[] | undefined;

  /** The context of a run. Inside a tool, pass the second argument of `execute`. */
  static of(run: { readonly state: RunState }): ToolExecutionContext {
    return run.state.get(slot);
  }

  static fromJSON(saved: unknown): ToolExecutionContext {
    const context = new ToolExecutionContext();
    context.record.apply(readContext(saved));
    context.replacesRun = true;
    return context;
  }

  /** Makes this the context of `run`, and returns the run. */
  attachTo<Run extends { readonly state: RunState }>(run: Run): Run {
    run.state.set(slot, this);
    return run;
  }

  /** Counts one more call, and gives the tool's new count. */
  incrementCallCount(toolName: string): number {
    this.#edit([addTo(ALL_CALLS), addTo(tallyName("calls", toolName))]);
    return this.getCallCount(toolName);
  }

  /** How many calls have started: of one tool, or of all. */
  getCallCount(toolName?: string): number {
    return this.record.tally(toolName === undefined ? ALL_CALLS : tallyName("calls", toolName));
  }

  getSuccessCount(toolName: string): number {
    return this.record.tally(tallyName("successes", toolName));
  }

  /** Forgets every call, also the outcomes of those that are still running. */
  reset(): void {
    this.replacesRun = true;
    this.#edit([CLEAR]);
  }

  toJSON(): SavedContext {
    return writeContext(this.record.countsAsClaims());
  }

  #edit(claims: Claim[]): void {
    this.record.apply(claims);
    this.unsent?.push(...claims);
  }
}

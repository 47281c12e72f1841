import { defineState, type RunState, type StateSlot } from "@toolrail/core";
import { Traffic } from "../admission/traffic.ts";
import { History, type SavedContext } from "./history.ts";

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
  history = new History();
  /** @internal */
  readonly traffic = new Traffic();

  /** The context of a run. Inside a tool, pass the second argument of `execute`. */
  static of(run: { readonly state: RunState }): ToolExecutionContext {
    return run.state.get(slot);
  }

  static fromJSON(saved: unknown): ToolExecutionContext {
    const context = new ToolExecutionContext();
    context.history = History.fromJSON(saved);
    return context;
  }

  /** Makes this the context of `run`, and returns the run. */
  attachTo<Run extends { readonly state: RunState }>(run: Run): Run {
    run.state.set(slot, this);
    return run;
  }

  /** Counts one more call, and gives the tool's new count. */
  incrementCallCount(toolName: string): number {
    return this.history.addCall(toolName).calls;
  }

  /** How many calls have started: of one tool, or of all. */
  getCallCount(toolName?: string): number {
    return toolName === undefined ? this.history.totalCalls : this.history.count(toolName, "calls");
  }

  getSuccessCount(toolName: string): number {
    return this.history.count(toolName, "successes");
  }

  /** Forgets every call, also the outcomes of those that are still running. */
  reset(): void {
    this.history = new History();
  }

  toJSON(): SavedContext {
    return this.history.toJSON();
  }
}

import { RunState, type StateSlot } from "@toolrail/core";

/** Part of the guard's `ToolExecutionContext`, since that package need not be installed. */
interface GuardContext {
  getCallCount(): number;
  reset(): void;
}

/** A run's state in which the guard's counts can start afresh while all else is kept. */
export class ResettableState extends RunState {
  readonly #slots = new Set<StateSlot<unknown>>();

  override get<Value>(slot: StateSlot<Value>): Value {
    this.#slots.add(slot);
    return super.get(slot);
  }

  resetGuard(): void {
    for (const slot of this.#slots) {
      const value = super.get(slot) as Partial<GuardContext> | null | undefined;
      if (value?.getCallCount) value.reset?.();
    }
  }
}

/** A typed key to one piece of per-run state. */
export interface StateSlot<Value> {
  readonly create: () => Value;
}

/**
 * ```ts
 * const visited = defineState(() => new Set<string>());
 * // in a tool:
 * state.get(visited).add(url);
 * ```
 */
export function defineState<Value>(create: () => Value): StateSlot<Value> {
  return { create };
}

/** What one run remembers. Each slot is filled on first use. */
export class RunState {
  readonly #values = new Map<StateSlot<unknown>, unknown>();

  get<Value>(slot: StateSlot<Value>): Value {
    if (!this.#values.has(slot)) this.#values.set(slot, slot.create());
    return this.#values.get(slot) as Value;
  }

  set<Value>(slot: StateSlot<Value>, value: Value): void {
    this.#values.set(slot, value);
  }
}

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

/** A run is known by its scope and id together. */
export interface RunIdentity {
  readonly id: string;
  readonly scope: string | undefined;
  /** The program that drives the agent, for a person who looks at its changes. */
  readonly client: string | undefined;
  /** The id came from the caller, so the run may have begun elsewhere. */
  readonly isNamed: boolean;
  /** Several conversations may be behind its calls, as on an MCP connection that names none. */
  readonly isShared: boolean;
}

/** What one run remembers. Each slot is filled on first use. */
export class RunState {
  /** The run that this state belongs to, once one has been started with it. */
  run: RunIdentity | undefined;
  readonly #values = new Map<StateSlot<unknown>, unknown>();

  get<Value>(slot: StateSlot<Value>): Value {
    if (!this.#values.has(slot)) this.#values.set(slot, slot.create());
    return this.#values.get(slot) as Value;
  }

  set<Value>(slot: StateSlot<Value>, value: Value): void {
    this.#values.set(slot, value);
  }
}

import { type ToolCall, valueKey } from "@toolrail/core";
import type { ToolExecutionContext } from "../state/tool-execution-context.ts";
import type { Place } from "./traffic.ts";

/** A call that is cancelled or times out can be answered before its tool has stopped. */
const STAGES = ["started", "answered", "stopped"] as const;
type Stage = (typeof STAGES)[number];

/** A call as `approval` and `custom` rules see it. */
export interface GuardedCall {
  readonly toolName: string;
  /** Parsed, with defaults filled in. */
  readonly args: Readonly<Record<string, unknown>>;
  readonly deps: unknown;
  /** Aborts when the caller stops waiting. */
  readonly signal: AbortSignal;
}

/** One call, from when it is issued until it is refused or has finished. */
export class Attempt {
  started = false;
  readonly #call: ToolCall | undefined;
  #keys: Map<string | undefined, string | undefined> | undefined;
  #places: { place: Place; until: Stage }[] | undefined;
  #watchers: (() => void)[] | undefined;
  #sawBatch = false;

  constructor(
    readonly toolName: string,
    readonly args: Readonly<Record<string, unknown>>,
    readonly context: ToolExecutionContext,
    call?: ToolCall,
  ) {
    this.#call = call;
  }

  /** A plain object, so that `{ ...call }` holds all of it and none of the guard's own state. */
  asGuardedCall(): GuardedCall {
    const { toolName, args } = this;
    const { deps, signal } = this.#call ?? { signal: new AbortController().signal };
    return { toolName, args, deps, signal };
  }

  /** Stands for the value of one argument, or for the whole call, as it was when first asked. */
  key(argument?: string): string | undefined {
    this.#keys ??= new Map();
    if (!this.#keys.has(argument)) {
      const keyed = argument === undefined ? [this.toolName, this.args] : this.args[argument];
      this.#keys.set(argument, valueKey(keyed));
    }
    return this.#keys.get(argument);
  }

  /** The last call that was issued before this one, has not finished, and matches. */
  findEarlier(matches: (other: Attempt) => boolean): Attempt | undefined {
    let found: Attempt | undefined;
    for (const other of this.context.traffic.attempts) {
      if (other === this) break;
      if (matches(other)) found = other;
    }
    return found;
  }

  /** Settles when this call next moves on: it starts, is refused or is answered. */
  nextMove(): Promise<void> {
    return new Promise((resolve) => {
      this.#watchers ??= [];
      this.#watchers.push(resolve);
    });
  }

  /** Gives the calls issued together with this one time to arrive. Only the first use waits. */
  restOfBatch(): Promise<void> | undefined {
    if (this.#sawBatch) return undefined;
    this.#sawBatch = true;
    return new Promise((resolve) => setImmediate(resolve));
  }

  /** Takes a place in a lane of `width` calls, and keeps it `until` that stage of the call. */
  occupy(lane: unknown, width: number, until: Stage): Promise<void> | undefined {
    const place = this.context.traffic.queueUp(lane, width);
    this.#places ??= [];
    this.#places.push({ place, until });
    return place.turn;
  }

  arrive(): void {
    this.context.traffic.attempts.add(this);
  }

  start(): void {
    this.started = true;
    this.#reach("started");
  }

  /** No call waits for this one's outcome any longer, though its tool may still be running. */
  answer(): void {
    this.context.traffic.attempts.delete(this);
    this.#reach("answered");
  }

  leave(): void {
    this.context.traffic.attempts.delete(this);
    this.#reach("stopped");
  }

  #reach(stage: Stage): void {
    if (this.#places) {
      for (const { place, until } of this.#places) {
        if (STAGES.indexOf(until) <= STAGES.indexOf(stage)) place.leave();
      }
    }
    if (this.#watchers) for (const wake of this.#watchers.splice(0)) wake();
  }
}

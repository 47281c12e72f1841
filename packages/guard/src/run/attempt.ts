import { type ToolCall, valueKey } from "@toolrail/core";
import type { Account } from "./account.ts";
import type { CallQueues, Place } from "./call-queues.ts";

/**
 * When a call gives up a place. One that is cancelled or times out can be answered before its tool
 * has stopped.
 */
export type Stage = "started" | "answered" | "stopped";

/** A call as the functions of rules see it. */
export interface GuardedCall {
  readonly toolName: string;
  /** Parsed, with defaults filled in. */
  readonly args: Readonly<Record<string, unknown>>;
  readonly deps: unknown;
  /** Aborts when the caller stops waiting. */
  readonly signal: AbortSignal;
  readonly scope: string | undefined;
  /** Both are empty in `validateToolCall`. */
  readonly runId: string;
  readonly callId: string;
  /** For an approval of changes: what the call would do to files. */
  readonly diff?: string;
}

interface Kept {
  /** Absent once it has been given up. */
  place: Place | undefined;
  readonly until: Stage;
  readonly isLane: boolean;
}

const NONE: readonly Kept[] = [];

/** One call, from when it is issued until it is refused or has finished. */
export class Attempt {
  #keys: Map<string | undefined, string | undefined> | undefined;
  #places: Kept[] | undefined;
  #sawBatch = false;

  constructor(
    readonly toolName: string,
    readonly args: Readonly<Record<string, unknown>>,
    readonly account: Account,
    readonly call?: ToolCall,
  ) {}

  get queues(): CallQueues {
    return this.account.record.queues;
  }

  /** A plain object, so that `{ ...call }` holds all of it and none of the guard's own state. */
  asGuardedCall(): GuardedCall {
    const { toolName, args } = this;
    const { scope, runId } = this.account;
    const { deps, signal, callId = "" } = this.call ?? { signal: new AbortController().signal };
    return { toolName, args, deps, signal, scope, runId, callId };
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

  /** Gives the calls issued together with this one time to arrive. Only the first use waits. */
  restOfBatch(): Promise<void> | undefined {
    if (this.#sawBatch) return undefined;
    this.#sawBatch = true;
    return new Promise((resolve) => setImmediate(resolve));
  }

  /** Keeps a place `until` that stage. One in a lane also goes with `leaveLanes`. */
  keep(place: Place, until: Stage, isLane = false): Promise<void> | undefined {
    this.#places ??= [];
    this.#places.push({ place, until, isLane });
    return place.turn;
  }

  leaveLanes(): void {
    for (const kept of this.#places ?? NONE) if (kept.isLane) leave(kept);
  }

  reach(stage: Stage): void {
    for (const kept of this.#places ?? NONE) {
      if (kept.until === stage || stage === "stopped") leave(kept);
    }
  }
}

function leave(kept: Kept): void {
  kept.place?.leave();
  kept.place = undefined;
}

import { restore, ToolError, takeSnapshot } from "@toolrail/core";
import type { Hit, Lookup, Store } from "../stores/store.ts";
import { InFlight, type Running, START_OVER } from "./in-flight.ts";
import type { Counters } from "./statistics.ts";

/** A value that is wanted, and the way to get it on a miss. */
export interface Computation {
  readonly store: Store;
  /** It may change while `compute` runs, when the value turns out to belong to one run. */
  readonly key: string;
  readonly tags: readonly string[];
  /** In seconds, and above 0. */
  readonly ttl: number;
  readonly counters: Counters | undefined;
  readonly signal?: AbortSignal;
  compute(): unknown;
  /** Called when the answer comes from the store, or from another caller's computation. */
  onHit?(): void;
  /** Whether what the value depends on stayed the same while it was computed. */
  confirm?(): Promise<boolean>;
}

/** Answers from a store, and makes concurrent misses share one computation. */
export class ReadThrough {
  readonly inFlight = new InFlight();

  constructor(private readonly maxBytes: number) {}

  /** The value or a promise of it. A hit in memory is synchronous. */
  get(computation: Computation): unknown {
    const lookup: Lookup = { key: computation.key, tags: computation.tags, waitedMs: 0 };
    const found = computation.store.read(lookup);
    return found instanceof Promise
      ? found.then((hit) => this.#answer(computation, lookup, hit))
      : this.#answer(computation, lookup, found);
  }

  #answer(computation: Computation, lookup: Lookup, hit: Hit | undefined): unknown {
    if (hit) return served(computation, hit.value);
    const running = this.inFlight.get(lookup.key);
    return running ? this.#follow(computation, running) : this.#lead(computation, lookup);
  }

  async #follow(computation: Computation, running: Running): Promise<unknown> {
    const outcome = await running.outcome;
    computation.signal?.throwIfAborted();
    switch (outcome.kind) {
      case "value":
        return served(computation, restore(outcome.snapshot.root));
      case "failure":
        computation.onHit?.();
        throw outcome.error;
      case "uncopyable":
        return computed(computation);
      case "start-over":
        return this.get(computation);
    }
  }

  async #lead(computation: Computation, lookup: Lookup): Promise<unknown> {
    const { store, signal } = computation;
    signal?.throwIfAborted();
    const running = this.inFlight.start(lookup);
    // Stopped work may hang or return half a result, so another caller takes over at once.
    const handOver = (): void => running.finish(START_OVER);
    signal?.addEventListener("abort", handOver);
    try {
      const claim = await store.claim(lookup, signal);
      if ("value" in claim) return served(computation, claim.value);
      void running.outcome.then(() => claim.complete());

      const value = await computed(computation);
      const snapshot = takeSnapshot(value, this.maxBytes);
      const isConfirmed = computation.confirm ? await computation.confirm() : true;
      if (!isConfirmed || !running.isCurrent()) return value;
      const { key, tags, ttl } = computation;
      const isValid = await claim.complete(snapshot && { key, tags, snapshot, ttlMs: ttl * 1000 });
      if (!snapshot) running.finish({ kind: "uncopyable" });
      else if (isValid && key === lookup.key) running.finish({ kind: "value", snapshot });
      return value;
    } catch (error) {
      if (computation.key === lookup.key && !isStop(error))
        running.finish({ kind: "failure", error });
      throw error;
    } finally {
      signal?.removeEventListener("abort", handOver);
      handOver();
    }
  }
}

function served(computation: Computation, value: unknown): unknown {
  if (computation.counters) computation.counters.hits++;
  computation.onHit?.();
  return value;
}

function computed(computation: Computation): unknown {
  if (computation.counters) computation.counters.misses++;
  return computation.compute();
}

/** Such an error tells of one caller's patience, and nothing about the value. */
function isStop(error: unknown): boolean {
  if (ToolError.isInstance(error)) return error.code === "CANCELLED" || error.code === "TIMEOUT";
  return error instanceof Error && (error.name === "AbortError" || error.name === "TimeoutError");
}

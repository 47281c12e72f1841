import { restore, ToolError, takeSnapshot } from "@toolrail/core";
import { type Flight, Flights, NOTHING } from "./flights.ts";
import type { Counters } from "./statistics.ts";
import type { Hit, Lookup, Store } from "./stores/store.ts";

/** A value that is wanted, and the way to get it on a miss. */
export interface Job {
  readonly store: Store;
  /** It may change while `compute` runs, when the value turns out to belong to one run. */
  readonly key: string;
  readonly tags: readonly string[];
  /** In seconds, and above 0. */
  readonly ttl: number;
  readonly counters: Counters | undefined;
  readonly signal?: AbortSignal;
  compute(): unknown;
  /** Whether what the value depends on stayed the same while it was computed. */
  confirm?(): Promise<boolean>;
}

/** Answers from a store, and makes concurrent misses share one computation. */
export class ReadThrough {
  readonly flights = new Flights();

  constructor(private readonly maxBytes: number) {}

  /** The value or a promise of it. A hit in memory is synchronous. */
  get(job: Job): unknown {
    const lookup: Lookup = { key: job.key, tags: job.tags, waitedMs: 0 };
    const found = job.store.read(lookup);
    return found instanceof Promise
      ? found.then((hit) => this.#answer(job, lookup, hit))
      : this.#answer(job, lookup, found);
  }

  #answer(job: Job, lookup: Lookup, hit: Hit | undefined): unknown {
    if (hit) return served(job, hit.value);
    const running = this.flights.get(lookup.key);
    return running ? this.#follow(job, running) : this.#lead(job, lookup);
  }

  async #follow(job: Job, flight: Flight): Promise<unknown> {
    const landing = await flight.landing;
    job.signal?.throwIfAborted();
    switch (landing.kind) {
      case "value":
        return served(job, restore(landing.snapshot.root));
      case "failure":
        throw landing.error;
      case "uncopyable":
        return computed(job);
      case "nothing":
        return this.get(job);
    }
  }

  async #lead(job: Job, lookup: Lookup): Promise<unknown> {
    const { store, signal } = job;
    signal?.throwIfAborted();
    const flight = this.flights.start(lookup);
    // Stopped work may hang or return half a result, so another caller takes over at once.
    const handOver = (): void => flight.land(NOTHING);
    signal?.addEventListener("abort", handOver);
    try {
      const claim = await store.claim(lookup, signal);
      if ("value" in claim) return served(job, claim.value);
      void flight.landing.then(() => claim.settle());

      const value = await computed(job);
      const snapshot = takeSnapshot(value, this.maxBytes);
      const isConfirmed = job.confirm ? await job.confirm() : true;
      if (!isConfirmed || !flight.isCurrent()) return value;
      const { key, tags, ttl } = job;
      const isValid = await claim.settle(snapshot && { key, tags, snapshot, ttlMs: ttl * 1000 });
      if (!snapshot) flight.land({ kind: "uncopyable" });
      else if (isValid && key === lookup.key) flight.land({ kind: "value", snapshot });
      return value;
    } catch (error) {
      if (job.key === lookup.key && !isStop(error)) flight.land({ kind: "failure", error });
      throw error;
    } finally {
      signal?.removeEventListener("abort", handOver);
      handOver();
    }
  }
}

function served({ counters }: Job, value: unknown): unknown {
  if (counters) counters.hits++;
  return value;
}

function computed(job: Job): unknown {
  if (job.counters) job.counters.misses++;
  return job.compute();
}

/** Such an error tells of one caller's patience, and nothing about the value. */
function isStop(error: unknown): boolean {
  if (ToolError.isInstance(error)) return error.code === "CANCELLED" || error.code === "TIMEOUT";
  return error instanceof Error && (error.name === "AbortError" || error.name === "TimeoutError");
}

import { setTimeout as sleep } from "node:timers/promises";
import { TrigramIndex } from "../trigrams/trigram-index.ts";
import type { Client, WorkerPool } from "./worker-pool.ts";

/** Indexing starts this late, so that a command that searches once exits without it. */
const FIRST_DELAY_MS = 500;
/** Indexing gets this share of each search's time, or back-to-back searches would starve it. */
const MIN_SHARE = 0.5;
const MAX_TURN_MS = 400;
/** How soon a full index may be started afresh, to be rid of files that are gone or changed. */
const MIN_LIFETIME_MS = 10 * 60_000;
const MAX_BACKLOG = 1024;

/** Fills the index with what searches have read, for as long as no search is running. */
export class Indexer {
  #index: TrigramIndex;
  #createdAt = performance.now();
  /** Batches of paths, as in a `FileBatch`. */
  readonly #backlog = new Set<string>();
  #searches = 0;
  #hasWaited = false;
  #turnEndsAt = 0;
  #working: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #client: Client | undefined;

  constructor(
    private readonly pool: WorkerPool,
    private readonly maxBytes: number,
  ) {
    this.#index = TrigramIndex.ofSize(maxBytes);
  }

  get index(): TrigramIndex {
    return this.#index;
  }

  get isWorking(): boolean {
    return this.#client !== undefined;
  }

  get isIdle(): boolean {
    return this.#backlog.size === 0 && !this.isWorking;
  }

  enqueue(paths: string): void {
    if (this.#index.isFull && performance.now() - this.#createdAt > MIN_LIFETIME_MS) {
      this.#index = TrigramIndex.ofSize(this.maxBytes);
      this.#createdAt = performance.now();
    }
    if (!this.#index.isFull && this.#backlog.size < MAX_BACKLOG) this.#backlog.add(paths);
  }

  /** Makes way for a search. */
  async pause(): Promise<void> {
    this.#searches++;
    clearTimeout(this.#timer);
    const owedMs = this.#turnEndsAt - performance.now();
    if (this.#client && owedMs > 0)
      await Promise.race([this.#working, sleep(owedMs, undefined, { ref: false })]);
    if (this.#client) this.pool.release(this.#client);
    this.#client = undefined;
  }

  /** After a search that took `searchMs`. */
  resume(searchMs: number): void {
    if (--this.#searches > 0 || this.isIdle) return;
    this.#turnEndsAt = performance.now() + Math.min(searchMs * MIN_SHARE, MAX_TURN_MS);
    if (this.#hasWaited) this.#working = this.#work();
    else this.#timer = setTimeout(() => void this.#work(), FIRST_DELAY_MS).unref();
    this.#hasWaited = true;
  }

  /**
   * Hands out the whole backlog, so that it gets done even while this thread is busy. What is
   * withdrawn or fails comes back with the next search that reads it.
   */
  async #work(): Promise<void> {
    const client = { inBackground: true };
    this.#client = client;
    const batches = [...this.#backlog];
    this.#backlog.clear();
    const index = this.#index.buffer;
    await Promise.allSettled(
      batches.map(async (paths) => this.pool.run(client, () => ({ paths, index }))),
    );
    this.pool.release(client);
    if (this.#client === client) this.#client = undefined;
  }
}

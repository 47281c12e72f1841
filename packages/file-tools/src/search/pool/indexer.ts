import { TrigramIndex } from "../trigrams/trigram-index.ts";
import { type Client, THREADS, type WorkerPool } from "./worker-pool.ts";

/** A command that searches once has ended by then. */
const FIRST_DELAY_MS = 500;
/** How soon a full index may be started afresh, to be rid of files that are gone or changed. */
const MIN_LIFETIME_MS = 10 * 60_000;
const MAX_BACKLOG = 4096;

/** Fills the index with what searches have read, for as long as no search is running. */
export class Indexer {
  #index: TrigramIndex;
  #createdAt = performance.now();
  /** Batches of paths, as in a `Job`. */
  readonly #backlog = new Set<string>();
  #searches = 0;
  #delayMs = FIRST_DELAY_MS;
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

  get isIdle(): boolean {
    return this.#backlog.size === 0;
  }

  enqueue(paths: string): void {
    if (this.#index.isFull && performance.now() - this.#createdAt > MIN_LIFETIME_MS) {
      this.#index = TrigramIndex.ofSize(this.maxBytes);
      this.#createdAt = performance.now();
    }
    if (!this.#index.isFull && this.#backlog.size < MAX_BACKLOG) this.#backlog.add(paths);
  }

  pause(): void {
    this.#searches++;
    clearTimeout(this.#timer);
    if (this.#client) this.pool.release(this.#client);
    this.#client = undefined;
  }

  resume(): void {
    if (--this.#searches > 0 || this.isIdle) return;
    this.#timer = setTimeout(() => void this.#work(), this.#delayMs).unref();
    this.#delayMs = 0;
  }

  async #work(): Promise<void> {
    const client = { inBackground: true };
    this.#client = client;
    const queue = this.#backlog.values();
    const lane = async (): Promise<void> => {
      for (const paths of queue) {
        // A batch that fails stays unindexed, which only makes it slower to search.
        await this.pool
          .run(client, () => ({ paths, index: this.#index.buffer }))
          .catch(() => undefined);
        if (this.#client !== client) return;
        this.#backlog.delete(paths);
      }
    };
    await Promise.allSettled(Array.from({ length: THREADS }, lane));
    this.pool.release(client);
  }
}

import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { source } from "#search-worker";
import type { PackedScan } from "./packed-scan.ts";
import { type FileBatch, type Reply, type Task, UNCLAIMED, WITHDRAWN } from "./protocol.ts";

/** Beyond this, the thread that walks cannot keep the workers busy. */
export const THREADS: number = Math.min(availableParallelism(), 8);
/** Counting those that stand in for stuck ones. */
const MAX_WORKERS = THREADS + 8;
/** A worker that is silent for this long is taken to be stuck in a regex. */
const STUCK_MS = 200;
const IDLE_MS = 5 * 60_000;
/** A young generation that stays in the processor's cache is faster, besides being smaller. */
const YOUNG_GENERATION_MB = 6;

/** Whoever a task is done for: one search, or the indexer. */
export interface Client {
  /** Nobody waits for the result, so it does not keep the process alive. */
  readonly inBackground: boolean;
}

interface Pending {
  readonly id: number;
  readonly claim: Int32Array;
  readonly makeBatch: () => FileBatch;
  readonly client: Client;
  resolve(scan: PackedScan | undefined): void;
  reject(error: unknown): void;
  /** Set once it is withdrawn from a worker that had begun. */
  killTimer?: NodeJS.Timeout;
}

/** Threads that start on demand, never keep a process alive, and are killed when stuck. */
export class WorkerPool {
  readonly #workers = new Map<number, Worker>();
  readonly #pending = new Map<number, Pending>();
  #nextId = 0;
  #lastReplyAt = 0;
  /** Runs while somebody waits, and is what keeps the process alive then. */
  #watchdog: NodeJS.Timeout | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  get size(): number {
    return this.#workers.size;
  }

  /**
   * Returns undefined if the task is withdrawn. The batch is made when it is sent and not kept,
   * since whatever waits here lives long enough to swell the heap.
   */
  run(client: Client, makeBatch: () => FileBatch): Promise<PackedScan | undefined> {
    this.#fill();
    if (!client.inBackground) this.#watchdog ??= setInterval(() => this.#relieve(), STUCK_MS / 2);
    return new Promise((resolve, reject) => {
      const claim = new Int32Array(new SharedArrayBuffer(4));
      const pending = { id: this.#nextId++, claim, makeBatch, client, resolve, reject };
      this.#pending.set(pending.id, pending);
      offer(pending, this.#workers.values());
    });
  }

  /** Withdraws what is left of a client's tasks. Every client ends with this. */
  release(client: Client): void {
    for (const pending of this.#waiting().filter((each) => each.client === client)) {
      const owner = Atomics.exchange(pending.claim, 0, WITHDRAWN);
      pending.resolve(undefined);
      if (owner === UNCLAIMED) this.#pending.delete(pending.id);
      else pending.killTimer = setTimeout(() => this.#kill(owner, pending), STUCK_MS).unref();
    }
    if (this.#waiting().some((each) => !each.client.inBackground)) return;
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#retire(), IDLE_MS).unref();
  }

  #fill(): void {
    while (this.#workers.size < THREADS) this.#spawn(this.#waiting());
  }

  #spawn(tasks: readonly Pending[]): void {
    const worker = new Worker(source, {
      eval: true,
      // The process's own flags, such as --input-type or --import, are not meant for it.
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    });
    const { threadId } = worker;
    this.#workers.set(threadId, worker);
    worker.on("message", (reply: Reply) => this.#finish(reply));
    worker.on("error", (error) => this.#fail(threadId, error));
    worker.on("exit", () => this.#reassign(threadId));
    worker.unref();
    for (const task of tasks) offer(task, [worker]);
  }

  #finish({ id, scan, error }: Reply): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    this.#lastReplyAt = performance.now();
    clearTimeout(pending?.killTimer);
    if (error) pending?.reject(error);
    else pending?.resolve(scan);
  }

  /** A worker that fails without a task could not start, and neither will another. */
  #fail(threadId: number, error: unknown): void {
    const own = this.#waiting().filter((task) => ownerOf(task) === threadId);
    for (const task of own.length > 0 ? own : this.#waiting()) {
      this.#finish({ id: task.id, error });
    }
  }

  #kill(threadId: number, task: Pending): void {
    this.#pending.delete(task.id);
    this.#dismiss(threadId);
  }

  #retire(): void {
    if (this.#pending.size > 0) return;
    for (const threadId of this.#workers.keys()) this.#dismiss(threadId);
  }

  #dismiss(threadId: number): void {
    void this.#workers.get(threadId)?.terminate();
    this.#workers.delete(threadId);
  }

  /** A worker may have got free and claimed another task just as it was killed. */
  #reassign(threadId: number): void {
    this.#workers.delete(threadId);
    const waiting = this.#waiting();
    if (waiting.length > 0) this.#fill();
    for (const task of waiting) {
      Atomics.compareExchange(task.claim, 0, threadId, UNCLAIMED);
      if (ownerOf(task) === UNCLAIMED) offer(task, this.#workers.values());
    }
  }

  /**
   * If every worker is stuck in a regex, starts one more for the searches that have yet to begin.
   */
  #relieve(): void {
    if (performance.now() - this.#lastReplyAt < STUCK_MS || this.size >= MAX_WORKERS) return;
    const begun = this.#waiting().filter((task) => ownerOf(task) !== UNCLAIMED);
    if (begun.length < this.size) return;
    const starved = this.#waiting().filter(
      ({ client }) => !begun.some((each) => each.client === client),
    );
    if (starved.length > 0) this.#spawn(starved);
  }

  #waiting(): Pending[] {
    return [...this.#pending.values()].filter(({ killTimer }) => !killTimer);
  }
}

function offer({ id, claim, makeBatch }: Pending, workers: Iterable<Worker>): void {
  const task: Task = { id, claim, ...makeBatch() };
  for (const worker of workers) worker.postMessage(task);
}

function ownerOf({ claim }: Pending): number {
  return Atomics.load(claim, 0);
}

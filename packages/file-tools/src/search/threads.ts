import { Pacer, type ToolContext, ToolError } from "@toolrail/core";
import type { Entry } from "../walk/entry.ts";
import type { Collector } from "./collector.ts";
import { InOrder } from "./pool/in-order.ts";
import { Indexer } from "./pool/indexer.ts";
import { type PackedScan, unpackScan } from "./pool/packed-scan.ts";
import { type FileBatch, PATH_SEPARATOR } from "./pool/protocol.ts";
import { THREADS, WorkerPool } from "./pool/worker-pool.ts";
import { filePaths } from "./scan/scanner.ts";
import type { Query } from "./scan/search-file.ts";
import type { StartedWalk } from "./start-walk.ts";

/** Enough to keep the workers busy. More would only be wasted when the page fills. */
const MAX_UNFINISHED = 4 * THREADS;
/** How far the others may get ahead of a slow batch. */
const MAX_STARTED = 256;
/** The toolkit stops a call at its deadline too, but cannot tell the likely cause. */
const DEADLINE_LEAD_MS = 5;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Searches on all cores, with the index that they share. */
export class Threads {
  readonly pool: WorkerPool = new WorkerPool();
  readonly indexer: Indexer;

  constructor(maxIndexBytes: number) {
    this.indexer = new Indexer(this.pool, maxIndexBytes);
  }

  get areRunning(): boolean {
    return this.pool.size > 0;
  }

  /**
   * Hands out batches while the walk goes on, and takes them back in order until the page is full.
   */
  async search(
    walk: StartedWalk,
    query: Query,
    collector: Collector,
    { signal, deadline }: Pick<ToolContext, "signal" | "deadline">,
  ): Promise<void> {
    signal.throwIfAborted();
    const { pool, indexer } = this;
    const client = { inBackground: false };
    const started = new InOrder<{ entries: readonly Entry[]; scan: PackedScan }>();
    const pacer = new Pacer(signal);
    let stopped: unknown;

    const start = (entries: readonly Entry[]): void => {
      if (stopped) throw stopped;
      const search = { query, limit: collector.room };
      const batch = (): FileBatch => ({
        paths: joinPaths(entries),
        index: indexer.index.buffer,
        search,
      });
      started.add(
        pool
          .run(client, batch)
          .then((scan) => (scan ? { entries, scan } : Promise.reject(stopped))),
      );
    };
    const gatherWhile = async (mustWait: () => boolean): Promise<void> => {
      while (collector.room > 0) {
        const done = started.take();
        if (done) {
          await collector.add(done.entries, await unpackScan(done.scan, pacer), pacer);
          if (done.scan.needsIndexing) indexer.enqueue(joinPaths(done.entries));
        } else if (mustWait()) await started.wait();
        else return;
      }
    };
    const stop = (reason: unknown): void => {
      stopped ??= reason;
      pool.release(client);
    };
    const onAbort = (): void => stop(signal.reason);
    const timeLeft = Math.min(deadline - DEADLINE_LEAD_MS - performance.now(), LONGEST_TIMER_MS);
    const timer = setTimeout(() => stop(timedOut()), Math.max(0, timeLeft));

    signal.addEventListener("abort", onAbort);
    await indexer.pause();
    const startedAt = performance.now();
    try {
      for await (const entries of batchesOf(walk)) {
        start(entries);
        await gatherWhile(() => started.running >= MAX_UNFINISHED || started.size >= MAX_STARTED);
        if (collector.room === 0) return;
      }
      await gatherWhile(() => started.size > 0);
    } finally {
      signal.removeEventListener("abort", onAbort);
      clearTimeout(timer);
      pool.release(client);
      indexer.resume(performance.now() - startedAt);
    }
  }
}

function timedOut(): ToolError {
  return new ToolError({
    code: "TIMEOUT",
    message: "The search was stopped at its deadline.",
    suggestion:
      "A repeat inside a repeat, such as (a+)+, can backtrack without end: simplify `pattern`. Otherwise narrow `path` or `filePattern`.",
  });
}

function joinPaths(entries: readonly Entry[]): string {
  return filePaths(entries).join(PATH_SEPARATOR);
}

async function* batchesOf({ entries, rest }: StartedWalk): AsyncGenerator<readonly Entry[]> {
  // A few large files should keep every thread busy too.
  const size = Math.ceil(entries.length / (2 * THREADS));
  for (let start = 0; start < entries.length; start += size) {
    yield entries.slice(start, start + size);
  }
  if (rest) yield* rest;
}

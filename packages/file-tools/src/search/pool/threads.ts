import type { Entry } from "../../walk/entry.ts";
import type { ResultPage } from "../result-page.ts";
import { filePaths, type Scan } from "../scan/scanner.ts";
import type { Query } from "../scan/search-file.ts";
import type { Survey } from "../survey.ts";
import { Indexer } from "./indexer.ts";
import { PATH_SEPARATOR } from "./protocol.ts";
import { THREADS, WorkerPool } from "./worker-pool.ts";

/** Enough to keep the workers busy. More would only be wasted when the page fills. */
const MAX_UNFINISHED = 4 * THREADS;
/** How far the others may get ahead of a slow batch. */
const MAX_STARTED = 256;

interface Batch {
  readonly entries: readonly Entry[];
  outcome?: { scan: Scan | undefined } | { error: unknown };
}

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

  /** Hands out batches while the walk goes on, and takes them back in order until the page is full. */
  async search(survey: Survey, query: Query, page: ResultPage, signal: AbortSignal): Promise<void> {
    const { pool, indexer } = this;
    const client = { inBackground: false };
    const started: Batch[] = [];
    let unfinished = 0;
    let wake = (): void => {};

    const start = (entries: readonly Entry[]): void => {
      signal.throwIfAborted();
      const batch: Batch = { entries };
      const finish = (outcome: Batch["outcome"]): void => {
        batch.outcome = outcome;
        unfinished--;
        wake();
      };
      const search = { query, limit: page.room };
      pool
        .run(client, () => ({ paths: joinPaths(entries), index: indexer.index.buffer, search }))
        .then(
          (scan) => finish({ scan }),
          (error: unknown) => finish({ error }),
        );
      started.push(batch);
      unfinished++;
    };
    const gatherWhile = async (mustWait: () => boolean): Promise<void> => {
      while (page.room > 0) {
        const { entries = [], outcome } = started[0] ?? {};
        if (!outcome) {
          if (!mustWait()) return;
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
          continue;
        }
        started.shift();
        if ("error" in outcome) throw outcome.error;
        if (!outcome.scan) throw signal.reason;
        page.add(entries, outcome.scan);
        if (outcome.scan.needsIndexing) indexer.enqueue(joinPaths(entries));
      }
    };
    const release = (): void => pool.release(client);

    indexer.pause();
    signal.addEventListener("abort", release);
    try {
      for await (const entries of batchesOf(survey)) {
        start(entries);
        await gatherWhile(() => unfinished >= MAX_UNFINISHED || started.length >= MAX_STARTED);
        if (page.room === 0) return;
      }
      await gatherWhile(() => started.length > 0);
    } finally {
      signal.removeEventListener("abort", release);
      release();
      indexer.resume();
    }
  }
}

function joinPaths(entries: readonly Entry[]): string {
  return filePaths(entries).join(PATH_SEPARATOR);
}

async function* batchesOf({ entries, rest }: Survey): AsyncGenerator<readonly Entry[]> {
  // A few large files should keep every thread busy too.
  const size = Math.ceil(entries.length / (2 * THREADS));
  for (let start = 0; start < entries.length; start += size)
    yield entries.slice(start, start + size);
  if (rest) yield* rest;
}

import type { Entry } from "../../walk/entry.ts";
import type { ResultPage } from "../result-page.ts";
import { filePaths, type Query, type Scan } from "../scan/scan-files.ts";
import type { Survey } from "../survey.ts";
import { Indexer } from "./indexer.ts";
import { PATH_SEPARATOR } from "./protocol.ts";
import { THREADS, WorkerPool } from "./worker-pool.ts";

/** How many batches may be under way. A search starts with few, in case its page fills at once. */
const MIN_WINDOW = 2 * THREADS;
const MAX_WINDOW = 128;

interface Started {
  readonly entries: readonly Entry[];
  readonly paths: string;
  readonly scan: Promise<Scan | undefined>;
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
    const started: Started[] = [];
    let window = MIN_WINDOW;

    const start = (entries: readonly Entry[]): void => {
      signal.throwIfAborted();
      const paths = filePaths(entries).join(PATH_SEPARATOR);
      const search = { query, limit: page.room };
      const scan = pool.run(client, { paths, search, index: indexer.index.buffer });
      // It is awaited in its turn, or not at all.
      scan.catch(() => undefined);
      started.push({ entries, paths, scan });
    };
    const finishOldest = async (): Promise<void> => {
      const { entries, paths, scan: pending } = started.shift() as Started;
      const scan = await pending;
      if (!scan) throw signal.reason;
      page.add(entries, scan);
      if (scan.needsIndexing) indexer.enqueue(paths);
      window = Math.min(window + 2, MAX_WINDOW);
    };
    const release = (): void => pool.release(client);

    indexer.pause();
    signal.addEventListener("abort", release);
    try {
      for await (const entries of batchesOf(survey)) {
        start(entries);
        if (started.length >= window) await finishOldest();
        if (page.room === 0) return;
      }
      while (started.length > 0 && page.room > 0) await finishOldest();
    } finally {
      signal.removeEventListener("abort", release);
      release();
      indexer.resume();
    }
  }
}

async function* batchesOf({ entries, rest }: Survey): AsyncGenerator<readonly Entry[]> {
  // A few large files should keep every thread busy too.
  const size = Math.ceil(entries.length / MIN_WINDOW);
  for (let start = 0; start < entries.length; start += size)
    yield entries.slice(start, start + size);
  if (rest) yield* rest;
}

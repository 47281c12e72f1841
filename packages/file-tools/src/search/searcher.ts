import { Pacer, Semaphore, type ToolContext, withinTime } from "@toolrail/core";
import type { Entry } from "../walk/entry.ts";
import type { Collector } from "./collector.ts";
import { filePaths, type Scan, Scanner } from "./scan/scanner.ts";
import type { Query } from "./scan/search-file.ts";
import type { StartedWalk } from "./start-walk.ts";
import { DetectorNeeded } from "./text/detector.ts";
import { SearchedFile } from "./text/searched-file.ts";
import type { Threads } from "./threads.ts";

const DEFAULT_INDEX_BYTES = 128 * 1024 * 1024;

/** What a search may take of the main thread before it starts again on workers. */
const INLINE_MS = 80;
const INLINE_BYTES = 16 * 1024 * 1024;
/** Nothing interrupts V8 while it compiles a regex, and Unicode classes make a source long. */
const INLINE_SOURCE_CHARS = 1000;

class TooMuchText extends Error {}

/** Decides where a search runs: a small one right here, any other on threads. */
export class Searcher {
  #threads: Threads | undefined;
  readonly #thisThread = new Semaphore();

  constructor(private readonly maxIndexBytes: number = DEFAULT_INDEX_BYTES) {}

  /** Undefined until a search has needed them. */
  get threads(): Threads | undefined {
    return this.#threads;
  }

  async search(
    walk: StartedWalk,
    query: Query,
    collector: Collector,
    context: Pick<ToolContext, "signal" | "deadline">,
  ): Promise<void> {
    const isSmall = !walk.rest && query.pattern.unicode.core.length <= INLINE_SOURCE_CHARS;
    if (isSmall && !this.#threads?.areRunning) {
      // One for each turn of the event loop, so that they do not add up to one long stall.
      await this.#thisThread.acquire(context.signal);
      setImmediate(() => this.#thisThread.release());
      context.signal.throwIfAborted();
      const scan = scanInline(walk.entries, query, collector.room);
      if (scan) return collector.add(walk.entries, scan, new Pacer(context.signal));
    }
    if (!this.#threads) {
      const { Threads } = await import("./threads.ts");
      this.#threads ??= new Threads(this.maxIndexBytes);
    }
    await this.#threads.search(walk, query, collector, context);
  }
}

/** One for the process: the index is keyed by real path, and holds nothing of a sandbox. */
export const sharedSearcher: Searcher = new Searcher();

function scanInline(entries: readonly Entry[], query: Query, limit: number): Scan | undefined {
  let bytes = 0;
  const checkpoint = (length: number): void => {
    bytes += length;
    if (bytes > INLINE_BYTES) throw new TooMuchText();
  };
  try {
    return withinTime(INLINE_MS, () =>
      new Scanner(query, checkpoint).scan(filePaths(entries), limit),
    );
  } catch (error) {
    // The detector sets itself up as it goes, so a timeout here could leave it broken.
    if (error instanceof TooMuchText || error instanceof DetectorNeeded) return undefined;
    throw error;
  } finally {
    SearchedFile.closeCurrent();
  }
}

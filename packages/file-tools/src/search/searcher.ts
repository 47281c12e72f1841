import type { ToolContext } from "@toolrail/core";
import type { Entry } from "../walk/entry.ts";
import type { Threads } from "./pool/threads.ts";
import type { ResultPage } from "./result-page.ts";
import { withDetector } from "./scan/detector.ts";
import { filePaths, type Scan, Scanner } from "./scan/scanner.ts";
import type { Query } from "./scan/search-file.ts";
import { TextFile } from "./scan/text-file.ts";
import type { Survey } from "./survey.ts";
import { withinTime } from "./within-time.ts";

const DEFAULT_INDEX_BYTES = 128 * 1024 * 1024;

/** What a search may take of the main thread before it starts again on workers. */
const INLINE_MS = 100;
const INLINE_BYTES = 16 * 1024 * 1024;

class TooMuchText extends Error {}

/** Decides where a search runs: a small one right here, any other on threads. */
export class Searcher {
  #threads: Threads | undefined;

  constructor(private readonly maxIndexBytes: number = DEFAULT_INDEX_BYTES) {}

  /** Nothing until a search has needed them. */
  get threads(): Threads | undefined {
    return this.#threads;
  }

  async search(
    survey: Survey,
    query: Query,
    page: ResultPage,
    context: ToolContext,
  ): Promise<void> {
    if (!survey.rest && !this.#threads?.areRunning) {
      const scan = await withDetector(() => scanInline(survey.entries, query, page.room));
      if (scan) return page.add(survey.entries, scan);
    }
    if (!this.#threads) {
      const { Threads } = await import("./pool/threads.ts");
      this.#threads ??= new Threads(this.maxIndexBytes);
    }
    await this.#threads.search(survey, query, page, context);
  }
}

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
    if (error instanceof TooMuchText) return undefined;
    throw error;
  } finally {
    TextFile.closeCurrent();
  }
}

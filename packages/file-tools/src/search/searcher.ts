import type { ToolContext } from "@toolrail/core";
import type { Entry } from "../walk/entry.ts";
import type { Threads } from "./pool/threads.ts";
import type { ResultPage } from "./result-page.ts";
import { withDetector } from "./scan/detector.ts";
import { filePaths, type Query, type Scan, scanFiles } from "./scan/scan-files.ts";
import { TextFile } from "./scan/text-file.ts";
import type { Survey } from "./survey.ts";
import { withinTime } from "./within-time.ts";

const DEFAULT_INDEX_BYTES = 128 * 1024 * 1024;

/** What a search may take of the main thread before it starts again on workers. */
const INLINE_MS = 100;
const INLINE_CHARS = 16 * 1024 * 1024;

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
    await this.#threads.search(survey, query, page, context.signal);
  }
}

function scanInline(entries: readonly Entry[], query: Query, limit: number): Scan | undefined {
  let chars = 0;
  const checkpoint = (length: number): void => {
    chars += length;
    if (chars > INLINE_CHARS) throw new TooMuchText();
  };
  try {
    return withinTime(INLINE_MS, () => scanFiles(filePaths(entries), query, { limit, checkpoint }));
  } catch (error) {
    if (error instanceof TooMuchText) return undefined;
    throw error;
  } finally {
    TextFile.closeCurrent();
  }
}

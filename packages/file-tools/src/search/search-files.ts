import type { ToolContext } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import { contentHash } from "../change/content-hash.ts";
import { stampAt, UNSETTLED } from "../freshness/file-stamp.ts";
import { compilePattern } from "./pattern/compile-pattern.ts";
import { ResultPage, type SearchResult } from "./result-page.ts";
import type { SearchArgs } from "./search-files-tool.ts";
import { Searcher } from "./searcher.ts";
import { type Survey, surveyTree } from "./survey.ts";

export { findSpans } from "./find-spans.ts";

/** With more entries, threads and their index search a tree as fast as one thread checks it. */
const MAX_CACHED_ENTRIES_WITH_THREADS = 128;
const MAX_UNCACHEABLE = 1000;

/** One for the process: the index is keyed by real path, and holds nothing of a sandbox. */
const sharedSearcher: Searcher = new Searcher();

/** The work of one `search_files` tool. */
export class FileSearch {
  /** The walk that a fingerprint made, for the call that follows on a miss. */
  readonly #surveys = new WeakMap<ToolContext, Survey>();
  /** Searches that last stopped early, so that a proof would cost more, or failed on some file. */
  readonly #uncacheable = new Set<string>();

  constructor(
    private readonly paths: PathValidator,
    private readonly searcher: Searcher = sharedSearcher,
  ) {}

  async run(args: SearchArgs, context: ToolContext): Promise<SearchResult> {
    const query = { pattern: compilePattern(args), mode: args.mode, context: args.context };
    const survey =
      this.#surveys.get(context) ?? (await surveyTree(this.paths, args, context.signal));
    this.#surveys.delete(context);
    const page = new ResultPage(this.paths, args);
    await this.searcher.search(survey, query, page, context);

    if (page.result.truncated || page.result.skipped.failedPaths) {
      if (this.#uncacheable.size === MAX_UNCACHEABLE) this.#uncacheable.clear();
      this.#uncacheable.add(JSON.stringify(args));
    }
    return page.result;
  }

  /** Stands for the policy and every file of the search, where proving that is worth the time. */
  async fingerprint(args: SearchArgs, context: ToolContext): Promise<string | undefined> {
    if (this.#uncacheable.size > 0 && this.#uncacheable.has(JSON.stringify(args))) return undefined;
    const survey = await surveyTree(this.paths, args, context.signal);
    this.#surveys.set(context, survey);
    const { entries, folderStamps, rest } = survey;
    if (rest) return undefined;
    if (this.searcher.threads?.areRunning && entries.length > MAX_CACHED_ENTRIES_WITH_THREADS) {
      return undefined;
    }

    const now = Date.now();
    const files = entries.filter(({ type }) => type === "file");
    // The folders' stamps tell a tree that was moved away and back, maybe during a search.
    const stamps = Float64Array.from([
      ...files.map(({ path }) => stampAt(path, now)),
      ...folderStamps,
    ]);
    if (stamps.includes(UNSETTLED)) return undefined;
    const names = entries.map(({ path, type }) => type + path).join("\0");
    return contentHash([Buffer.from(this.paths.policyKey + names), new Uint8Array(stamps.buffer)]);
  }
}

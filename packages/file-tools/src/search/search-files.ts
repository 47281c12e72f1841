import type { ToolContext } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import { compilePattern } from "./pattern/compile-pattern.ts";
import { ResultPage, type SearchResult } from "./result-page.ts";
import type { SearchArgs } from "./search-files-tool.ts";
import { Searcher } from "./searcher.ts";
import { startWalk } from "./start-walk.ts";

export { findSpans } from "./find-spans.ts";

/** One for the process: the index is keyed by real path, and holds nothing of a sandbox. */
const sharedSearcher: Searcher = new Searcher();

export async function searchFiles(
  paths: PathValidator,
  args: SearchArgs,
  context: ToolContext,
  searcher: Searcher = sharedSearcher,
): Promise<SearchResult> {
  const query = { pattern: compilePattern(args), mode: args.mode, context: args.context };
  const walk = await startWalk(paths, args, context);
  const page = new ResultPage(paths, args);
  await searcher.search(walk, query, page, context);
  return page.result;
}

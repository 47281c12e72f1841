import { Pacer, type ToolContext } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import { compilePattern } from "./pattern/compile-pattern.ts";
import { ResultPage, type SearchResult } from "./result-page.ts";
import type { SearchArgs } from "./search-files-tool.ts";
import { type Searcher, sharedSearcher } from "./searcher.ts";
import { startWalk } from "./start-walk.ts";
import { TallyPage } from "./tally-page.ts";

export { findSpans } from "./find-spans.ts";

export async function searchFiles(
  paths: PathValidator,
  args: SearchArgs,
  context: ToolContext,
  searcher: Searcher = sharedSearcher,
): Promise<SearchResult> {
  const query = { pattern: compilePattern(args), mode: args.mode, context: args.context };
  const walk = await startWalk(paths, args, context);
  if (args.mode === "tally") {
    const tally = new TallyPage(paths);
    await searcher.search(walk, query, tally, context);
    return tally.finish(args.offset, args.maxResults, new Pacer(context.signal));
  }
  const page = new ResultPage(paths, args);
  await searcher.search(walk, query, page, context);
  return page.result;
}

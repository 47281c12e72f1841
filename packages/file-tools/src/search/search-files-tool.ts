import { defineTool, lazy, type TextContext, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { pageNotice, walkArguments } from "../walk/page.ts";
import type { SearchResult } from "./result-page.ts";
import { matchArguments, patternArgument, SEARCH_TIMEOUT_MS } from "./search-arguments.ts";
import { showSearch } from "./show-search.ts";

const MAX_CONTEXT_LINES = 1000;

const input = z.object({
  pattern: patternArgument(),
  ...matchArguments({ caseSensitive: false }),
  context: z
    .int()
    .min(0)
    .max(MAX_CONTEXT_LINES)
    .default(0)
    .describe("How many lines to show before and after each match."),
  mode: z
    .enum(["lines", "files", "count", "tally"])
    .default("lines")
    .describe(
      "Give the matching lines, only the files, the number of matching lines per file, or a tally of the matches by their first capture or else their text.",
    ),
  ...walkArguments(200),
});

export type SearchArgs = z.output<typeof input>;

export function searchFilesTool({
  paths,
}: Workspace): Tool<"search_files", typeof input, SearchResult, unknown, never> {
  let findSpans: typeof import("./find-spans.ts").findSpans | undefined;
  const load = lazy(async () => {
    const engine = await import("./search-files.ts");
    findSpans = engine.findSpans;
    return engine.searchFiles;
  });

  return defineTool({
    name: "search_files",
    description:
      "Search the text of files for a regular expression. Honours .gitignore and skips binary files.",
    input,
    forModel: {
      pattern: "As for ripgrep",
      path: "",
      filePattern: 'Globs: "*.ts", "src/**"',
      caseSensitive: "",
      literal: "",
      wholeWord: "",
      multiline: "",
      context: "Lines around each match",
      mode: "count: lines per file. tally: how often each first capture, or else match, occurs",
      exclude: "",
      includeIgnored: "",
      maxResults: "",
      offset: "",
    },
    effect: "read",
    timeoutMs: SEARCH_TIMEOUT_MS,
    execute: async (args, context) => (await load())(paths, args, context),
    toText(result: SearchResult, context: TextContext<SearchArgs>) {
      const texts = context.display === "color" && result.matches.map(({ text }) => text);
      return showSearch(result, context, (texts && findSpans?.(context.args, texts)) || []);
    },
    whenCut: "Ask for less `context`, or read the file.",
    command: {
      name: "file.search",
      positionals: ["pattern", "path"],
      defaults: { maxResults: Number.MAX_SAFE_INTEGER },
      notice: (result) => pageNotice(result),
      examples: [
        { pattern: "TODO|FIXME" },
        { pattern: "createServer\\(", path: "src", filePattern: "*.ts", context: 2 },
        { pattern: "useEffect", wholeWord: true, mode: "files" },
        { pattern: "status=(\\d+)", path: "app.log", mode: "tally" },
      ],
    },
  });
}

import { defineTool, lazy, nonEmptyString, type TextContext, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { globs, pageNotice, walkArguments } from "../walk/page.ts";
import type { SearchResult } from "./result-page.ts";
import { showSearch } from "./show-search.ts";

const TIMEOUT_MS = 30_000;
const MAX_PATTERN_CHARS = 10_000;
const MAX_CONTEXT_LINES = 1000;

const input = z.object({
  pattern: z
    .string()
    .min(1)
    .max(MAX_PATTERN_CHARS)
    .describe("A regular expression, as for ripgrep. Lookaround and backreferences work too."),
  path: nonEmptyString().default(".").describe("The folder or file to search."),
  filePattern: globs().describe(
    'Globs of the files to search, such as "*.ts" (at any depth) or "src/**/*.{js,css}" (relative to `path`).',
  ),
  caseSensitive: z.boolean().default(false).describe("Tell upper from lower case."),
  literal: z.boolean().default(false).describe("Take `pattern` as plain text."),
  wholeWord: z.boolean().default(false).describe("Match only whole words."),
  multiline: z.boolean().default(false).describe("Let a match span lines, through \\n or \\s."),
  context: z
    .int()
    .min(0)
    .max(MAX_CONTEXT_LINES)
    .default(0)
    .describe("How many lines to show before and after each match."),
  mode: z
    .enum(["lines", "files", "count"])
    .default("lines")
    .describe("Give the matching lines, only the files, or the number of matching lines per file."),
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
      "Search the text of files for a regular expression. Honours .gitignore and skips binary " +
      "files. To find files by name, use list_directory.",
    input,
    effect: "read",
    timeoutMs: TIMEOUT_MS,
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
      ],
    },
  });
}

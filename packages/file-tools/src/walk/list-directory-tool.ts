import {
  defineTool,
  lazy,
  nonEmptyString,
  pageText,
  type TextContext,
  type Tool,
} from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import type { ListedEntry, ListResult } from "./list-directory.ts";
import { escapeControls, globs, pageNotice, skippedNote, walkArguments } from "./page.ts";

const input = z.object({
  path: nonEmptyString().default(".").describe("The folder to list."),
  pattern: globs().describe(
    'Globs such as "*.ts" or "src/**/*.{js,css}", relative to `path`. One without a slash matches names at any listed depth.',
  ),
  recursive: z
    .boolean()
    .optional()
    .describe("List subfolders too. Default: only if `pattern` has a slash or `depth` is given."),
  depth: z.int().min(1).optional().describe("How many levels to list; 1 is the folder itself."),
  sortBy: z
    .enum(["name", "size", "date"])
    .default("name")
    .describe("By size or date, the largest or newest comes first."),
  ...walkArguments(1000),
});

export type ListArgs = z.output<typeof input>;

const loadLister = lazy(() => import("./list-directory.ts"));

export function listDirectoryTool({
  paths,
}: Workspace): Tool<"list_directory", typeof input, ListResult, unknown, never> {
  return defineTool({
    name: "list_directory",
    description: "List a folder, or find files by name, with sizes in bytes. Honours .gitignore.",
    input,
    forModel: {
      path: "",
      pattern: 'Globs: "*.ts", or "**/*.ts" at any depth',
      recursive: "",
      depth: "",
      sortBy: "Largest or newest first; date shows dates",
      exclude: "",
      includeIgnored: "",
      maxResults: "",
      offset: "",
    },
    effect: "read",
    execute: async (args, context) => (await loadLister()).listDirectory(paths, args, context),
    toText(result: ListResult, context: TextContext<ListArgs>) {
      const { entries: items, truncated } = result;
      const note = skippedNote(result, items.length, context);
      const isDated = !context.fromModel || context.args.sortBy === "date";
      const show = (entry: ListedEntry): string => showEntry(entry, isDated);
      return pageText({ items, show, truncated, note, whenEmpty: "No entries." }, context);
    },
    command: {
      name: "file.list",
      positionals: ["path", "pattern"],
      defaults: { maxResults: Number.MAX_SAFE_INTEGER },
      notice: (result) => pageNotice(result),
      examples: [
        { path: "src" },
        { path: ".", pattern: "**/*.test.ts" },
        { recursive: true, sortBy: "size", maxResults: 10 },
      ],
    },
  });
}

function showEntry({ path, type, size, modified }: ListedEntry, isDated: boolean): string {
  const name = escapeControls(path);
  if (type === "directory") return `${name}/`;
  const row = `${name}\t${type === "file" ? size : type}`;
  return isDated ? `${row}\t${modified.slice(0, -":00.000Z".length)}Z` : row;
}

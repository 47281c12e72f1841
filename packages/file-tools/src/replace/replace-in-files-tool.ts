import { defineTool, lazy, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import type { TextChange } from "../edit/describe-change.ts";
import { matchArguments, patternArgument } from "../search/search-arguments.ts";
import { filterArguments } from "../walk/page.ts";
import type { Skipped } from "../walk/skipped.ts";
import { showReplace } from "./show-replace.ts";

/** Ten thousand files and their backups can take minutes to flush. */
const TIMEOUT_MS = 300_000;

const input = z.object({
  pattern: patternArgument(),
  replacement: z
    .string()
    .describe(
      "What takes each match's place. Unless `literal` is set, $1 or $name inserts a capture, $0 the match and $$ a dollar sign.",
    ),
  ...matchArguments({ caseSensitive: true }),
  ...filterArguments(),
  expectedCount: z
    .int()
    .min(0)
    .optional()
    .describe("Change nothing unless there are this many matches."),
  dryRun: z.boolean().default(false).describe("Only show what would change."),
});

export type ReplaceArgs = z.output<typeof input>;

/** A changed line, or the part of a long one that is around the change. */
export interface Sample {
  path: string;
  line: number;
  before: string;
  after: string;
}

export interface ReplaceResult extends TextChange {
  /** The matches in all files. A line may have several. */
  count: number;
  files: { path: string; count: number }[];
  /** The first few changes, from as many files as there are. */
  samples: Sample[];
  skipped: Skipped;
}

const load = lazy(() => import("./replace-in-files.ts"));

export function replaceInFilesTool(
  workspace: Workspace,
): Tool<"replace_in_files", typeof input, ReplaceResult, unknown, never> {
  return defineTool({
    name: "replace_in_files",
    description:
      "Replace every match in many files at once, all or none. Patterns and filters are as for search_files.",
    input,
    forModel: {
      pattern: "",
      replacement: "Unless literal, $1 is a capture and $$ is $",
      path: "",
      filePattern: "",
      caseSensitive: "",
      literal: "",
      wholeWord: "",
      multiline: "",
      exclude: "",
      includeIgnored: "",
      expectedCount: "Fail unless so many match",
      dryRun: "",
    },
    effect: "write",
    idempotent: true,
    destructive: true,
    timeoutMs: TIMEOUT_MS,
    execute: async (args, context) => (await load()).replaceInFiles(workspace, args, context),
    toText: (result, { args }) => showReplace(result, args.dryRun),
    command: {
      name: "file.replace",
      positionals: ["pattern", "replacement", "path"],
      examples: [
        { pattern: "getUser", replacement: "fetchUser", path: "src", wholeWord: true },
        { pattern: "v(\\d+)\\.x", replacement: "v$1.0", filePattern: "*.md", dryRun: true },
      ],
    },
  });
}

import { defineTool, nonEmptyString, type TextContext, type Tool, toBuffer } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { lineArgument, offsetOf } from "../arguments/line.ts";
import { describeChange } from "./changed-file.ts";
import { findGitPath } from "./find-repository.ts";
import { afterLines, pageLines } from "./page-lines.ts";
import { type GitDiffResult, readDiff } from "./read-diff.ts";

const UNTRACKED_CHARS = 600;

const input = z.object({
  path: nonEmptyString().default(".").describe("Only changes to this file or folder."),
  ref: nonEmptyString()
    .default("HEAD")
    .describe(
      "A commit to compare the working tree with; or a..b for two commits, or a...b for b since it left a.",
    ),
  staged: z
    .boolean()
    .default(false)
    .describe("Compare the staged changes instead of the working tree."),
  context: z.int().min(0).max(1_000_000).default(3).describe("Unchanged lines around each change."),
  filesOnly: z.boolean().default(false).describe("List the changed files, without their lines."),
  line: lineArgument(),
  offset: z.int().min(0).default(0).describe("How many lines of the diff to skip."),
});

type Args = z.output<typeof input>;

export function gitDiffTool({
  paths,
  maxReadBytes,
}: Workspace): Tool<"git_diff", typeof input, GitDiffResult, unknown, never> {
  return defineTool({
    name: "git_diff",
    description:
      "Show what changed since a git commit, or between two. Untracked files are named, without their lines.",
    input,
    forModel: { line: "The line of the diff to go on at, from 1.", offset: false },
    effect: "read",
    async execute(args, { signal, notice }) {
      const result = await readDiff(
        await findGitPath(paths, args.path, signal),
        args,
        maxReadBytes,
      );
      if (!args.filesOnly && result.untracked.length > 0) notice(untrackedNotice(result));
      if (result.hidden > 0) {
        notice(`Changed or new files that the sandbox denies, not shown: ${result.hidden}.`);
      }
      const text = args.filesOnly ? listFiles(result) : result.diff;
      return { ...result, diff: afterLines(text, offsetOf(args) ?? 0) };
    },
    toText: showDiff,
    command: {
      name: "git.diff",
      positionals: ["path"],
      output: ({ diff }) => toBuffer(diff),
      examples: [{}, { path: "src", ref: "HEAD~1..HEAD" }],
    },
  });
}

function listFiles({ files, untracked }: GitDiffResult): string {
  const changed = files.map((file) => `${describeChange(file)}\n`);
  return changed.concat(untracked.map((path) => `untracked ${path}\n`)).join("");
}

function untrackedNotice({ untracked }: GitDiffResult): string {
  const names: string[] = [];
  for (const path of untracked) {
    if (names.join().length > UNTRACKED_CHARS) break;
    names.push(JSON.stringify(path));
  }
  const more = untracked.length - names.length;
  const rest = more > 0 ? `, and ${more} more, which \`filesOnly\` lists` : "";
  return `New files that git does not track, so not in the diff: ${names.join(", ")}${rest}.`;
}

function showDiff(result: GitDiffResult, { args, maxChars }: TextContext<Args>): string {
  const { diff, files, untracked } = result;
  const unmerged = files.filter(({ status }) => status === "unmerged").length;
  return pageLines(diff, { offset: offsetOf(args) ?? 0, maxChars }, [
    files.length === 0 &&
      diff === "" &&
      (untracked.length > 0 ? "No changes to tracked files." : "No changes."),
    files.length > 0 && diff === "" && "No more lines.",
    unmerged > 0 && `Unmerged files, not shown: ${unmerged}.`,
  ]);
}

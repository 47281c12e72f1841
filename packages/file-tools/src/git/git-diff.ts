import { defineTool, type TextContext, type Tool, toBuffer } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import * as z from "zod";
import { countLines, firstPage } from "../read/text-position.ts";
import { describeChange } from "./changed-file.ts";
import { findSubject } from "./find-repository.ts";
import { type GitDiffResult, readDiff } from "./read-diff.ts";

const NOTICE_CHARS = 200;

const input = z.object({
  path: z.string().default(".").describe("Only changes to this file or folder."),
  ref: z
    .string()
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
  offset: z.int().min(0).default(0).describe("How many lines of the diff to skip."),
});

type Args = z.output<typeof input>;

export function gitDiffTool({
  paths,
  maxReadBytes,
}: Sandbox): Tool<"git_diff", typeof input, GitDiffResult, unknown, never> {
  return defineTool({
    name: "git_diff",
    description:
      "Show what changed since a git commit, or between two. Untracked files are left out.",
    input,
    effect: "read",
    openWorld: false,
    tags: ["git"],
    async execute(args, { signal }) {
      const result = await readDiff(
        await findSubject(paths, args.path, signal),
        args,
        maxReadBytes,
        signal,
      );
      const text = args.filesOnly
        ? result.files.map((file) => `${describeChange(file)}\n`).join("")
        : result.diff;
      return {
        ...result,
        diff: args.offset > 0 ? text.split("\n").slice(args.offset).join("\n") : text,
      };
    },
    toText: showDiff,
    command: {
      name: "git.diff",
      positionals: ["path"],
      output: ({ diff }) => toBuffer(diff),
      notice: hiddenNotice,
      examples: [{}, { path: "src", ref: "HEAD~1..HEAD" }],
    },
  });
}

function showDiff(result: GitDiffResult, { args, maxChars }: TextContext<Args>): string {
  const { diff, files } = result;
  const page = firstPage(diff, maxChars - NOTICE_CHARS);
  const unmerged = files.filter(({ status }) => status === "unmerged").length;
  const notes = [
    files.length === 0 && "No changes.",
    files.length > 0 && diff === "" && "No more lines.",
    page.length < diff.length && !page.endsWith("\n") && "That line is too long to show whole.",
    page.length < diff.length && `Continue with \`offset\` ${args.offset + countLines(page)}.`,
    unmerged > 0 && `Unmerged files, not shown: ${unmerged}.`,
    hiddenNotice(result),
  ].filter(Boolean);
  if (notes.length === 0) return page;
  return `${page}${page === "" || page.endsWith("\n") ? "" : "\n"}[${notes.join(" ")}]`;
}

function hiddenNotice({ hidden }: GitDiffResult): string | undefined {
  return hidden > 0 ? `Changed files that the sandbox denies, not shown: ${hidden}.` : undefined;
}

import { defineTool, nonEmptyString, pageText, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { describeChange } from "./changed-file.ts";
import { findGitPath } from "./find-repository.ts";
import { isBeforeFirstCommit, NO_COMMITS_YET } from "./first-commit.ts";
import { followRenames } from "./follow-renames.ts";
import type { Commit } from "./read-commits.ts";
import { requireKnownPath } from "./require-known-path.ts";

export interface GitLogResult {
  /** Newest first. */
  commits: Commit[];
  truncated: boolean;
}

const input = z.object({
  path: nonEmptyString().default(".").describe("Only commits that changed this file or folder."),
  ref: nonEmptyString()
    .default("HEAD")
    .describe("Where to start: a branch, tag or commit, or a range such as main..HEAD."),
  offset: z.int().min(0).default(0).describe("How many commits to skip."),
  limit: z.int().min(1).default(30).describe("The most commits to give."),
  details: z.boolean().default(false).describe("Show whole messages and the changed files too."),
});

export function gitLogTool({
  paths,
}: Workspace): Tool<"git_log", typeof input, GitLogResult, unknown, never> {
  return defineTool({
    name: "git_log",
    description:
      "List the git commits of a file or folder, newest first, following a file's renames.",
    input,
    effect: "read",
    async execute({ path, ref, offset, limit }, context) {
      const target = await findGitPath(paths, path, context.signal);
      const commits: Commit[] = [];
      let passed = 0;
      let history: string | undefined = ref;
      try {
        for await (const commit of followRenames(target, ref, context)) {
          if (commits.length === limit) return { commits, truncated: true };
          if (passed++ >= offset) commits.push(commit);
        }
      } catch (error) {
        if (!(await isBeforeFirstCommit(error, target.git, ref))) throw error;
        context.notice(NO_COMMITS_YET);
        history = undefined;
      }
      if (passed === 0) await requireKnownPath(target, history);
      return { commits, truncated: false };
    },
    toText({ commits: items, truncated }, context) {
      const show = (commit: Commit): string => showCommit(commit, context.args.details);
      return pageText({ items, show, truncated, whenEmpty: "No commits." }, context);
    },
    whenCut: "Leave out `details`, or narrow `path`.",
    command: {
      name: "git.log",
      positionals: ["path"],
      defaults: { limit: Number.MAX_SAFE_INTEGER },
      examples: [{ limit: 10 }, { path: "README.md", details: true }],
    },
  });
}

function showCommit({ hash, date, author, message, files }: Commit, details: boolean): string {
  const head = `${hash.slice(0, 12)} ${date.slice(0, 10)} ${author}: `;
  if (!details) return head + message.split("\n", 1)[0];
  const fileLines = files.map((file) => `\n  ${describeChange(file)}`);
  return head + message.replace(/\n+/g, "\n    ") + fileLines.join("");
}

import { ToolError } from "@toolrail/core";
import { describeChange } from "./changed-file.ts";
import type { GitPath } from "./find-repository.ts";
import { emptyTree } from "./first-commit.ts";
import { type Commit, readCommits } from "./read-commits.ts";
import { readDiff } from "./read-diff.ts";
import { commitOf } from "./revisions.ts";

export interface CommitWithDiff extends Commit {
  /** Against the first parent, as `files` is. Missing where it is larger than `maxReadBytes`. */
  diff: string | undefined;
}

/** Undefined for a commit that changed only what is hidden, whose message is hidden too. */
export async function commitWithDiff(
  target: GitPath,
  ref: string,
  maxBytes: number,
): Promise<CommitWithDiff | undefined> {
  const { git } = target;
  const line = await git.ask("rev-list", "--parents", "--max-count=1", commitOf(ref), "--");
  const [hash = "", parent] = line.split(" ");
  const request = { ref: hash, base: parent ?? (await emptyTree(git)), staged: false, context: 3 };
  let filesOnly = false;
  const { diff, files, hidden } = await readDiff(target, { ...request, filesOnly }, maxBytes).catch(
    (error: unknown) => {
      if (!ToolError.isInstance(error) || error.code !== "LIMIT_EXCEEDED") throw error;
      filesOnly = true;
      return readDiff(target, { ...request, filesOnly }, Number.POSITIVE_INFINITY);
    },
  );
  if (files.length === 0 && (hidden > 0 || target.name !== "")) return undefined;
  for await (const { changes: _, ...commit } of readCommits(git, hash, ["--"])) {
    return { ...commit, files, diff: filesOnly ? undefined : diff };
  }
  return undefined;
}

export function showCommit({ hash, date, author, message, files, diff }: CommitWithDiff): string {
  const head = `${hash.slice(0, 12)} ${date.slice(0, 10)} ${author}: ${message}\n`;
  if (diff !== undefined) return diff === "" ? head : `${head}\n${diff}`;
  const list = files.map((file) => `${describeChange(file)}\n`).join("");
  return `${head}\nThe diff is too large. git_diff shows a file's part of it.\n${list}`;
}

import { ToolError } from "@toolrail/core";
import type { Git } from "./run-git.ts";

export const NO_COMMITS_YET = "This branch has no commits yet.";

/**
 * Whether `error` only means that `ref` is HEAD, on a branch that has no commit yet. Git calls that
 * an unknown revision, as it does a branch whose commit is lost.
 */
export async function isBeforeFirstCommit(error: unknown, git: Git, ref: string): Promise<boolean> {
  const isUnknown = ToolError.isInstance(error) && error.code === "UNKNOWN_REF";
  if (!isUnknown || (ref !== "HEAD" && ref !== "@")) return false;
  const succeeds = (...args: string[]): Promise<boolean> =>
    git.ask(...args).then(
      () => true,
      () => {
        git.signal.throwIfAborted();
        return false;
      },
    );
  return (
    (await succeeds("symbolic-ref", "HEAD")) && !(await succeeds("rev-parse", "--verify", "HEAD"))
  );
}

/** What to compare with instead. Its id depends on the repository's hash function. */
export function emptyTree(git: Git): Promise<string> {
  return git.ask("hash-object", "-t", "tree", "--stdin");
}

import { ToolError } from "@toolrail/core";
import { askGit, type Repository } from "./run-git.ts";

export const NO_COMMITS_YET = "This branch has no commits yet.";

/**
 * Whether `error` only means that `ref` is HEAD, on a branch that has no commit yet. Git calls that
 * an unknown revision, as it does a branch whose commit is lost.
 */
export async function isBeforeFirstCommit(
  error: unknown,
  repository: Repository,
  ref: string,
  signal: AbortSignal,
): Promise<boolean> {
  const isUnknown = ToolError.isInstance(error) && error.code === "UNKNOWN_REF";
  if (!isUnknown || (ref !== "HEAD" && ref !== "@")) return false;
  const succeeds = (...args: string[]): Promise<boolean> =>
    askGit(repository, args, signal).then(
      () => true,
      () => {
        signal.throwIfAborted();
        return false;
      },
    );
  return (
    (await succeeds("symbolic-ref", "HEAD")) && !(await succeeds("rev-parse", "--verify", "HEAD"))
  );
}

/** What to compare with instead. Its id depends on the repository's hash function. */
export function emptyTree(repository: Repository, signal: AbortSignal): Promise<string> {
  return askGit(repository, ["hash-object", "-t", "tree", "--stdin"], signal);
}

import { FileToolError } from "@toolrail/validators";
import type { GitPath } from "./find-repository.ts";
import { tipsOf } from "./revisions.ts";

/**
 * For an empty result. To git, a path that it has never heard of is simply unchanged, so a typo, a
 * glob or a commit given as `path` would pass for "no changes". There is no `ref` before the
 * first commit.
 */
export async function requireKnownPath(
  { git, path, name, isOnDisk }: GitPath,
  ref: string | undefined,
): Promise<void> {
  if (isOnDisk) return;
  for (const commit of ref === undefined ? [] : tipsOf(ref)) {
    for await (const _entry of git.run(["ls-tree", commit, "--", name])) return;
  }
  throw new FileToolError({
    code: "FILE_NOT_FOUND",
    message: `${path} exists neither in the working tree nor at ${ref ?? "any commit"}.`,
    suggestion: "`path` is one file or folder, not a glob. A branch, tag or commit goes in `ref`.",
    path,
  });
}

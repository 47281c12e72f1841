import { basename } from "node:path";
import { isStagingName } from "@toolrail/workspace/tools";
import type { GitPath } from "./find-repository.ts";

/** The new files that git has not been told of, and how many more of them the sandbox denies. */
export async function listUntracked({
  git,
  pathspec,
  isFile,
  reveal,
}: GitPath): Promise<{ untracked: string[]; hidden: number }> {
  // Whoever names an ignored file must not hear that it has no changes.
  const args = [
    "ls-files",
    "-z",
    "--others",
    ...(isFile ? [] : ["--exclude-standard"]),
    ...pathspec,
  ];
  const untracked: string[] = [];
  let hidden = 0;
  for await (const names of git.fields(args)) {
    for (const name of names.filter((each) => !isStagingName(basename(each)))) {
      // A repository inside this one is given as a folder.
      const path = name.endsWith("/") ? reveal(name.slice(0, -1), "folder") : reveal(name);
      if (path === undefined) hidden++;
      else untracked.push(path);
    }
  }
  return { untracked, hidden };
}

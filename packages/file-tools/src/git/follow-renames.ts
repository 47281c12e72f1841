import { Pacer, type ToolContext, ToolError } from "@toolrail/core";
import type { ChangedFile } from "./changed-file.ts";
import type { GitPath } from "./find-repository.ts";
import { type Commit, readCommits } from "./read-commits.ts";
import { tipsOf } from "./revisions.ts";
import { INERT_DIFF } from "./run-git.ts";

/** Git compares each deleted file with each added one, unless both are more than about so many. */
const RENAME_LIMIT = 2000;

/**
 * The commits of a path, newest first, and of a file under each name that it had. A commit that
 * touches only hidden files is hidden too, message and all, and the trail ends at a hidden name.
 *
 * Git's `--follow` would go on through hidden names, takes copies for renames, and loses merges and
 * what other branches did under the old name.
 */
export async function* followRenames(
  target: GitPath,
  ref: string,
  context: ToolContext,
): AsyncGenerator<Commit, void> {
  const pacer = new Pacer(context.signal);
  /** By old name, the commits after the rename. In those, that name belongs to another file. */
  const oldNames = new Map<string, ReadonlySet<string>>();
  const given = new Set<string>();

  // Each new name starts the log again, as git picks the branches to look at by all the names.
  for (let known = -1; known < oldNames.size; ) {
    known = oldNames.size;
    const pathspec = [...target.pathspec, ...oldNames.keys()];
    for await (const { changes, ...commit } of readCommits(target.git, ref, pathspec)) {
      const { hash } = commit;
      if (given.has(hash)) continue;
      const files: ChangedFile[] = [];
      for (const { name, status } of changes) {
        if (pacer.due) await pacer.pause();
        const isFile = name === target.name || oldNames.get(name)?.has(hash) === false;
        const path = isFile || isBelow(name, target.name) ? target.reveal(name) : undefined;
        if (path === undefined) continue;
        const oldName =
          isFile && status === "added" && (await renamedFrom(target, hash, name, context));
        const from = oldName ? target.reveal(oldName) : undefined;
        files.push(from === undefined ? { path, status } : { path, status: "renamed", from });
        if (oldName && from !== undefined && oldName !== target.name && !oldNames.has(oldName)) {
          oldNames.set(oldName, await commitsSince(target, hash, ref));
        }
      }
      if (changes.length > 0 ? files.length > 0 : isMergeOfInterest(hash, oldNames)) {
        given.add(hash);
        yield { ...commit, files: withoutRenamedAway(files) };
      }
      if (known < oldNames.size) break;
    }
  }
}

function isBelow(name: string, folder: string): boolean {
  return folder === "" || name.startsWith(`${folder}/`);
}

/** A merge lists no changes. Those after a rename were already yielded under the newer name. */
function isMergeOfInterest(
  hash: string,
  oldNames: ReadonlyMap<string, ReadonlySet<string>>,
): boolean {
  return oldNames.size === 0 || [...oldNames.values()].some((since) => !since.has(hash));
}

/** Where a file got an earlier name back, git lists both sides of the rename. */
function withoutRenamedAway(files: ChangedFile[]): ChangedFile[] {
  const from = files.find((file) => file.from !== undefined)?.from;
  return from === undefined ? files : files.filter(({ path }) => path !== from);
}

async function renamedFrom(
  { git }: GitPath,
  hash: string,
  name: string,
  { notice }: ToolContext,
): Promise<string | undefined> {
  const renames = ["--find-renames", `-l${RENAME_LIMIT}`, "--diff-filter=R", "--name-status"];
  const args = ["diff-tree", "-r", "-z", "--no-commit-id", ...renames, ...INERT_DIFF, hash];
  // A score, the old name and the new one, for each rename.
  const fields: string[] = [];
  try {
    for await (const batch of git.fields(args)) fields.push(...batch);
  } catch (error) {
    if (!ToolError.isInstance(error) || error.code !== "GIT_FAILED") throw error;
    notice(
      `Commit ${hash.slice(0, 12)} may be a rename: git could not compare its files, as in a partial clone.`,
    );
  }
  return fields.find((_, at) => at % 3 === 1 && fields[at + 1] === name);
}

/** A commit and its descendants, up to `ref`. */
async function commitsSince({ git }: GitPath, hash: string, ref: string): Promise<Set<string>> {
  const args = ["rev-list", "--ancestry-path", `^${hash}`, ...tipsOf(ref), "--"];
  const hashes = new Set([hash]);
  for await (const batch of git.fields(args, "\n")) {
    for (const each of batch) hashes.add(each);
  }
  return hashes;
}

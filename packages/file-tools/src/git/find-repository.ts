import { existsSync, lstatSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { FileToolError, OpenFile, type PathValidator } from "@toolrail/validators";
import { namedEntry } from "../read/named-entry.ts";
import { Git } from "./run-git.ts";

const MAX_POINTER_BYTES = 8192;

/** A path in a repository, with the sandbox's view of that repository. */
export interface GitPath {
  readonly git: Git;
  /** As results show it. */
  readonly path: string;
  /** As git knows it: from the top, with forward slashes, and empty for the top itself. */
  readonly name: string;
  readonly isOnDisk: boolean;
  /** On disk, and no folder. */
  readonly isFile: boolean;
  /** The last arguments of a command, which keep it to this path. */
  readonly pathspec: readonly string[];
  /** How results show a name that git gave. Undefined if the sandbox hides it. */
  reveal(name: string, kind?: "file" | "folder"): string | undefined;
}

/** Checks a path, which may exist only in history, and finds the repository around it. */
export async function findGitPath(
  paths: PathValidator,
  given: string,
  signal: AbortSignal,
): Promise<GitPath> {
  const realPath = namedEntry(paths, given);
  const path = paths.display(realPath);
  const top = topAbove(realPath);
  if (top === undefined) {
    throw new FileToolError({
      code: "NOT_A_REPOSITORY",
      message: `${path} is not in the working tree of a git repository.`,
      suggestion: "Set `path` to a repository's folder, or to something inside it.",
      path,
    });
  }
  const gitDir = await ownGitDir(top, signal).catch(() => undefined);
  if (gitDir === undefined) {
    throw new FileToolError({
      code: "FOREIGN_REPOSITORY",
      message: `The .git of ${path} leads to a repository that does not name this folder as its own.`,
      suggestion:
        'If it is the right one, run "git worktree repair" there, or set its core.worktree to this folder.',
      path,
    });
  }
  const name = relative(top, realPath).replaceAll(sep, "/");
  const isOnDisk = existsSync(realPath);
  return {
    git: new Git(top, gitDir, signal),
    path,
    name,
    isOnDisk,
    isFile: isOnDisk && !lstatSync(realPath).isDirectory(),
    pathspec: name === "" ? ["--"] : ["--", name],
    reveal(entry, kind = "file") {
      const real = join(top, entry);
      return paths.policy.permits(real, kind) ? paths.display(real) : undefined;
    },
  };
}

/** Git's own search would also take any folder that merely looks like a bare repository. */
function topAbove(path: string): string | undefined {
  // A link is an entry of the repository around it, wherever it leads.
  if (existsSync(join(path, ".git")) && lstatSync(path).isDirectory()) return path;
  return dirname(path) === path ? undefined : topAbove(dirname(path));
}

/**
 * A `.git` can point anywhere, and would lend another repository's files this folder's rights. So
 * the pointer must be mutual, as it is for linked worktrees and submodules.
 */
async function ownGitDir(top: string, signal: AbortSignal): Promise<string | undefined> {
  const dotGit = join(top, ".git");
  const gitDir = lstatSync(dotGit).isFile() ? followPointer(dotGit) : realpathSync.native(dotGit);
  if (existsSync(join(gitDir, "commondir"))) {
    const isRegistered =
      dirname(gitDir) === join(followPointer(join(gitDir, "commondir")), "worktrees");
    return isRegistered && followPointer(join(gitDir, "gitdir")) === dotGit ? gitDir : undefined;
  }
  if (gitDir === dotGit) return gitDir;
  const setting = await new Git(top, gitDir, signal).ask("config", "--local", "core.worktree");
  return realpathSync.native(resolve(gitDir, setting)) === top ? gitDir : undefined;
}

function followPointer(path: string): string {
  const file = new OpenFile(path, path);
  try {
    const target = file
      .readAll(MAX_POINTER_BYTES)
      .toString()
      .replace(/^gitdir: /, "")
      .trimEnd();
    return realpathSync.native(resolve(dirname(path), target));
  } finally {
    file.close();
  }
}

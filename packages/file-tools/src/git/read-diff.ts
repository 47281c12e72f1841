import { asUtf8, detectEncoding } from "@toolrail/codecs/text";
import { collectBytes, Pacer, ToolError } from "@toolrail/core";
import type { ChangedFile } from "./changed-file.ts";
import type { GitPath } from "./find-repository.ts";
import { emptyTree, isBeforeFirstCommit } from "./first-commit.ts";
import { listUntracked } from "./list-untracked.ts";
import { requireKnownPath } from "./require-known-path.ts";
import { commitOf, rangeOf } from "./revisions.ts";
import { emptySetting, type Git, INERT_DIFF } from "./run-git.ts";
import { type FileDiff, renameHead, splitDiff } from "./split-diff.ts";

const SAMPLE_BYTES = 128 * 1024;

export interface GitDiffResult {
  /** A unified diff, with paths as the other tools take them. With `filesOnly`, a line per file. */
  diff: string;
  files: ChangedFile[];
  /** New files in the working tree that git does not track. They are not in `files`. */
  untracked: string[];
  /** How many more files differ or are new, which the sandbox denies. */
  hidden: number;
}

interface DiffRequest {
  ref: string;
  staged: boolean;
  context: number;
  filesOnly: boolean;
  /** The id of a commit or tree to compare the commit `ref` with. */
  base?: string;
}

/**
 * Only its patch tells a changed file from a touched one. Git takes each file over this size for
 * binary, and then says in one line that it differs.
 */
const WITHOUT_LINES = ["-c", "core.bigFileThreshold=0"];

export async function readDiff(
  target: GitPath,
  request: DiffRequest,
  maxBytes: number,
): Promise<GitDiffResult> {
  const isOfWorkingTree = !request.staged && !request.base && !rangeOf(request.ref);
  const [tracked, { untracked, hidden }] = await Promise.all([
    diffTracked(target, request, maxBytes),
    isOfWorkingTree ? listUntracked(target) : { untracked: [], hidden: 0 },
  ]);
  return { diff: tracked.diff, files: tracked.files, untracked, hidden: tracked.hidden + hidden };
}

async function diffTracked(
  target: GitPath,
  request: DiffRequest,
  maxBytes: number,
): Promise<Omit<GitDiffResult, "untracked">> {
  const { git, reveal, pathspec } = target;
  const pacer = new Pacer(git.signal);
  let ref: string | undefined = request.ref;
  let command = await comparison(git, request);
  const compare = async (renames: string): Promise<FileDiff[]> => {
    const args = [
      ...(request.filesOnly ? WITHOUT_LINES : []),
      ...command,
      "-z",
      "--raw",
      "--patch",
      `--unified=${request.context}`,
      renames,
      ...INERT_DIFF,
      ...pathspec,
    ];
    const output = git.run(args);
    return splitDiff(
      await collectBytes(output, { maxBytes, tooLarge: () => tooLarge(maxBytes) }),
      pacer,
    );
  };

  let changes = await compare("--find-renames").catch(async (error: unknown) => {
    if (!(await isBeforeFirstCommit(error, git, request.ref))) throw error;
    ref = undefined;
    command = command.with(-1, await emptyTree(git));
    return compare("--no-renames");
  });
  if (changes.length === 0) await requireKnownPath(target, ref);
  for (const change of changes) {
    if (pacer.due) await pacer.pause();
    if (!isUnfitRename(change, target)) continue;
    changes = await compare("--no-renames");
    break;
  }

  const result = { diff: "", files: [] as ChangedFile[], hidden: 0 };
  for (const change of changes) {
    if (pacer.due) await pacer.pause();
    const { status, oldName, newName, patches } = change;
    if (status === "modified" && patches.length === 0) continue;
    const path = reveal(newName);
    const from = status === "renamed" ? reveal(oldName) : path;
    if (path === undefined || from === undefined) {
      result.hidden++;
      continue;
    }
    result.files.push(status === "renamed" ? { path, status, from } : { path, status });
    for (const { head, hunks } of patches) {
      result.diff += renameHead(head, change, from, path) + (await decodeHunks(hunks));
    }
  }
  return result;
}

/** In a short diff, git's own marks would sway the guess at an encoding. */
async function decodeHunks(hunks: Buffer): Promise<string> {
  if (asUtf8(hunks)) return hunks.toString();
  const bytes = hunks.toString("latin1");
  const start = Math.max(0, bytes.search(/[\x80-\xff]/) - SAMPLE_BYTES / 2);
  const lines = bytes.slice(start, start + SAMPLE_BYTES).replace(/^(?:@@[^@]*@@\s|[-+ ])/gm, "");
  return (await detectEncoding(Buffer.from(lines, "latin1"))).decode(hunks);
}

/**
 * A rename's patch shows both of its sides, so it cannot stand where one is hidden, or where its
 * heading was not unique. As a deletion and an addition, each side is judged alone.
 */
function isUnfitRename(
  { status, oldName, newName, patches }: FileDiff,
  { reveal }: GitPath,
): boolean {
  return status === "renamed" && (patches.length === 0 || !reveal(oldName) !== !reveal(newName));
}

/**
 * Plumbing, which unlike `git diff` ignores the settings for looks and never rewrites the index.
 * A commit comes last.
 */
async function comparison(git: Git, { ref, staged, base }: DiffRequest): Promise<string[]> {
  if (base) return ["diff-tree", "-r", base, commitOf(ref)];
  const range = rangeOf(ref);
  if (range && staged) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: "`staged` compares with one commit, but `ref` is a range.",
      suggestion: "Leave out `staged`, or name one commit.",
    });
  }
  if (range)
    return [
      "diff-tree",
      "-r",
      ...(range.dots === "..." ? ["--merge-base"] : []),
      range.from,
      range.to,
    ];
  const commit = commitOf(ref);
  if (staged) return ["diff-index", "--cached", commit];
  return [...(await withoutFilters(git)), "diff-index", commit];
}

/** Git passes working files through the filters in its config, and has no switch for them all. */
async function withoutFilters(git: Git): Promise<string[]> {
  const options = new Set<string>();
  for await (const keys of git.fields(["config", "-z", "--list", "--name-only"])) {
    for (const key of keys.filter((each) => each.startsWith("filter."))) {
      if (key.includes("\uFFFD")) {
        throw new ToolError({
          code: "GIT_FAILED",
          message:
            "The repository has a filter whose name is not UTF-8, so it cannot be switched off.",
          suggestion: "Compare two commits instead, or rename the filter.",
        });
      }
      options.add(emptySetting(key));
    }
  }
  return [...options];
}

function tooLarge(maxBytes: number): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The diff is larger than the limit of ${maxBytes} bytes.`,
    suggestion: "Narrow `path`, which `filesOnly` helps to choose, or raise `maxReadBytes`.",
  });
}

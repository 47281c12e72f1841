import {
  collectBytes,
  defineTool,
  nonEmptyString,
  type Tool,
  type ToolContext,
  ToolError,
  toBuffer,
} from "@toolrail/core";
import { FileSizeError, FileToolError } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { offsetOf } from "../arguments/line.ts";
import { contentInMemory } from "../read/file-content.ts";
import { asShown } from "../read/line-numbers.ts";
import { readArguments, readArgumentsForModel, readContent } from "../read/read-content.ts";
import type { ReadResult } from "../read/read-result.ts";
import { showRead } from "../read/show-read.ts";
import { type CommitWithDiff, commitWithDiff, showCommit } from "./commit-with-diff.ts";
import { findGitPath, type GitPath } from "./find-repository.ts";
import { isBeforeFirstCommit, NO_COMMITS_YET } from "./first-commit.ts";
import { afterLines, pageLines } from "./page-lines.ts";
import { commitOf } from "./revisions.ts";

/** Older versions of git say the last of these, as they do for an unknown commit. */
const NO_SUCH_PATH = /does not exist in|but not in|Not a valid object name/;
const ENTRY_TYPES = { "04": "directory", "12": "symlink", "16": "submodule" } as const;

export interface TreeEntry {
  path: string;
  type: "file" | "directory" | "symlink" | "submodule";
}

interface Folder {
  type: "directory";
  path: string;
  entries: TreeEntry[];
  /** Given without a `path`. The result's text then shows this, and not the entries. */
  commit?: CommitWithDiff;
}

export type GitShowResult = ({ type: "file" } & ReadResult) | Folder;

const input = z.object({
  path: nonEmptyString()
    .optional()
    .describe("The file or folder. It need not exist any more. Without it, the commit is shown."),
  ref: nonEmptyString().default("HEAD").describe("A branch, tag or commit."),
  ...readArguments,
});

type Args = z.output<typeof input>;

export function gitShowTool(
  workspace: Workspace,
): Tool<"git_show", typeof input, GitShowResult, unknown, never> {
  return defineTool({
    name: "git_show",
    description:
      "Show a git commit with its diff, or a file or folder as it was then. One line in " +
      "brackets follows a file and is not part of it.",
    input,
    forModel: readArgumentsForModel,
    effect: "read",
    execute: (args, context) => show(workspace, args, context),
    toText(result, { args, maxChars }) {
      // The hash of an old version is of no use to a change.
      if (result.type === "file")
        return showRead({ ...result, hash: undefined }, args, maxChars).text;
      if (result.commit) {
        const offset = offsetOf(args) ?? 0;
        const text = afterLines(showCommit(result.commit), offset);
        const range = { offset, limit: args.limit, maxChars };
        return pageLines(text, range, [text === "" && "No more lines."]);
      }
      const lines = result.entries.map(({ path, type }) =>
        type === "directory" ? `${path}/` : path,
      );
      return lines.join("\n") || "No entries.";
    },
    whenCut: "Skip the entries shown with `offset`.",
    command: {
      name: "git.show",
      positionals: ["path"],
      output: (result) =>
        result.type === "file" ? toBuffer(asShown(result, result.content)) : result,
      examples: [{ ref: "HEAD~1" }, { path: "README.md", ref: "HEAD~1" }, { path: "src" }],
    },
  });
}

async function show(
  { paths, maxReadBytes }: Workspace,
  args: Args,
  context: ToolContext,
): Promise<GitShowResult> {
  const { ref, limit = Number.POSITIVE_INFINITY } = args;
  const offset = offsetOf(args) ?? 0;
  const target = await findGitPath(paths, args.path ?? ".", context.signal);
  const { path, name } = target;
  const object = `${commitOf(ref)}:${name}`;

  const mayBeFile = name !== "" && target.reveal(name) !== undefined;
  const blob = mayBeFile ? await readBlob(target, object, maxReadBytes) : undefined;
  if (blob instanceof Buffer) {
    return {
      type: "file",
      ...(await readContent(contentInMemory(path, blob), args, maxReadBytes, context)),
    };
  }
  let showsCommit = args.path === undefined;
  const entries = await readTree(target, ref).catch(async (error: unknown) => {
    if (!(await isBeforeFirstCommit(error, target.git, ref))) throw error;
    if (name !== "") throw notFound(path, ref, `${NO_COMMITS_YET} Read the working tree instead.`);
    context.notice(NO_COMMITS_YET);
    showsCommit = false;
    return [];
  });
  if (entries) {
    const folder: Folder = {
      type: "directory",
      path,
      entries: entries.slice(offset, offset + limit),
    };
    if (!showsCommit) return folder;
    const commit = await commitWithDiff(target, ref, maxReadBytes);
    if (!commit)
      context.notice(`${ref} changed nothing that these tools may see. These are its files.`);
    return commit ? { ...folder, commit } : folder;
  }
  if (blob instanceof Error && !NO_SUCH_PATH.test(blob.message)) throw blob;
  // A file with a refused extension gets the refusal.
  paths.validate(path, { followLink: false });
  throw notFound(
    path,
    ref,
    "A branch, tag or commit goes in `ref`. The path's log lists those that changed it.",
  );
}

function notFound(path: string, ref: string, suggestion: string): FileToolError {
  const message = `${path} does not exist at ${ref}.`;
  return new FileToolError({ code: "FILE_NOT_FOUND", message, suggestion, path });
}

/** Git's complaint is handed back, not thrown, as it may only mean that the object is a tree. */
async function readBlob(
  { git, path }: GitPath,
  object: string,
  maxBytes: number,
): Promise<Buffer | ToolError> {
  try {
    return await collectBytes(git.run(["cat-file", "blob", object]), {
      maxBytes,
      tooLarge: () =>
        new FileSizeError({ path, limit: maxBytes, suggestion: "Raise `maxReadBytes`." }),
    });
  } catch (error) {
    if (ToolError.isInstance(error) && ["GIT_FAILED", "UNKNOWN_REF"].includes(error.code))
      return error;
    throw error;
  }
}

/** Undefined where there is no such folder. Git keeps no empty ones. */
async function readTree(target: GitPath, ref: string): Promise<TreeEntry[] | undefined> {
  const { git, name } = target;
  const args = ["ls-tree", "-z", commitOf(ref), "--", ...(name === "" ? [] : [`${name}/`])];
  let entries: TreeEntry[] | undefined = name === "" ? [] : undefined;
  for await (const rows of git.fields(args)) {
    entries ??= [];
    for (const row of rows) {
      const type = ENTRY_TYPES[row.slice(0, 2) as keyof typeof ENTRY_TYPES] ?? "file";
      const kind = type === "directory" || type === "submodule" ? "folder" : "file";
      const path = target.reveal(row.slice(row.indexOf("\t") + 1), kind);
      if (path !== undefined) entries.push({ path, type });
    }
  }
  return entries;
}

export type { ChangedFile } from "./changed-file.ts";
export type { GitLogResult } from "./git-log.ts";
export type { GitShowResult, TreeEntry } from "./git-show.ts";
export { type GitTool, gitTools } from "./git-tools.ts";
export type { Commit } from "./read-commits.ts";
export type { GitDiffResult } from "./read-diff.ts";

import { type WithDeps, type WorkspaceSource, workspaceTools } from "@toolrail/workspace/tools";
import { toolSet } from "../tool-set/tool-set.ts";
import { gitDiffTool } from "./git-diff.ts";
import { gitLogTool } from "./git-log.ts";
import { gitShowTool } from "./git-show.ts";

const TOOLS = [gitLogTool, gitShowTool, gitDiffTool];

export type GitTool = ReturnType<(typeof TOOLS)[number]>;

/**
 * ```ts
 * const run = createToolkit({ tools: gitTools(workspace) }).startRun();
 * const before = await run.call("git_show", { path: "README.md", ref: "HEAD~1" });
 * ```
 * Read-only access to history, through the `git` program.
 */
export function gitTools<Deps = unknown>(
  ...args: [source?: WorkspaceSource<Deps>]
): WithDeps<GitTool, Deps>[] {
  return workspaceTools("gitTools", args, toolSet("git", TOOLS));
}

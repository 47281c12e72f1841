import { createSandbox, type SandboxOptions } from "@toolrail/validators";
import { gitDiffTool } from "./git-diff.ts";
import { gitLogTool } from "./git-log.ts";
import { gitShowTool } from "./git-show.ts";

export type GitTool = ReturnType<typeof gitLogTool | typeof gitShowTool | typeof gitDiffTool>;

/**
 * ```ts
 * const run = createToolkit({ tools: gitTools({ roots: ["."] }) }).startRun();
 * const before = await run.call("git_show", { path: "README.md", ref: "HEAD~1" });
 * ```
 * Read-only access to history, through the `git` program, within the same sandbox as the files.
 */
export function gitTools(options?: SandboxOptions): GitTool[] {
  const sandbox = createSandbox(options, { name: "gitTools" });
  return sandbox.withNotices([gitLogTool(sandbox), gitShowTool(sandbox), gitDiffTool(sandbox)]);
}

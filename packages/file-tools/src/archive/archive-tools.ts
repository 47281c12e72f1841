import { createSandbox, type SandboxOptions } from "@toolrail/validators";
import { recoverFirst } from "../change/recover-first.ts";
import { archiveCreateTool } from "./archive-create-tool.ts";
import { archiveExtractTool } from "./archive-extract-tool.ts";
import { archiveListTool } from "./archive-list-tool.ts";
import { type ArchiveLimits, resolveLimits } from "./budget.ts";

export interface ArchiveToolsOptions extends SandboxOptions, Partial<ArchiveLimits> {}

type ArchiveTool = ReturnType<
  typeof archiveListTool | typeof archiveCreateTool | typeof archiveExtractTool
>;

/**
 * ```ts
 * const run = createToolkit({ tools: archiveTools({ roots: ["."] }) }).startRun();
 * await run.call("archive_create", { path: "source.zip", sources: ["src"] });
 * ```
 * Lists, makes and unpacks zip, tar and tar.gz archives inside a sandbox.
 */
export function archiveTools(options: ArchiveToolsOptions = {}): ArchiveTool[] {
  const sandbox = createSandbox(options, {
    name: "archiveTools",
    options: { maxArchiveBytes: "limit", maxArchiveEntries: "limit" },
  });
  const limits = resolveLimits(options);
  return sandbox.withNotices([
    archiveListTool(sandbox, limits),
    // What it packs must not be half of a change that was interrupted.
    { ...archiveCreateTool(sandbox, limits), middleware: [recoverFirst(sandbox)] },
    archiveExtractTool(sandbox, limits),
  ]);
}

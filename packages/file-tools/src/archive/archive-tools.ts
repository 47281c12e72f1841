import { type WithDeps, type WorkspaceSource, workspaceTools } from "@toolrail/workspace/tools";
import { archiveCreateTool } from "./archive-create-tool.ts";
import { archiveExtractTool } from "./archive-extract-tool.ts";
import { archiveListTool } from "./archive-list-tool.ts";

type ArchiveTool = ReturnType<
  typeof archiveListTool | typeof archiveCreateTool | typeof archiveExtractTool
>;

/**
 * ```ts
 * const run = createToolkit({ tools: archiveTools(workspace) }).startRun();
 * await run.call("archive_create", { path: "source.zip", sources: ["src"] });
 * ```
 * Lists, makes and unpacks zip, tar and tar.gz archives.
 */
export function archiveTools<Deps = unknown>(
  source?: WorkspaceSource<Deps>,
): WithDeps<ArchiveTool, Deps>[] {
  return workspaceTools("archiveTools", source, (workspace) => [
    archiveListTool(workspace),
    archiveCreateTool(workspace),
    archiveExtractTool(workspace),
  ]);
}

import { type WithDeps, type WorkspaceSource, workspaceTools } from "@toolrail/workspace/tools";
import { toolSet } from "../tool-set/tool-set.ts";
import { archiveCreateTool } from "./archive-create-tool.ts";
import { archiveExtractTool } from "./archive-extract-tool.ts";
import { archiveListTool } from "./archive-list-tool.ts";

const TOOLS = [archiveListTool, archiveCreateTool, archiveExtractTool];

type ArchiveTool = ReturnType<(typeof TOOLS)[number]>;

/**
 * ```ts
 * const run = createToolkit({ tools: archiveTools(workspace) }).startRun();
 * await run.call("archive_create", { path: "source.zip", sources: ["src"] });
 * ```
 * Lists, makes and unpacks zip, tar and tar.gz archives.
 */
export function archiveTools<Deps = unknown>(
  ...args: [source?: WorkspaceSource<Deps>]
): WithDeps<ArchiveTool, Deps>[] {
  return workspaceTools("archiveTools", args, toolSet("archive", TOOLS));
}

import { type WithDeps, type WorkspaceSource, workspaceTools } from "@toolrail/workspace/tools";
import { editTools } from "./edit/edit-tools.ts";
import { readTools } from "./read/read-tools.ts";
import { searchTools } from "./search/search-tools.ts";
import { writeTools } from "./write/write-tools.ts";

export type FileTool = ReturnType<
  typeof readTools | typeof searchTools | typeof writeTools | typeof editTools
>[number];

/**
 * ```ts
 * const toolkit = createToolkit({ tools: fileTools(workspace) });
 * ```
 * The tools that read, list, search, change and restore files.
 */
export function fileTools<Deps = unknown>(
  source?: WorkspaceSource<Deps>,
): WithDeps<FileTool, Deps>[] {
  return workspaceTools("fileTools", source, (workspace) => [
    ...readTools(workspace),
    ...searchTools(workspace),
    ...writeTools(workspace),
    ...editTools(workspace),
  ]);
}

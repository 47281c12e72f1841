import { type WithDeps, type WorkspaceSource, workspaceTools } from "@toolrail/workspace/tools";
import { editFileTool } from "./edit/edit-file-tool.ts";
import { ensureLineTool } from "./edit/ensure-line-tool.ts";
import { applyPatchTool } from "./patch/apply-patch-tool.ts";
import { diffFilesTool } from "./patch/diff-files-tool.ts";
import { getFileInfoTool } from "./read/get-file-info.ts";
import { listAllowedDirectoriesTool } from "./read/list-allowed-directories.ts";
import { readFileTool } from "./read/read-file.ts";
import { readMediaFileTool } from "./read/read-media-file.ts";
import { readMultipleFilesTool } from "./read/read-multiple-files.ts";
import { replaceInFilesTool } from "./replace/replace-in-files-tool.ts";
import { searchFilesTool } from "./search/search-files-tool.ts";
import { toolSet } from "./tool-set/tool-set.ts";
import { listDirectoryTool } from "./walk/list-directory-tool.ts";
import { createDirectoryTool } from "./write/create-directory-tool.ts";
import { deleteFileTool } from "./write/delete-file-tool.ts";
import { fileHistoryTool } from "./write/file-history-tool.ts";
import { copyFileTool, moveFileTool } from "./write/transfer-tools.ts";
import { undoTool } from "./write/undo-tool.ts";
import { writeFileTool } from "./write/write-file-tool.ts";

const TOOLS = [
  readFileTool,
  readMultipleFilesTool,
  readMediaFileTool,
  getFileInfoTool,
  listAllowedDirectoriesTool,
  listDirectoryTool,
  searchFilesTool,
  writeFileTool,
  moveFileTool,
  copyFileTool,
  deleteFileTool,
  createDirectoryTool,
  undoTool,
  fileHistoryTool,
  editFileTool,
  replaceInFilesTool,
  ensureLineTool,
  applyPatchTool,
  diffFilesTool,
];

export type FileTool = ReturnType<(typeof TOOLS)[number]>;

/**
 * ```ts
 * const toolkit = createToolkit({ tools: fileTools(workspace) });
 * ```
 * The tools that read, list, search, change and restore files.
 */
export function fileTools<Deps = unknown>(
  ...args: [source?: WorkspaceSource<Deps>]
): WithDeps<FileTool, Deps>[] {
  return workspaceTools("fileTools", args, toolSet("files", TOOLS));
}

import type { Sandbox } from "@toolrail/validators";
import { copyFileTool } from "./copy-file-tool.ts";
import { createDirectoryTool } from "./create-directory-tool.ts";
import { deleteFileTool } from "./delete-file-tool.ts";
import { fileHistoryTool } from "./file-history-tool.ts";
import { moveFileTool } from "./move-file-tool.ts";
import { undoTool } from "./undo-tool.ts";
import { writeFileTool } from "./write-file-tool.ts";

export type WriteTool = ReturnType<
  | typeof writeFileTool
  | typeof moveFileTool
  | typeof copyFileTool
  | typeof deleteFileTool
  | typeof createDirectoryTool
  | typeof undoTool
  | typeof fileHistoryTool
>;

export function writeTools(sandbox: Sandbox): WriteTool[] {
  return [
    writeFileTool(sandbox),
    moveFileTool(sandbox),
    copyFileTool(sandbox),
    deleteFileTool(sandbox),
    createDirectoryTool(sandbox),
    undoTool(sandbox),
    fileHistoryTool(sandbox),
  ];
}

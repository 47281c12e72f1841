import type { Sandbox } from "@toolrail/validators";
import { getFileInfoTool } from "./get-file-info.ts";
import { listAllowedDirectoriesTool } from "./list-allowed-directories.ts";
import { readFileTool } from "./read-file.ts";
import { readMediaFileTool } from "./read-media-file.ts";
import { readMultipleFilesTool } from "./read-multiple-files.ts";

export type ReadTool = ReturnType<
  | typeof readFileTool
  | typeof readMultipleFilesTool
  | typeof readMediaFileTool
  | typeof getFileInfoTool
  | typeof listAllowedDirectoriesTool
>;

export function readTools(sandbox: Sandbox): ReadTool[] {
  return [
    readFileTool(sandbox),
    readMultipleFilesTool(sandbox),
    readMediaFileTool(sandbox),
    getFileInfoTool(sandbox),
    listAllowedDirectoriesTool(sandbox),
  ];
}

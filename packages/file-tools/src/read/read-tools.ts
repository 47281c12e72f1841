import type { Sandbox } from "@toolrail/validators";
import { getFileInfoTool } from "./get-file-info.ts";
import { listAllowedDirectoriesTool } from "./list-allowed-directories.ts";
import { readFileTool } from "./read-file.ts";
import { readMediaFileTool } from "./read-media-file.ts";
import { readMultipleFilesTool } from "./read-multiple-files.ts";

const FACTORIES = [
  readFileTool,
  readMultipleFilesTool,
  readMediaFileTool,
  getFileInfoTool,
  listAllowedDirectoriesTool,
] as const;

export type ReadTool = ReturnType<(typeof FACTORIES)[number]>;

export function readTools(sandbox: Sandbox): ReadTool[] {
  return FACTORIES.map((create) => create(sandbox));
}

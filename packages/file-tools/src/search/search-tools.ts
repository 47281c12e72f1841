import type { Sandbox } from "@toolrail/validators";
import { listDirectoryTool } from "../walk/list-directory-tool.ts";
import { searchFilesTool } from "./search-files-tool.ts";

export type SearchTool = ReturnType<typeof listDirectoryTool | typeof searchFilesTool>;

export function searchTools(sandbox: Sandbox): SearchTool[] {
  return [listDirectoryTool(sandbox), searchFilesTool(sandbox)];
}

import type { Sandbox } from "@toolrail/validators";
import { applyPatchTool } from "../patch/apply-patch-tool.ts";
import { diffFilesTool } from "../patch/diff-files-tool.ts";
import { editFileTool } from "./edit-file-tool.ts";
import { ensureLineTool } from "./ensure-line-tool.ts";

type EditTool = ReturnType<
  typeof editFileTool | typeof ensureLineTool | typeof applyPatchTool | typeof diffFilesTool
>;

export function editTools(sandbox: Sandbox): EditTool[] {
  return [
    editFileTool(sandbox),
    ensureLineTool(sandbox),
    applyPatchTool(sandbox),
    diffFilesTool(sandbox),
  ];
}

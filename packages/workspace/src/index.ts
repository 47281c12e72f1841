export type { RevertResult, RunDetails, RunList, RunSummary, Runs } from "./runs/runs.ts";
export type { WorkspacePicker, WorkspaceSource } from "./tools/workspace-tools.ts";
export { createWorkspace } from "./workspace/create-workspace.ts";
export type { PlannedFiles } from "./workspace/planned-files.ts";
export type {
  ChangeOptions,
  ChangeResult,
  Workspace,
  WorkspaceOptions,
  WriteFileResult,
} from "./workspace/workspace.ts";

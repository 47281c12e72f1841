import { type WithDeps, type WorkspaceSource, workspaceTools } from "@toolrail/workspace/tools";
import { convertTools } from "./convert/convert-tools.ts";
import { objectTools } from "./object/object-tools.ts";
import { sqliteTools } from "./sqlite/sqlite-tools.ts";

export type DataTool = ReturnType<
  typeof objectTools | typeof convertTools | typeof sqliteTools
>[number];

/**
 * ```ts
 * const toolkit = createToolkit({ tools: dataTools(workspace) });
 * ```
 * The tools for object paths, conversions, CSV, JSON Schema and SQLite.
 */
export function dataTools<Deps = unknown>(
  source?: WorkspaceSource<Deps>,
): WithDeps<DataTool, Deps>[] {
  return workspaceTools("dataTools", source, (workspace) => [
    ...objectTools(workspace),
    ...convertTools(workspace),
    ...sqliteTools(workspace),
  ]);
}

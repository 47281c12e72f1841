import { type WithDeps, type WorkspaceSource, workspaceTools } from "@toolrail/workspace/tools";
import { configTools } from "./config/config-tools.ts";
import { convertTools } from "./convert-tools.ts";
import { dataSqlTool } from "./file-sql/data-sql.ts";
import { objectTools } from "./object/object-tools.ts";
import { sqliteTools } from "./sqlite/sqlite-tools.ts";

export type DataTool =
  | ReturnType<
      typeof objectTools | typeof configTools | typeof convertTools | typeof sqliteTools
    >[number]
  | ReturnType<typeof dataSqlTool>;

/**
 * ```ts
 * const toolkit = createToolkit({ tools: dataTools(workspace) });
 * ```
 * The tools for paths and queries, config files, conversions, CSV, JSON Schema and SQL.
 */
export function dataTools<Deps = unknown>(
  ...args: [source?: WorkspaceSource<Deps>]
): WithDeps<DataTool, Deps>[] {
  return workspaceTools("dataTools", args, (workspace) => [
    ...objectTools(workspace),
    ...configTools(workspace),
    ...convertTools(workspace),
    dataSqlTool(workspace),
    ...sqliteTools(workspace),
  ]);
}

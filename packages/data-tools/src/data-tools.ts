import { createSandbox, type SandboxOptions } from "@toolrail/validators";
import { convertTools } from "./convert/convert-tools.ts";
import { objectTools } from "./object/object-tools.ts";
import { sqliteTools } from "./sqlite/sqlite-tools.ts";

export type DataTool = ReturnType<
  typeof objectTools | typeof convertTools | typeof sqliteTools
>[number];

/**
 * ```ts
 * const toolkit = createToolkit({ tools: dataTools({ roots: ["."] }) });
 * ```
 * The tools for object paths, conversions, CSV, JSON Schema and SQLite. The sandbox governs the
 * files that they open.
 */
export function dataTools(options: SandboxOptions = {}): DataTool[] {
  const sandbox = createSandbox(options, { name: "dataTools" });
  return sandbox.withNotices([
    ...objectTools(sandbox),
    ...convertTools(sandbox),
    ...sqliteTools(sandbox),
  ]);
}

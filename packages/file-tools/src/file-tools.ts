import type { AnyTool } from "@toolrail/core";
import { createSandbox, type SandboxOptions } from "@toolrail/validators";
import { recoverFirst } from "./change/recover-first.ts";
import { editTools } from "./edit/edit-tools.ts";
import { readTools } from "./read/read-tools.ts";
import { searchTools } from "./search/search-tools.ts";
import { writeTools } from "./write/write-tools.ts";

export type FileTool = ReturnType<
  typeof readTools | typeof searchTools | typeof writeTools | typeof editTools
>[number];

/**
 * ```ts
 * const toolkit = createToolkit({ tools: fileTools({ roots: ["."] }) });
 * ```
 * The tools that read, list, search, change and restore files, in one sandbox.
 */
export function fileTools(options: SandboxOptions = {}): FileTool[] {
  const sandbox = createSandbox(options, { name: "fileTools" });
  const middleware = [recoverFirst(sandbox)];
  const tools = [
    ...readTools(sandbox),
    ...searchTools(sandbox),
    ...writeTools(sandbox),
    ...editTools(sandbox),
  ];
  return sandbox.withNotices(
    tools.map(<Tool extends AnyTool>(tool: Tool) =>
      tool.effect === "read" ? { ...tool, middleware } : tool,
    ),
  );
}

import { defineTool, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import { changeFiles } from "@toolrail/workspace/tools";
import * as z from "zod";

export interface CreateDirectoryResult {
  path: string;
  changed: boolean;
}

const input = z.object({ path: z.string().describe("The folder to create.") });

export function createDirectoryTool(
  workspace: Workspace,
): Tool<"create_directory", typeof input, CreateDirectoryResult, unknown, never> {
  return defineTool({
    name: "create_directory",
    description: "Create a folder and its missing parents.",
    input,
    forModel: { path: "" },
    effect: "write",
    idempotent: true,
    destructive: false,
    execute: async (args, context) => {
      const realPath = workspace.paths.validate(args.path, { access: "write", kind: "folder" });
      const request = { tool: "create_directory", paths: [realPath] };
      const { changed } = await changeFiles(workspace, context, request, (change) =>
        change.makeFolder(realPath),
      );
      return { path: workspace.paths.display(realPath), changed };
    },
    toText: ({ path, changed }) =>
      changed ? `Created ${path}.` : `${path} already exists, so nothing was changed.`,
    command: { name: "file.mkdir", positionals: ["path"], examples: [{ path: "docs/images" }] },
  });
}

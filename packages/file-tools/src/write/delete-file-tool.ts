import { promises as disk } from "node:fs";
import { defineTool, type Tool } from "@toolrail/core";
import { FileToolError } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import { changeFiles } from "@toolrail/workspace/tools";
import * as z from "zod";

export interface DeleteResult {
  path: string;
  changed: boolean;
}

const input = z.object({
  path: z.string().describe("The file, link or folder."),
  recursive: z.boolean().optional().describe("Delete a folder with all that is in it."),
});

export function deleteFileTool(
  workspace: Workspace,
): Tool<"delete_file", typeof input, DeleteResult, unknown, never> {
  return defineTool({
    name: "delete_file",
    description: "Delete a file, link or folder. It can be undone.",
    input,
    forModel: { path: "", recursive: "" },
    effect: "write",
    idempotent: true,
    destructive: true,
    execute: async (args, context) => {
      const options = { access: "write", followLink: false, kind: "folder" } as const;
      const realPath = workspace.paths.validate(args.path, options);
      const path = workspace.paths.display(realPath);
      const request = { tool: "delete_file", paths: [realPath] };
      const { changed } = await changeFiles(workspace, context, request, async (change) => {
        const needsConsent = !args.recursive && change.stat(realPath)?.type === "folder";
        if (needsConsent && (await disk.readdir(realPath)).length > 0) throw notEmptyError(path);
        return change.delete(realPath);
      });
      return { path, changed };
    },
    toText: ({ path, changed }) =>
      changed ? `Deleted ${path}.` : `${path} does not exist, so nothing was changed.`,
    command: {
      name: "file.delete",
      positionals: ["path"],
      examples: [{ path: "old.txt" }, { path: "build", recursive: true }],
    },
  });
}

function notEmptyError(path: string): FileToolError {
  return new FileToolError({
    code: "DIRECTORY_NOT_EMPTY",
    message: `${path} is a folder that is not empty.`,
    suggestion: "Set `recursive` to delete it with all that is in it.",
    path,
  });
}

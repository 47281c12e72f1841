import { defineTool, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";

export interface AllowedDirectories {
  /** Real and absolute. */
  directories: string[];
  /** Where relative paths start. */
  baseDir: string;
  readOnly: boolean;
}

const input = z.object({});

export function listAllowedDirectoriesTool({
  paths,
}: Workspace): Tool<"list_allowed_directories", typeof input, AllowedDirectories, unknown, never> {
  return defineTool({
    name: "list_allowed_directories",
    description: "List the folders that these tools can reach, and where relative paths start.",
    input,
    effect: "read",
    execute: () => ({
      directories: [...paths.roots],
      baseDir: paths.baseDir,
      readOnly: paths.policy.data.readOnly === true,
    }),
    toText({ directories, baseDir, readOnly }) {
      if (directories.length === 0) return "No folder is allowed.";
      const heading = readOnly ? "Allowed, for reading only:" : "Allowed:";
      return [heading, ...directories, `Relative paths start at ${baseDir}`].join("\n");
    },
    command: { name: "file.roots", examples: [{}] },
  });
}

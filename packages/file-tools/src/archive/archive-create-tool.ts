import { defineTool, lazy, nonEmptyString, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import type { ArchiveFormat } from "./archive-entry.ts";

const input = z.object({
  path: z.string().describe("The archive to make: NAME.zip, NAME.tar or NAME.tar.gz."),
  sources: z.array(z.string()).min(1).describe("The files and folders to pack."),
  exclude: z.array(z.string()).optional().describe("Globs of names to leave out."),
  relativeTo: nonEmptyString()
    .optional()
    .describe("The folder that names in the archive start from."),
  archiveFormat: z
    .enum(["zip", "tar", "tar.gz"])
    .optional()
    .describe("Default: what `path` ends in."),
  overwrite: z.boolean().default(false).describe("Replace the archive if it exists."),
});

export type CreateArgs = z.output<typeof input>;

export interface LeftOut {
  path: string;
  reason: "denied" | "not a regular file" | "link to outside the archive";
}

export interface CreateResult {
  path: string;
  format: ArchiveFormat;
  entries: number;
  /** The size of the archive. */
  bytes: number;
  changed: boolean;
  leftOut: LeftOut[];
}

const load = lazy(() => import("./create-archive.ts"));

export function archiveCreateTool(
  workspace: Workspace,
): Tool<"archive_create", typeof input, CreateResult> {
  return defineTool({
    name: "archive_create",
    description:
      "Pack files and folders into a zip, tar or tar.gz archive. The same files always give the same bytes.",
    input,
    effect: "write",
    idempotent: true,
    destructive: true,
    execute: async (args, context) => (await load()).createArchive(workspace, args, context),
    toText: ({ path, entries, bytes, changed }) =>
      changed
        ? `Packed ${entries} ${entries === 1 ? "entry" : "entries"} into ${path} (${bytes} bytes).`
        : `Nothing changed: ${path} already holds exactly this.`,
    command: {
      name: "archive.create",
      positionals: ["path", "sources"],
      examples: [{ path: "source.zip", sources: ["src", "README.md"] }],
    },
  });
}

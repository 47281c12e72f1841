import { defineTool, lazy, nonEmptyString, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";

const input = z.object({
  path: z.string().describe("A zip, tar or tar.gz file."),
  destination: nonEmptyString()
    .default(".")
    .describe("The folder to unpack into. It is made if missing."),
  exclude: z.array(z.string()).optional().describe("Globs of entries to leave out."),
  overwrite: z.boolean().default(false).describe("Replace files that exist with other content."),
});

export type ExtractArgs = z.output<typeof input>;

export interface ExtractResult {
  destination: string;
  entries: number;
  /** Unpacked. */
  bytes: number;
  /** How many entries `exclude` left out. */
  excluded: number;
  changed: boolean;
}

const load = lazy(() => import("./extract-archive.ts"));

export function archiveExtractTool(
  workspace: Workspace,
): Tool<"archive_extract", typeof input, ExtractResult> {
  return defineTool({
    name: "archive_extract",
    description: "Unpack a zip, tar or tar.gz archive into a folder, all of it or nothing.",
    input,
    effect: "write",
    idempotent: true,
    destructive: true,
    execute: async (args, context) => (await load()).extractArchive(workspace, args, context),
    toText({ destination, entries, bytes, excluded, changed }) {
      const summary = changed
        ? `Extracted ${entries} ${entries === 1 ? "entry" : "entries"} (${bytes} bytes) to ${destination}`
        : `Nothing changed: all of it is already in ${destination}`;
      return excluded > 0 ? `${summary}; ${excluded} excluded.` : `${summary}.`;
    },
    command: {
      name: "archive.extract",
      positionals: ["path", "destination"],
      examples: [{ path: "release.tar.gz", destination: "release" }],
    },
  });
}

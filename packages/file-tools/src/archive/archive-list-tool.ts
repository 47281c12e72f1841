import { quotePath } from "@toolrail/codecs/diff";
import { defineTool, lazy, pageText, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import type { ArchiveEntry, ArchiveFormat } from "./archive-entry.ts";

const input = z.object({
  path: z.string().describe("A zip, tar or tar.gz file."),
  offset: z.int().min(0).default(0).describe("How many entries to skip."),
  maxResults: z.int().min(1).default(1000).describe("The most entries to give."),
});

export type ListArgs = z.output<typeof input>;

export interface ListedEntry {
  /** As the archive has it. */
  path: string;
  type: ArchiveEntry["type"];
  /** Unpacked, in bytes. */
  size: number;
  modified?: string;
  /** Where a link points. */
  target?: string;
}

export interface ListResult {
  format: ArchiveFormat;
  entries: ListedEntry[];
  truncated: boolean;
}

const load = lazy(() => import("./list-archive.ts"));

export function archiveListTool(
  workspace: Workspace,
): Tool<"archive_list", typeof input, ListResult> {
  return defineTool({
    name: "archive_list",
    description: "List what a zip, tar or tar.gz archive holds, without unpacking it.",
    input,
    effect: "read",
    execute: async (args, context) => (await load()).listArchive(workspace, args, context),
    toText: ({ entries: items, truncated }, context) =>
      pageText({ items, show, truncated, whenEmpty: "No entries." }, context),
    command: {
      name: "archive.list",
      positionals: ["path"],
      defaults: { maxResults: Number.MAX_SAFE_INTEGER },
      examples: [{ path: "release.tar.gz" }],
    },
  });
}

function show({ path, type, size, target }: ListedEntry): string {
  if (target !== undefined) return `${quotePath(path)} -> ${quotePath(target)}`;
  return quotePath(path) + (type === "file" ? ` (${size} bytes)` : "");
}

import { quotePath } from "@toolrail/codecs/diff";
import { defineTool, lazy, type TextContext, type Tool } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import * as z from "zod";
import type { ArchiveEntry, ArchiveFormat } from "./archive-entry.ts";

/** Room for the line that says how to go on. */
const NOTICE_CHARS = 80;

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

export function archiveListTool(sandbox: Sandbox): Tool<"archive_list", typeof input, ListResult> {
  return defineTool({
    name: "archive_list",
    description: "List what a zip, tar or tar.gz archive holds, without unpacking it.",
    input,
    effect: "read",
    openWorld: false,
    tags: ["archive"],
    execute: async (args, context) => (await load()).listArchive(sandbox, args, context),
    toText,
    command: {
      name: "archive.list",
      positionals: ["path"],
      defaults: { maxResults: Number.MAX_SAFE_INTEGER },
      examples: [{ path: "release.tar.gz" }],
    },
  });
}

function toText(
  { entries, truncated }: ListResult,
  { args, maxChars }: TextContext<ListArgs>,
): string {
  const lines: string[] = [];
  let room = maxChars - NOTICE_CHARS;
  for (const { path, type, size, target } of entries) {
    const detail =
      target === undefined
        ? type === "file"
          ? ` (${size} bytes)`
          : ""
        : ` -> ${quotePath(target)}`;
    const line = quotePath(path) + detail;
    room -= line.length + 1;
    if (room < 0 && lines.length > 0) break;
    lines.push(line);
  }
  if (truncated || lines.length < entries.length) {
    lines.push(`[There are more entries. Go on with \`offset\` ${args.offset + lines.length}.]`);
  }
  return lines.join("\n") || "No entries.";
}

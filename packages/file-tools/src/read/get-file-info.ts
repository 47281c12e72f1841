import { lstatSync } from "node:fs";
import { decodeText } from "@toolrail/codecs/text";
import { defineTool, type Tool } from "@toolrail/core";
import {
  BINARY_SAMPLE_BYTES,
  FilePermissionError,
  isBinary,
  type OpenFile,
  withFile,
  withFileErrors,
} from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import { contentHash, shortHash } from "@toolrail/workspace/tools";
import * as z from "zod";
import { typeOf } from "../walk/entry.ts";
import { wholeWithin } from "./file-content.ts";
import { namedEntry } from "./named-entry.ts";
import { countLines } from "./text-position.ts";

/** Given with `details`, for a file. */
interface ContentInfo {
  /** Missing where the file may not be read. */
  binary?: boolean;
  /** These need the whole content, so a file over `maxReadBytes` has none of them. */
  hash?: string;
  encoding?: string;
  encodingGuessed?: true;
  lines?: number;
}

export interface FileInfo extends ContentInfo {
  path: string;
  /** A link is described by what it leads to, and is a `symlink` only if that is missing. */
  type: "file" | "directory" | "symlink" | "other";
  /** Where the path leads, if it is a link. */
  target?: string;
  size: number;
  /** In UTC, as ISO 8601. */
  modified: string;
  /** Missing where the file system does not keep it. */
  created?: string;
  /** In octal, such as `644`. */
  permissions: string;
}

const input = z.object({
  path: z.string().describe("The file or folder."),
  details: z
    .boolean()
    .default(false)
    .describe("Also read the file, for its encoding, line count and hash."),
});

export function getFileInfoTool(
  workspace: Workspace,
): Tool<"get_file_info", typeof input, FileInfo, unknown, never> {
  return defineTool({
    name: "get_file_info",
    description: "Get a path's type, size, dates and permissions.",
    input,
    forModel: { path: "", details: "Add encoding, line count and hash." },
    effect: "read",
    execute: (args) => describePath(workspace, args),
    toText: (info, { fromModel }) =>
      Object.entries(fromModel && info.hash ? { ...info, hash: shortHash(info.hash) } : info)
        .map(([name, value]) => `${name}: ${value}`)
        .join("\n"),
    command: {
      name: "file.info",
      positionals: ["path"],
      examples: [{ path: "src" }, { path: "README.md", details: true }],
    },
  });
}

async function describePath(
  { paths, maxReadBytes }: Workspace,
  { path: given, details }: z.output<typeof input>,
): Promise<FileInfo> {
  const realPath = paths.validate(given);
  const entry = namedEntry(paths, given);
  const path = paths.display(entry);
  const stats = withFileErrors(
    path,
    () => lstatSync(realPath, { throwIfNoEntry: false }) ?? lstatSync(entry),
  );
  const info: FileInfo = {
    path,
    type: typeOf(stats),
    ...(entry !== realPath && { target: paths.display(realPath) }),
    size: stats.size,
    modified: stats.mtime.toISOString(),
    ...(stats.birthtimeMs > 0 && { created: stats.birthtime.toISOString() }),
    permissions: (stats.mode & 0o7777).toString(8).padStart(3, "0"),
  };
  if (!details || !stats.isFile()) return info;
  try {
    return {
      ...info,
      ...(await withFile(paths, realPath, (file) => describeContent(file, maxReadBytes))),
    };
  } catch (error) {
    // Its permissions are just what the caller needs to see then.
    if (error instanceof FilePermissionError) return info;
    throw error;
  }
}

async function describeContent(file: OpenFile, maxBytes: number): Promise<ContentInfo> {
  const bytes = wholeWithin(file, maxBytes);
  if (!bytes) return { binary: isBinary(file.read(0, BINARY_SAMPLE_BYTES)) };
  const hash = contentHash(bytes);
  if (isBinary(bytes)) return { binary: true, hash };
  const { text, encoding } = await decodeText(bytes);
  return {
    binary: false,
    encoding: encoding.name,
    ...(encoding.guessed && { encodingGuessed: true }),
    lines: countLines(text),
    hash,
  };
}

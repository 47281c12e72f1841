import { defineTool, type Tool } from "@toolrail/core";
import { FileToolError, type OpenFile, withFile } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { fileTypeOf } from "./file-type.ts";

export interface MediaResult {
  path: string;
  /** Judged by content, whatever the extension says. */
  mimeType: string;
  size: number;
  data: Uint8Array;
}

const input = z.object({ path: z.string().describe("The image or audio file.") });

export function readMediaFileTool({
  paths,
  maxReadBytes,
}: Workspace): Tool<"read_media_file", typeof input, MediaResult, unknown, never> {
  return defineTool({
    name: "read_media_file",
    description: "Look at an image, or listen to an audio file.",
    input,
    forModel: { path: "" },
    effect: "read",
    execute: ({ path }) => withFile(paths, path, (file) => readMedia(file, maxReadBytes)),
    toText: ({ path, mimeType, size }) => `${path}: ${mimeType}, ${size} bytes`,
    toMedia: ({ mimeType, data }) => [{ mimeType, data }],
    command: { name: "file.read_media", positionals: ["path"], examples: [{ path: "logo.png" }] },
  });
}

async function readMedia(file: OpenFile, maxBytes: number): Promise<MediaResult> {
  const { path } = file;
  const data = file.readAll(maxBytes, "Make a smaller version of it, or raise `maxReadBytes`.");
  const type = await fileTypeOf(data);
  const mimeType = type?.mime.replace(/;.*/, "");
  if (mimeType && /^(?:image|audio)\//.test(mimeType))
    return { path, mimeType, size: data.length, data };
  throw new FileToolError({
    code: "NOT_MEDIA",
    message: `${path} is not an image or audio${mimeType ? `, but ${mimeType}` : " of a known format"}.`,
    suggestion: "Use read_file, which gives text (SVG too) or bytes.",
    path,
  });
}

import { defineTool, type Tool, ToolError } from "@toolrail/core";
import { type Sandbox, withFile } from "@toolrail/validators";
import * as z from "zod";
import { stampAt, UNSETTLED } from "../freshness/file-stamp.ts";
import { readBytes } from "./read-bytes.ts";
import type { ReadResult } from "./read-result.ts";
import { readText } from "./read-text.ts";
import { recordCut, recordRead } from "./record-read.ts";
import { showRead } from "./show-read.ts";
import { streamFile } from "./stream-file.ts";

const CACHE_SECONDS = 300;

const input = z.object({
  path: z.string().describe("The file to read."),
  offset: z.int().min(0).optional().describe("How many lines to skip (bytes, when binary)."),
  limit: z.int().min(1).optional().describe("The most lines to give (bytes, when binary)."),
  tail: z
    .int()
    .min(1)
    .optional()
    .describe("Start this many lines before the end (bytes, when binary)."),
  column: z
    .int()
    .min(0)
    .optional()
    .describe("How many characters of the first line to skip, to go on in a long line."),
  encoding: z.string().optional().describe("Such as utf-16le or windows-1252. Default: detected."),
  binary: z.boolean().default(false).describe("Give the exact bytes instead of text."),
  base64Encode: z.boolean().default(false).describe("Give the exact bytes, as base64."),
});

type Args = z.output<typeof input>;

export function readFileTool(
  sandbox: Sandbox,
): Tool<"read_file", typeof input, ReadResult, unknown, never> {
  const { paths, maxReadBytes } = sandbox;
  return defineTool({
    name: "read_file",
    description:
      "Read a file in any text encoding, whole or in part. The last line of the reply, in " +
      "brackets, is not part of the file: it gives the file's hash and says how to continue.",
    input,
    effect: "read",
    openWorld: false,
    tags: ["files"],
    execute(args, context) {
      checkCombination(args);
      return withFile(paths, args.path, (file) =>
        wantsBytes(args)
          ? readBytes(file, args, maxReadBytes)
          : readText(file, args, maxReadBytes, context),
      );
    },
    onValue: (result, args, state) => recordRead(paths, state, result, args),
    toText(result, { args, maxChars, state }) {
      const { text, cutAt } = showRead(result, args, maxChars);
      if (cutAt) recordCut(paths, state, result, cutAt, args);
      return text;
    },
    whenCut: "Raise the output limit, which has no room for a page.",
    stream: {
      formats: ["raw", "text"],
      execute(args, { signal }, sink) {
        checkCombination(args);
        return withFile(paths, args.path, (file) => streamFile(file, args, signal, sink));
      },
    },
    cache: {
      ttl: CACHE_SECONDS,
      local: true,
      fingerprint(args) {
        // Copying bytes out of a cache is no quicker than reading them.
        if (args.binary) return undefined;
        const realPath = paths.validate(args.path);
        const stamp = stampAt(realPath);
        return stamp === UNSETTLED
          ? undefined
          : `${stamp} ${maxReadBytes} ${realPath}\0${paths.policyKey}`;
      },
    },
    command: {
      name: "file.read",
      positionals: ["path"],
      output: (result) => result.content,
      examples: [
        { path: "README.md" },
        { path: "app.log", tail: 20 },
        { path: "logo.png", binary: true },
      ],
    },
  });
}

function wantsBytes({ binary, base64Encode }: Args): boolean {
  return binary || base64Encode;
}

function checkCombination(args: Args): void {
  if (args.tail && args.offset) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: "`offset` and `tail` both say where to start.",
      suggestion: "Give one of them.",
    });
  }
  if (wantsBytes(args) && (args.encoding !== undefined || args.column)) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: "`encoding` and `column` are for text, but bytes were asked for.",
      suggestion: "Leave them out, or leave out `binary` and `base64Encode`.",
    });
  }
}

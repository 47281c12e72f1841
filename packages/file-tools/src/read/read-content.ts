import { nonEmptyString, type ToolContext, ToolError } from "@toolrail/core";
import * as z from "zod";
import { lineArgument, offsetOf, twoStartsError } from "../arguments/line.ts";
import type { FileContent } from "./file-content.ts";
import { readBytes } from "./read-bytes.ts";
import type { ReadResult } from "./read-result.ts";
import { readText } from "./read-text.ts";

const TEXT_ARGUMENTS = ["line", "column", "numbered", "encoding"] as const;

/** The arguments that say which part of a file to give, and in what form. */
export const readArguments = {
  line: lineArgument(),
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
  numbered: z.boolean().optional().describe('Print each line after its number, as in "12| text".'),
  encoding: nonEmptyString()
    .optional()
    .describe("Such as utf-16le or windows-1252. Default: detected."),
  binary: z.boolean().default(false).describe("Give the exact bytes instead of text."),
  base64Encode: z.boolean().default(false).describe("Give the exact bytes, as base64."),
};

export const readArgumentsForModel = {
  line: "First line, from 1.",
  offset: "Lines to skip (bytes with base64Encode).",
  limit: "Most lines to give.",
  tail: "Give the last N lines.",
  column: "Characters of the first line to skip.",
  numbered: "Prefix line numbers.",
  encoding: "Such as utf-16le. Default: detected.",
  // A model gets bytes as base64 either way.
  binary: false,
  base64Encode: "Give the exact bytes.",
} as const;

export type ReadRequest = z.output<z.ZodObject<typeof readArguments>>;

export function readContent(
  file: FileContent,
  args: ReadRequest,
  maxBytes: number,
  context: ToolContext,
): ReadResult | Promise<ReadResult> {
  const request = normalizeRequest(args);
  return wantsBytes(request)
    ? readBytes(file, request, maxBytes)
    : readText(file, request, maxBytes, context);
}

export function wantsBytes({ binary, base64Encode }: ReadRequest): boolean {
  return binary || base64Encode;
}

/** The request with its `line` as an `offset`. Refuses arguments that contradict each other. */
export function normalizeRequest(request: ReadRequest): ReadRequest {
  const { line, offset, tail } = request;
  if (tail && (line || offset)) throw twoStartsError(line ? "line" : "offset", "tail");
  const forText = TEXT_ARGUMENTS.find((name) => request[name]);
  if (forText && wantsBytes(request)) {
    const forBytes = request.base64Encode ? "base64Encode" : "binary";
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `\`${forText}\` is for text, but \`${forBytes}\` asks for bytes.`,
      suggestion: "Leave one of them out. Bytes are skipped with `offset`.",
    });
  }
  return { ...request, offset: offsetOf(request) };
}

import { nonEmptyString, type ToolContext, ToolError } from "@toolrail/core";
import * as z from "zod";
import type { FileContent } from "./file-content.ts";
import { readBytes } from "./read-bytes.ts";
import type { ReadResult } from "./read-result.ts";
import { readText } from "./read-text.ts";

/** The arguments that say which part of a file to give, and in what form. */
export const readArguments = {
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
  encoding: nonEmptyString()
    .optional()
    .describe("Such as utf-16le or windows-1252. Default: detected."),
  binary: z.boolean().default(false).describe("Give the exact bytes instead of text."),
  base64Encode: z.boolean().default(false).describe("Give the exact bytes, as base64."),
};

export type ReadRequest = z.output<z.ZodObject<typeof readArguments>>;

export function readContent(
  file: FileContent,
  request: ReadRequest,
  maxBytes: number,
  context: ToolContext,
): ReadResult | Promise<ReadResult> {
  checkCombination(request);
  return wantsBytes(request)
    ? readBytes(file, request, maxBytes)
    : readText(file, request, maxBytes, context);
}

export function wantsBytes({ binary, base64Encode }: ReadRequest): boolean {
  return binary || base64Encode;
}

export function checkCombination(request: ReadRequest): void {
  if (request.tail && request.offset) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: "`offset` and `tail` both say where to start.",
      suggestion: "Give one of them.",
    });
  }
  if (wantsBytes(request) && (request.encoding !== undefined || request.column)) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: "`encoding` and `column` are for text, but bytes were asked for.",
      suggestion: "Leave them out, or leave out `binary` and `base64Encode`.",
    });
  }
}

import { ToolError } from "@toolrail/core";
import * as z from "zod";

export function lineArgument(): z.ZodOptional<z.ZodInt> {
  return z
    .int()
    .min(1, "lines count from 1")
    .optional()
    .describe("The line to start at, counting from 1.");
}

/** How many lines to skip, whichever of the two arguments says so. */
export function offsetOf({
  line,
  offset,
}: {
  line?: number | undefined;
  offset?: number | undefined;
}): number | undefined {
  if (line === undefined) return offset;
  if (offset && offset !== line - 1) throw twoStartsError("line", "offset");
  return line - 1;
}

export function twoStartsError(one: string, other: string): ToolError {
  return new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `\`${one}\` and \`${other}\` both say where to start.`,
    suggestion: "Give one of them.",
  });
}

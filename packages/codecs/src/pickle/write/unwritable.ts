import { ToolError } from "@toolrail/core";

export function unwritable(what: string, suggestion: string): ToolError {
  return new ToolError({
    code: "NOT_REPRESENTABLE",
    message: `A pickle cannot hold ${what}.`,
    suggestion,
  });
}

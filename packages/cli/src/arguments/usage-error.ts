import { ToolError } from "@toolrail/core";

export function usageError(message: string, suggestion = ""): ToolError {
  return new ToolError({ code: "INVALID_ARGUMENTS", message, suggestion });
}

import { ToolError } from "@toolrail/core";

export function invalidConfig(message: string, suggestion: string): ToolError {
  return new ToolError({ code: "INVALID_CONFIG", message, suggestion });
}

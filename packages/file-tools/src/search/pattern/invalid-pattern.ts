import { ToolError } from "@toolrail/core";

export function invalidPattern(
  problem: string,
  suggestion = "Fix `pattern`, or set `literal` to search for it as plain text.",
): ToolError {
  return new ToolError({
    code: "INVALID_PATTERN",
    message: `The pattern cannot be used: ${problem}.`,
    suggestion,
  });
}

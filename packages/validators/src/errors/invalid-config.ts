import { ToolError } from "@toolrail/core";

export function invalidConfig(message: string, suggestion: string): ToolError {
  return new ToolError({ code: "INVALID_CONFIG", message, suggestion });
}

/** The roots go by two names. Ignoring the wrong one would open the default roots instead. */
export function refuseMisnamed(options: object, wrong: string, right: string): void {
  if (wrong in options) throw invalidConfig(`There is no ${wrong} option here.`, `Use ${right}.`);
}

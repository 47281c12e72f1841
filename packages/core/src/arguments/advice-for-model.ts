import { ToolError } from "../errors/tool-error.ts";
import { hiddenFromModel } from "../tool/input-json-schema.ts";
import type { AnyTool } from "../tool/tool.ts";

/** The error without the sentences of its suggestion that name an argument a model is not shown. */
export function withAdviceForModel(error: ToolError, tool: AnyTool): ToolError {
  const hidden = hiddenFromModel(tool);
  const isHidden = (text: string): boolean => hidden.some((name) => text.includes(`\`${name}\``));
  if (!isHidden(error.suggestion)) return error;
  const kept = error.suggestion.split(/(?<=[.!?]) /).filter((sentence) => !isHidden(sentence));
  const suggestion = kept.join(" ") || "Ask the user how to go on.";
  // A new error, since callers who waited for one computation share what it threw.
  return new ToolError({ ...error, message: error.message, suggestion, cause: error });
}

import { isDeepStrictEqual } from "node:util";
import { ToolError } from "../errors/tool-error.ts";
import type { AnyTool } from "../tool/tool.ts";
import { Expected } from "./expected.ts";
import { isBlank, readAs } from "./read-as.ts";

/**
 * A model's arguments less the owner's. One that would change anything is refused rather than
 * ignored, since the model would then believe in a call that was not made.
 */
export function withoutOwnerOnly(
  tool: AnyTool,
  args: Record<string, unknown>,
): Record<string, unknown> {
  const given = tool.ownerOnly?.filter((name) => args[name] !== undefined) ?? [];
  if (given.length === 0) return args;
  for (const name of given) {
    if (isDefault(Expected.argumentsOf(tool).field(name), args[name])) continue;
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `Invalid arguments: \`${name}\` can be set only by the owner of these tools.`,
      suggestion: "Call again without it.",
    });
  }
  return Object.fromEntries(Object.entries(args).filter(([name]) => !given.includes(name)));
}

/** The error without the sentences of its suggestion that name an argument of the owner's. */
export function withoutOwnerAdvice(error: ToolError, { ownerOnly }: AnyTool): ToolError {
  const isForOwner = (text: string): boolean =>
    ownerOnly?.some((name) => text.includes(`\`${name}\``)) ?? false;
  if (!isForOwner(error.suggestion)) return error;
  const kept = error.suggestion.split(/(?<=[.!?]) /).filter((sentence) => !isForOwner(sentence));
  const suggestion = kept.join(" ") || "Ask the user how to go on.";
  // A new error, since callers who waited for one computation share what it threw.
  return new ToolError({ ...error, message: error.message, suggestion, cause: error });
}

function isDefault(expected: Expected, value: unknown): boolean {
  if (isBlank(value)) return true;
  const meant = expected.takes(value) ? value : readAs(expected, value, { numbersAsText: true });
  return meant !== undefined && isDeepStrictEqual(meant, expected.default);
}

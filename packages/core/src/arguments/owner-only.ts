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

function isDefault(expected: Expected, value: unknown): boolean {
  if (isBlank(value)) return true;
  const meant = expected.takes(value) ? value : readAs(expected, value, { numbersAsText: true });
  return meant !== undefined && isDeepStrictEqual(meant, expected.default);
}

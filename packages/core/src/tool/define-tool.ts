import { ToolError } from "../errors/tool-error.ts";
import type { InputSchema, SchemaInput } from "../schema/input-schema.ts";
import { checkTool } from "./check-tool.ts";
import type { AnyTool, Tool } from "./tool.ts";

const PORTABLE_NAME = /^[\w-]{1,64}$/;

/**
 * ```ts
 * const nextTurn = defineTool({
 *   name: "next_turn",
 *   description: "Advance combat to the next actor.",
 *   input: z.object({ reason: z.string().optional() }),
 *   execute: async ({ reason }, { signal, deps }) => ({ round: 2 }),
 * });
 * ```
 * Checks a definition and infers its types. A tool stays a plain object.
 */
export function defineTool<
  const Name extends string,
  Input extends InputSchema,
  Value,
  Deps = unknown,
  const StdinField extends keyof SchemaInput<Input> & string = never,
>(tool: Tool<Name, Input, Value, Deps, StdinField>): Tool<Name, Input, Value, Deps, StdinField> {
  if (typeof tool.name !== "string" || !PORTABLE_NAME.test(tool.name)) {
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `${JSON.stringify(tool.name)} cannot be a tool's name.`,
      suggestion: 'Use up to 64 letters, digits, "_" or "-". A dotted name goes in command.name.',
    });
  }
  checkTool(tool as AnyTool);
  return tool;
}

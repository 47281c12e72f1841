import {
  type AnyTool,
  defineTool,
  importOptional,
  type JsonSchema,
  type Tool as OwnTool,
  type StandardSchema,
  type ToolContext,
  ToolError,
} from "@toolrail/core";
import type { InferToolInput, InferToolOutput, Schema, Tool, ToolSet } from "ai";
import { foreignInput } from "../bridge/foreign-input.ts";
import { withOriginal } from "../bridge/original.ts";
import { watched } from "../bridge/watched.ts";
import { type AiSdkCall, currentCall } from "./current-call.ts";
import { type ModelOutput, mediaOf, textOf } from "./model-output.ts";

type Converted<Tools extends ToolSet> = {
  [Name in keyof Tools & string]: OwnTool<
    Name,
    StandardSchema<InferToolInput<Tools[Name]>>,
    InferToolOutput<Tools[Name]>,
    unknown,
    never
  >;
};

/**
 * ```ts
 * const { weather } = await fromAiSdkTools({ weather: existingTool });
 * createToolkit({ tools: [cachedTool(weather, { ttl: 600 })], guard, cache });
 * ```
 * Existing AI SDK tools as Toolrail tools. For one with `toModelOutput`, the value is what that
 * gives, although the AI SDK's types cannot say so.
 */
export async function fromAiSdkTools<Tools extends ToolSet>(
  tools: Tools,
): Promise<Converted<Tools>> {
  const { asSchema } = await importOptional("ai", () => import("ai"));
  const converted: Record<string, AnyTool> = {};
  for (const [name, tool] of Object.entries(tools)) {
    const own = await convert(name, tool, asSchema(tool.inputSchema));
    converted[name] = withOriginal(own, "ai-sdk", tool);
  }
  return converted as Converted<Tools>;
}

async function convert(name: string, tool: Tool, schema: Schema): Promise<AnyTool> {
  const { execute, toModelOutput } = tool;
  if (!execute) {
    throw unsupported(`${name} has no execute function.`, "Hand it to the AI SDK directly.");
  }
  if (tool.needsApproval) {
    throw unsupported(
      `${name} has needsApproval, which a toolkit would skip.`,
      'Remove it, and give the guard a rule of kind "approval" instead.',
    );
  }
  const validate = async (args: unknown): Promise<{ value?: unknown; error?: Error }> =>
    (await schema.validate?.(args)) ?? { value: args };

  return defineTool({
    name,
    description: typeof tool.description === "string" ? tool.description : "",
    input: foreignInput(
      (await schema.jsonSchema) as JsonSchema,
      async (args) => (await validate(args)).error,
    ),
    async execute(args, context): Promise<unknown> {
      const { value: input } = await validate(args);
      const call = callFor(context);
      const output = await finalOutput(execute.call(tool, input, call));
      if (!toModelOutput) return output;
      const forModel = await toModelOutput({ toolCallId: call.toolCallId, input, output });
      if (forModel.type.startsWith("error-")) throw new Error(textOf(forModel));
      return forModel;
    },
    ...(toModelOutput && {
      toText: (value: unknown) => textOf(value as ModelOutput),
      toMedia: (value: unknown) => mediaOf(value as ModelOutput),
    }),
  });
}

function callFor(context: ToolContext): AiSdkCall {
  const outer = currentCall.getStore() ?? { toolCallId: context.callId, messages: [] };
  const call = { ...outer, abortSignal: context.signal } as AiSdkCall;
  return watched(call, context, ["abortSignal", "toolCallId"]);
}

/** A tool may yield preliminary outputs before its result. */
async function finalOutput(output: unknown): Promise<unknown> {
  if (typeof output !== "object" || output === null || !(Symbol.asyncIterator in output))
    return output;
  let last: unknown;
  for await (const next of output as AsyncIterable<unknown>) last = next;
  return last;
}

function unsupported(message: string, suggestion: string): ToolError {
  return new ToolError({ code: "INVALID_CONFIG", message, suggestion });
}

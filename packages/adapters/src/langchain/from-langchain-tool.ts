import type { ToolMessage } from "@langchain/core/messages";
import type { StructuredToolInterface } from "@langchain/core/tools";
import {
  type AnyTool,
  defineTool,
  type JsonSchema,
  type SchemaInput,
  type StandardSchema,
  type Tool,
  toJson,
} from "@toolrail/core";
import { foreignInput, type Problem } from "../bridge/foreign-input.ts";
import { withOriginal } from "../bridge/original.ts";
import { currentCall } from "./current-call.ts";
import { inheritedConfig } from "./inherited-config.ts";
import { type LangChain, loadLangChain } from "./load-langchain.ts";

/** A tool's message without the call that it answers, so that the cache can keep it. */
export type Answer = Pick<ToolMessage, "content" | "artifact">;

type Converted<Original> = Original extends {
  name: infer Name extends string;
  schema: infer Schema;
}
  ? Tool<Name, StandardSchema<SchemaInput<Schema>>, Partial<Answer>, unknown, never>
  : never;

/**
 * ```ts
 * const weather = await fromLangChainTool(existingTool);
 * createToolkit({ tools: [cachedTool(weather, { ttl: 600 })], guard, cache });
 * ```
 * An existing LangChain tool as a Toolrail tool. Its value is `{ content, artifact }`, or the
 * `Command` that it returned.
 */
export async function fromLangChainTool<Original>(
  // As a constraint, this would widen the name of a tool that is written in place to `string`.
  tool: Original extends StructuredToolInterface ? Original : never,
): Promise<Converted<Original>>;
export async function fromLangChainTool(tool: StructuredToolInterface): Promise<AnyTool> {
  const langChain = await loadLangChain();
  const converted = defineTool({
    name: tool.name,
    description: tool.description,
    input: foreignInput(langChain.toJsonSchema(tool.schema) as JsonSchema, (args) =>
      findProblem(langChain, tool, args),
    ),
    async execute(args, context): Promise<Partial<Answer>> {
      const config = inheritedConfig(langChain.ensureConfig(currentCall.getStore()), context);
      const id = config.toolCall?.id ?? context.callId;
      const output = await tool.invoke({ type: "tool_call", id, name: tool.name, args }, config);
      if (!langChain.ToolMessage.isInstance(output)) return output;
      if (output.status === "error") throw new Error(output.text);
      return { content: output.content, artifact: output.artifact };
    },
    toText: (value) =>
      typeof value.content === "string" ? value.content : toJson(value.content ?? value),
  });
  return withOriginal(converted, "langchain", tool);
}

async function findProblem(
  langChain: LangChain,
  { schema }: StructuredToolInterface,
  args: unknown,
): Promise<Problem | undefined> {
  if (langChain.isInteropZodSchema(schema)) {
    const parsed = await langChain.interopSafeParseAsync(schema, args);
    return parsed.error;
  }
  const { valid, errors } = new langChain.Validator(structuredClone(schema) as object).validate(
    args,
  );
  return valid ? undefined : { message: errors.map(({ error }) => error).join(" ") };
}

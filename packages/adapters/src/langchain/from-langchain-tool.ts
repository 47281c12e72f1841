import type { RunnableConfig } from "@langchain/core/runnables";
import type { StructuredToolInterface } from "@langchain/core/tools";
import { type AnyTool, defineTool, type JsonSchema } from "@toolrail/core";
import { foreignInput } from "../bridge/foreign-input.ts";
import { type LangChain, loadLangChain } from "./load-langchain.ts";

const FRAMEWORK_KEY = /^(__pregel_|checkpoint_|ls_)/;

/**
 * ```ts
 * const weather = await fromLangChainTool(existingTool);
 * createToolkit({ tools: [cachedTool(weather, { ttl: 600 })], guard, cache });
 * ```
 * An existing LangChain tool as a Toolrail tool.
 */
export async function fromLangChainTool(tool: StructuredToolInterface): Promise<AnyTool> {
  const langChain = await loadLangChain();
  return defineTool({
    name: tool.name,
    description: tool.description,
    input: foreignInput(langChain.toJsonSchema(tool.schema) as JsonSchema, (args) =>
      findProblem(langChain, tool, args),
    ),
    execute(args, context): Promise<unknown> {
      // The tool inherits the agent's config, and may read the user from it unseen. That counts
      // as using the run, so the cache keeps the result there.
      if (carriesCallerData(langChain.ensureConfig())) void context.state;
      // Without a tool call to answer, it gives its plain value instead of a message.
      return tool.invoke(args, { signal: context.signal, toolCall: undefined });
    },
  });
}

async function findProblem(
  langChain: LangChain,
  { schema }: StructuredToolInterface,
  args: unknown,
): Promise<string | undefined> {
  if (langChain.isInteropZodSchema(schema)) {
    const parsed = await langChain.interopSafeParseAsync(schema, args);
    if (parsed.success) return undefined;
    return parsed.error.issues
      .map(({ path, message }) => `${path.join(".")}: ${message}`)
      .join("; ");
  }
  const { valid, errors } = new langChain.Validator(structuredClone(schema) as object).validate(
    args,
  );
  return valid ? undefined : errors.map(({ error }) => error).join(" ");
}

function carriesCallerData({
  context,
  configurable = {},
}: RunnableConfig & { context?: object }): boolean {
  return Object.keys({ ...context, ...configurable }).some((key) => !FRAMEWORK_KEY.test(key));
}

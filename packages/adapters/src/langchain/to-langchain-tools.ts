import type { StructuredTool } from "@langchain/core/tools";
import { type AnyTool, modelJsonSchema, type Run, type Toolkit } from "@toolrail/core";
import { originalOf } from "../bridge/original.ts";
import { runFinder } from "../bridge/run-finder.ts";
import type { ExecutionOptions } from "../bridge/run-options.ts";
import { currentCall, type LangChainCall } from "./current-call.ts";
import { executionOf } from "./execution-of.ts";
import { loadLangChain } from "./load-langchain.ts";
import { toFailureOutput, toToolOutput } from "./tool-output.ts";

/**
 * ```ts
 * const agent = createAgent({ model, tools: await toLangChainTools(toolkit) });
 * ```
 * A toolkit's tools for LangChain. Each execution of an agent or graph gets a fresh run, which
 * lasts through an interrupt; calls made outside a graph share one for each scope. Given a run,
 * they all use that one.
 */
export async function toLangChainTools<Tools extends AnyTool>(
  source: Toolkit<Tools> | Run<Tools>,
  options?: ExecutionOptions<Tools, LangChainCall>,
): Promise<StructuredTool[]> {
  const langChain = await loadLangChain();
  const runOf = runFinder("toLangChainTools", source, options);

  return source.tools.map((tool) => {
    const { name, description } = tool;
    const { returnDirect, metadata, extras } = originalOf<StructuredTool>(tool, "langchain") ?? {};
    const answer = async (args: unknown, call: LangChainCall): Promise<unknown> => {
      const id = call.toolCall?.id;
      try {
        const run = await runOf(call, executionOf(source, call));
        const result = await currentCall.run(call, () =>
          run.call(name, args, { signal: call.signal, fromModel: true }),
        );
        return toToolOutput(langChain, tool, result, id);
      } catch (thrown) {
        return toFailureOutput(langChain, tool, thrown, id);
      }
    };
    const withSchema = (schema: Record<string, unknown>): StructuredTool =>
      langChain.tool(answer, { name, description, schema, returnDirect, metadata, extras });

    // The model sees the schema, but the toolkit parses. LangChain's own check would know no
    // defaults or coercions, and would answer with a stack trace instead of the valid choices.
    const unchecked = withSchema({});
    return Object.assign(withSchema(modelJsonSchema(tool)), {
      call: unchecked.call.bind(unchecked),
    });
  });
}

import type { StructuredTool } from "@langchain/core/tools";
import { type AnyTool, modelJsonSchema, type Run, type Toolkit } from "@toolrail/core";
import { type ExecutionOptions, runStarter } from "../bridge/executions.ts";
import { originalOf } from "../bridge/original.ts";
import { currentCall, type LangChainCall } from "./current-call.ts";
import { loadLangChain } from "./load-langchain.ts";
import { toToolOutput } from "./tool-output.ts";

/**
 * ```ts
 * const agent = createAgent({ model, tools: await toLangChainTools(toolkit) });
 * ```
 * A toolkit's tools for LangChain. Each execution of an agent or graph gets a fresh run; calls
 * made outside a graph share one. Given a run, they all use that one.
 */
export async function toLangChainTools<Tools extends AnyTool>(
  source: Toolkit<Tools> | Run<Tools>,
  options?: ExecutionOptions<Tools, LangChainCall>,
): Promise<StructuredTool[]> {
  const langChain = await loadLangChain();
  const startRun = runStarter(source, options);
  const runs = new WeakMap<object, Run>();

  function runOf(call: LangChainCall): Run {
    const execution = call.control ?? source;
    const run = runs.get(execution) ?? startRun(call);
    runs.set(execution, run);
    return run;
  }

  return source.tools.map((tool) => {
    const { name, description } = tool;
    const { returnDirect, metadata, extras } = originalOf<StructuredTool>(tool, "langchain") ?? {};
    const answer = async (args: unknown, call: LangChainCall): Promise<unknown> => {
      const run = runOf(call);
      const result = await currentCall.run(call, () =>
        run.call(name, args, { signal: call.signal, fromModel: true }),
      );
      return toToolOutput(langChain, tool, result, call.toolCall?.id);
    };
    const withSchema = (schema: { type: "object" }): StructuredTool =>
      langChain.tool(answer, { name, description, schema, returnDirect, metadata, extras });

    // The model sees the schema, but the toolkit parses. LangChain's own check would know no
    // defaults or coercions, and would answer with a stack trace instead of the valid choices.
    const unchecked = withSchema({ type: "object" });
    return Object.assign(withSchema(modelJsonSchema(tool)), {
      invoke: unchecked.invoke.bind(unchecked),
    });
  });
}

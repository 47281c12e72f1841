import type { StructuredTool } from "@langchain/core/tools";
import type { AnyTool } from "@toolrail/core";
import { checkSettings } from "../bridge/adapter-settings.ts";
import { callAsModel } from "../bridge/approval.ts";
import { originalOf } from "../bridge/original.ts";
import { runFinder } from "../bridge/run-finder.ts";
import type { AdapterArguments } from "../bridge/run-options.ts";
import { providerSchema } from "../providers/provider-schema.ts";
import { callOrInterrupt } from "./approval-interrupt.ts";
import { langChainCallId } from "./call-id-of.ts";
import { currentCall, type LangChainCall } from "./current-call.ts";
import { executionOf } from "./execution-of.ts";
import { loadLangChain } from "./load-langchain.ts";
import { toFailureOutput, toToolOutput } from "./tool-output.ts";

const NAMES = { adapter: "toLangChainTools", client: "langchain" };

/**
 * ```ts
 * const agent = createAgent({ model, tools: await toLangChainTools(toolkit) });
 * ```
 * A toolkit's tools for LangChain. Each execution of an agent or graph gets a fresh run, which
 * lasts through an interrupt; calls made outside a graph share one for each scope. Given a run
 * or a `runId`, they all use that one.
 */
export async function toLangChainTools<Tools extends AnyTool>(
  ...[source, options, settings]: AdapterArguments<Tools, LangChainCall>
): Promise<StructuredTool[]> {
  const langChain = await loadLangChain();
  const { provider, nativeApproval } = checkSettings(NAMES.adapter, settings);
  const runOf = runFinder<LangChainCall>(NAMES, source, options);

  return source.tools.map((tool) => {
    const { name, description } = tool;
    const { returnDirect, metadata, extras } = originalOf<StructuredTool>(tool, "langchain") ?? {};
    const { schema, restore } = providerSchema(tool, provider);
    const answer = async (args: unknown, call: LangChainCall): Promise<unknown> => {
      const id = call.toolCall?.id;
      try {
        const run = await runOf(call, executionOf(source, call));
        const made = {
          name,
          args: restore(args),
          callId: langChainCallId(call, run),
          signal: call.signal,
        };
        const result = await currentCall.run(call, () =>
          nativeApproval ? callOrInterrupt(run, made, call) : callAsModel(run, made),
        );
        return toToolOutput(langChain, tool, result, id, provider);
      } catch (thrown) {
        return toFailureOutput(langChain, tool, thrown, id);
      }
    };
    const withSchema = (shown: Record<string, unknown>): StructuredTool =>
      langChain.tool(answer, { name, description, schema: shown, returnDirect, metadata, extras });

    // The model sees the schema, but the toolkit parses. LangChain's own check would know no
    // defaults or coercions, and would answer with a stack trace instead of the valid choices.
    const unchecked = withSchema({});
    return Object.assign(withSchema(schema), {
      call: unchecked.call.bind(unchecked),
    });
  });
}

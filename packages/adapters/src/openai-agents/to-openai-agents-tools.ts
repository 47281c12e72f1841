import type { FunctionTool, RunContext } from "@openai/agents";
import type { AnyTool, Run } from "@toolrail/core";
import { checkSettings } from "../bridge/adapter-settings.ts";
import {
  callAsModel,
  callWithApproval,
  type ModelCall,
  needsApproval,
} from "../bridge/approval.ts";
import { callIdOf } from "../bridge/call-id.ts";
import { dataUrl, failedReply, type Reply, replyOf, withMediaFor } from "../bridge/reply.ts";
import { runFinder } from "../bridge/run-finder.ts";
import type { AdapterArguments } from "../bridge/run-options.ts";
import { providerSchema } from "../providers/provider-schema.ts";
import { executionOf } from "./execution-of.ts";

const NAMES = { adapter: "toOpenAiAgentsTools", client: "openai-agents" };

/**
 * ```ts
 * const agent = new Agent({ name: "Editor", tools: toOpenAiAgentsTools(toolkit) });
 * ```
 * A toolkit's tools for the OpenAI Agents SDK. Each of the SDK's runs gets a fresh run, which
 * lasts through a pause for approval. Given a run or a `runId`, they all use that one.
 */
// biome-ignore lint/suspicious/noExplicitAny: the SDK's own default, so that the tools fit any agent.
export function toOpenAiAgentsTools<Tools extends AnyTool, Context = any>(
  ...[source, options, settings]: AdapterArguments<Tools, RunContext<Context>>
): FunctionTool<Context>[] {
  const { provider = "openai", nativeApproval } = checkSettings(NAMES.adapter, settings);
  const runOf = runFinder<RunContext>(NAMES, source, options);

  // Plain objects: the SDK's `tool()` would rename "a-b" to "a_b", and round large integers.
  return source.tools.map((tool): FunctionTool<Context> => {
    const { name, description } = tool;
    const { schema, strict, restore } = providerSchema(tool, provider);
    const asks = Boolean(nativeApproval && source.approvals?.covers(tool));

    async function prepare(
      context: RunContext,
      input: unknown,
      id: string | undefined,
    ): Promise<{ run: Run; call: ModelCall; isApproved: boolean }> {
      // The SDK keeps ids unique within one of its runs. Its usage, which is saved with its state,
      // tells most calls of different runs apart.
      const { requests, inputTokens } = context.usage;
      const callId = id && callIdOf(id, requests > 0 ? `${requests} ${inputTokens}` : undefined);
      const call = { name, args: restore(input), callId };
      const isApproved =
        id !== undefined && context.isToolApproved({ toolName: name, callId: id }) === true;
      const run = await runOf(context, executionOf(source, context, call, isApproved));
      // After `alwaysApprove`, any id passes, and the SDK no longer calls `needsApproval`.
      if (asks && context.isToolApproved({ toolName: name, callId: "" }))
        await needsApproval(run, call);
      return { run, call, isApproved };
    }

    return {
      type: "function",
      name,
      description,
      parameters: schema as FunctionTool["parameters"],
      strict,
      isEnabled: async () => true,
      async needsApproval(context, input, id) {
        if (!asks) return false;
        // What goes wrong here goes wrong again in `invoke`, which tells the model.
        return prepare(context, input, id)
          .then(({ run, call }) => needsApproval(run, call))
          .catch(() => false);
      },
      async invoke(context, input, details) {
        try {
          const { run, call, isApproved } = await prepare(
            context,
            input,
            details?.toolCall?.callId,
          );
          const made = { ...call, signal: details?.signal };
          const result = await (asks
            ? callWithApproval(run, made, isApproved)
            : callAsModel(run, made));
          return outputOf(withMediaFor(provider, replyOf(result)));
        } catch (thrown) {
          return failedReply(thrown).text;
        }
      },
    };
  });
}

function outputOf({ text, media }: Reply): unknown {
  if (media.length === 0) return text;
  const parts = media.map((item) =>
    item.mimeType.startsWith("image/")
      ? { type: "image", image: dataUrl(item) }
      : { type: "file", file: dataUrl(item) },
  );
  return [{ type: "text", text }, ...parts];
}

import {
  type AnyTool,
  importOptional,
  modelJsonSchema,
  type Run,
  type Toolkit,
} from "@toolrail/core";
import type { JSONSchema7, Tool } from "ai";
import { originalOf } from "../bridge/original.ts";
import { failedReply, type Reply, replyTo } from "../bridge/reply.ts";
import { runFinder } from "../bridge/run-finder.ts";
import type { ExecutionOptions } from "../bridge/run-options.ts";
import { type AiSdkCall, currentCall } from "./current-call.ts";
import { executionOf } from "./execution-of.ts";
import { toModelOutput } from "./model-output.ts";

/**
 * ```ts
 * await generateText({ model, tools: await toAiSdkTools(toolkit), prompt });
 * ```
 * A toolkit's tools for the AI SDK. They can be made once and shared: each `generateText`,
 * `streamText` or agent execution gets a fresh run, which lasts through a pause for approval.
 * Given a run, they all use that one.
 */
export async function toAiSdkTools<Tools extends AnyTool>(
  source: Toolkit<Tools> | Run<Tools>,
  options?: ExecutionOptions<Tools, AiSdkCall>,
): Promise<Record<Tools["name"], Tool<unknown, Reply>>> {
  const { jsonSchema } = await importOptional("ai", () => import("ai"));
  const runOf = runFinder("toAiSdkTools", source, options);

  async function answer(name: string, args: unknown, call: AiSdkCall): Promise<Reply> {
    const run = await runOf(call, executionOf(source, name, args, call));
    return currentCall.run(call, () => replyTo(run, name, args, call.abortSignal));
  }

  const entries = source.tools.map((tool): [string, Tool<unknown, Reply>] => [
    tool.name,
    {
      // Such as `strict` and `providerOptions`. The output is no longer the original's.
      ...originalOf<object>(tool, "ai-sdk"),
      outputSchema: undefined,
      description: tool.description,
      // No validator here: the toolkit parses, and its error tells the model the valid choices.
      inputSchema: jsonSchema(modelJsonSchema(tool) as JSONSchema7),
      execute: (args: unknown, call: AiSdkCall) => answer(tool.name, args, call).catch(failedReply),
      toModelOutput: ({ output }) => toModelOutput(output),
    },
  ]);
  return Object.fromEntries(entries) as Record<Tools["name"], Tool<unknown, Reply>>;
}

import {
  type AnyTool,
  importOptional,
  modelJsonSchema,
  type Run,
  type Toolkit,
} from "@toolrail/core";
import type { JSONSchema7, Tool } from "ai";
import { type ExecutionOptions, runStarter } from "../bridge/executions.ts";
import { originalOf } from "../bridge/original.ts";
import { type Reply, replyTo } from "../bridge/reply.ts";
import { type AiSdkCall, currentCall } from "./current-call.ts";
import { ExecutionRuns } from "./execution-runs.ts";
import { toModelOutput } from "./model-output.ts";

/**
 * ```ts
 * await generateText({ model, tools: await toAiSdkTools(toolkit), prompt });
 * ```
 * A toolkit's tools for the AI SDK. They can be made once and shared: each `generateText`,
 * `streamText` or agent execution gets a fresh run. Given a run, they all use that one.
 */
export async function toAiSdkTools<Tools extends AnyTool>(
  source: Toolkit<Tools> | Run<Tools>,
  options?: ExecutionOptions<Tools, AiSdkCall>,
): Promise<Record<Tools["name"], Tool<unknown, Reply>>> {
  const { jsonSchema } = await importOptional("ai", () => import("ai"));
  const runs = new ExecutionRuns(runStarter(source, options));

  const entries = source.tools.map((tool): [string, Tool<unknown, Reply>] => [
    tool.name,
    {
      // Such as `strict` and `providerOptions`. The output is no longer the original's.
      ...originalOf<object>(tool, "ai-sdk"),
      outputSchema: undefined,
      description: tool.description,
      // No validator here: the toolkit parses, and its error tells the model the valid choices.
      inputSchema: jsonSchema(modelJsonSchema(tool) as JSONSchema7),
      execute: (args: unknown, call: AiSdkCall) =>
        currentCall.run(call, () =>
          replyTo(runs.runOf(args, call), tool.name, args, { signal: call.abortSignal }),
        ),
      toModelOutput: ({ output }) => toModelOutput(output),
    },
  ]);
  return Object.fromEntries(entries) as Record<Tools["name"], Tool<unknown, Reply>>;
}

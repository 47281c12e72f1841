import {
  type AnyTool,
  importOptional,
  isRecord,
  type Run,
  type ToolResult,
  type ValueOf,
} from "@toolrail/core";
import type { JSONSchema7, Tool } from "ai";
import { checkSettings } from "../bridge/adapter-settings.ts";
import { callAsModel, callWithApproval, needsApproval } from "../bridge/approval.ts";
import { originalOf } from "../bridge/original.ts";
import { failedReply, type Reply, replyOf, withMediaFor } from "../bridge/reply.ts";
import { runFinder } from "../bridge/run-finder.ts";
import type { AdapterArguments } from "../bridge/run-options.ts";
import { providerSchema } from "../providers/provider-schema.ts";
import { type AiSdkCall, currentCall } from "./current-call.ts";
import { executionOf } from "./execution-of.ts";
import { locateCall, noteCall } from "./locate-call.ts";
import { toModelOutput } from "./model-output.ts";

const NAMES = { adapter: "toAiSdkTools", client: "ai-sdk" };

/** A tool's `output` in the steps. Its JSON, as stored or sent to a browser, has no `value`. */
export type StepOutput<Value = unknown> = Reply &
  ({ ok: true; value: Value } | { ok: false; value?: undefined });

export type AiSdkTools<Tools extends AnyTool> = {
  [Each in Tools as Each["name"]]: Tool<unknown, StepOutput<ValueOf<Each>>>;
};

/**
 * ```ts
 * await generateText({ model, tools: await toAiSdkTools(toolkit), prompt });
 * ```
 * A toolkit's tools for the AI SDK. They can be made once and shared: each `generateText`,
 * `streamText` or agent execution gets a fresh run, which lasts through a pause for approval.
 * Given a run or a `runId`, they all use that one.
 */
export async function toAiSdkTools<Tools extends AnyTool>(
  ...[source, options, settings]: AdapterArguments<Tools, AiSdkCall>
): Promise<AiSdkTools<Tools>> {
  const { jsonSchema } = await importOptional("ai", () => import("ai"));
  const { provider, nativeApproval } = checkSettings(NAMES.adapter, settings);
  const findRun = runFinder<AiSdkCall>(NAMES, source, options);
  const isUnnamedRun = "state" in source && !source.state.run?.isNamed;
  const asked = new WeakMap<object, boolean>();

  function convert(tool: AnyTool): Tool<unknown, StepOutput> {
    const { name } = tool;
    const original = originalOf<Tool>(tool, "ai-sdk");
    const { schema, strict, restore } = providerSchema(tool, provider);
    const asks = Boolean(nativeApproval && source.approvals?.covers(tool));
    const runOf = (input: unknown, call: AiSdkCall): Promise<Run> =>
      findRun(call, executionOf(source, name, input, call));

    async function ask(input: unknown, call: AiSdkCall): Promise<boolean> {
      const { callId, isApproved } = locateCall(name, input, call);
      // AI SDK 6 asks again when it resumes, and denies an approved call that needs no approval.
      if (isApproved) return true;
      try {
        return await needsApproval(await runOf(input, call), {
          name,
          args: restore(input),
          callId,
        });
      } catch {
        // It goes wrong again in `execute`, which tells the model.
        return false;
      }
    }

    async function answer(input: unknown, call: AiSdkCall): Promise<StepOutput> {
      const { callId, isApproved } = locateCall(name, input, call);
      const run = await runOf(input, call);
      const made = { name, args: restore(input), callId, signal: call.abortSignal };
      return stepOutput(
        await currentCall.run(call, () =>
          asks ? callWithApproval(run, made, isApproved) : callAsModel(run, made),
        ),
      );
    }

    return {
      // Such as `providerOptions`. The output is no longer the original's.
      ...(original as object),
      outputSchema: undefined,
      description: tool.description,
      // No validator here: the toolkit parses, and its error tells the model the valid choices.
      inputSchema: jsonSchema(schema as JSONSchema7),
      ...(provider === "openai" && { strict }),
      ...(asks && {
        needsApproval: (input: unknown, call: unknown) =>
          asked.get(input as object) ?? ask(input, call as AiSdkCall),
      }),
      async onInputAvailable({ input, ...call }) {
        noteCall(input, call.toolCallId, isUnnamedRun ? source : call.messages);
        // Here already, since AI SDK 7 skips `needsApproval` where the application has `toolApproval`.
        if (asks && isRecord(input)) asked.set(input, await ask(input, call as AiSdkCall));
        await original?.onInputAvailable?.({ input, ...call });
      },
      execute: (input: unknown, call: AiSdkCall) =>
        answer(input, call).catch((thrown) => failedReply(thrown) as StepOutput),
      // The author of an AI SDK tool has chosen its media for their own model.
      toModelOutput: ({ output }) =>
        toModelOutput(original ? output : withMediaFor(provider, output)),
    };
  }

  return Object.fromEntries(
    source.tools.map((tool) => [tool.name, convert(tool)]),
  ) as AiSdkTools<Tools>;
}

/** A value may be huge, hold what its text hides, or hold a BigInt, which `JSON.stringify` refuses. */
function stepOutput(result: ToolResult): StepOutput {
  const reply = replyOf(result);
  if (!result.ok) return reply as StepOutput;
  const output = { ...reply, ok: true, value: result.value } as const;
  return Object.defineProperty(output, "toJSON", { value: () => reply });
}

import type { Reply } from "@toolrail/adapters/ai-sdk";
import { toJson } from "@toolrail/core";
import { generateText, type LanguageModel, stepCountIs, type ToolSet } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { show } from "./narrate.ts";

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** Has an AI SDK agent make these calls, and prints what it is told. */
export async function playScript(tools: ToolSet, script: [string, object][]): Promise<void> {
  const model = scriptedModel(script);
  const { steps } = await generateText({
    model,
    tools,
    prompt: "Play.",
    stopWhen: stepCountIs(10),
  });
  for (const { toolName, input, output } of steps.flatMap((step) => step.toolResults)) {
    show(`> ${toolName} ${toJson(input)}`, (output as Reply).text);
  }
}

/** Stands in for an LLM, so that the tour needs no API key: one call a step, and then it stops. */
function scriptedModel(calls: [tool: string, args: object][]): LanguageModel {
  let step = 0;
  return new MockLanguageModelV3({
    async doGenerate() {
      const call = calls[step++];
      return {
        content: call
          ? [
              {
                type: "tool-call",
                toolCallId: `call-${step}`,
                toolName: call[0],
                input: JSON.stringify(call[1]),
              },
            ]
          : [{ type: "text", text: "Done." }],
        finishReason: { unified: call ? "tool-calls" : "stop", raw: undefined },
        usage,
        warnings: [],
      };
    },
  });
}

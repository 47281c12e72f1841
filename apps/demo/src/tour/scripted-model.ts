import type { LanguageModel } from "ai";
import { MockLanguageModelV3 } from "ai/test";

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** Stands in for an LLM, so that the tour needs no API key: one call a step, and then it stops. */
export function scriptedModel(calls: [tool: string, args: object][]): LanguageModel {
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

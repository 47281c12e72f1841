import { convertArrayToReadableStream, MockLanguageModelV3 } from "ai/test";

const usage = { inputTokens: { total: 0 }, outputTokens: { total: 0 } };

/** An AI SDK model that makes these `[tool, arguments, id]` calls, step by step, and then stops. */
export function scriptedModel(steps) {
  let step = 0;
  function next() {
    // Like some real providers, it uses the same ids in every execution.
    const content = (steps[step++] ?? []).map(([toolName, input, id], index) => ({
      type: "tool-call",
      toolCallId: id ?? `call-${step}-${index}`,
      toolName,
      input: JSON.stringify(input),
    }));
    return {
      content,
      finishReason: { unified: content.length > 0 ? "tool-calls" : "stop" },
      usage,
      warnings: [],
    };
  }
  return new MockLanguageModelV3({
    doGenerate: async () => next(),
    doStream: async () => {
      const { content, finishReason } = next();
      return {
        stream: convertArrayToReadableStream([...content, { type: "finish", finishReason, usage }]),
      };
    },
  });
}

/** The tool results in the last prompt that the model got. */
export function toolResultsSeenBy(model) {
  const { prompt } = [...model.doGenerateCalls, ...model.doStreamCalls].at(-1);
  return prompt
    .filter(({ role }) => role === "tool")
    .flatMap(({ content }) => content.map(({ output }) => output));
}

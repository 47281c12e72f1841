import type { AnyTool, Run } from "@toolrail/core";
import { dataUrl } from "../bridge/reply.ts";
import { type BatchOptions, runBatch } from "../bridge/run-batch.ts";
import { type FunctionDefinition, functionDefinition } from "./function-definition.ts";

type Item = { type: string };
type FunctionCall = { type: "function_call"; call_id: string; name: string; arguments: string };

type Part =
  { type: "input_text"; text: string } | { type: "input_image"; image_url: string; detail: "auto" };

interface FunctionCallOutput {
  type: "function_call_output";
  call_id: string;
  output: string | Part[];
}

/** The `tools` of a request to OpenAI's Responses API, from a toolkit or a run. */
export function toResponsesTools(source: {
  readonly tools: readonly AnyTool[];
}): (FunctionDefinition & { type: "function" })[] {
  return source.tools.map((tool) => ({ type: "function", ...functionDefinition(tool) }));
}

/**
 * ```ts
 * const input = await runResponsesCalls(run, response);
 * await openai.responses.create({ model, tools, input, previous_response_id: response.id });
 * ```
 * Runs the function calls of a response, or of its `output`, and gives the items that answer
 * them: none when the model is done.
 */
export async function runResponsesCalls<Tools extends AnyTool>(
  run: Run<Tools>,
  response: { id?: string; output: readonly Item[] } | readonly (Item | FunctionCall)[],
  options?: BatchOptions,
): Promise<FunctionCallOutput[]> {
  const [responseId, items] =
    "output" in response ? [response.id, response.output] : [undefined, response];
  const calls = items
    .filter((item): item is FunctionCall => item.type === "function_call")
    .map((item) => ({ id: item.call_id, name: item.name, args: item.arguments }));
  const batch = { provider: "openai", responseId, calls } as const;
  const replies = await runBatch("runResponsesCalls", run, batch, options);

  return replies.map(({ id, text, media }) => {
    const images = media.map(
      (item): Part => ({ type: "input_image", image_url: dataUrl(item), detail: "auto" }),
    );
    const output = images.length > 0 ? [{ type: "input_text", text } as const, ...images] : text;
    return { type: "function_call_output", call_id: id, output };
  });
}

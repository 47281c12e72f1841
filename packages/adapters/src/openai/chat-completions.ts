import type { AnyTool, Run } from "@toolrail/core";
import { dataUrl } from "../bridge/reply.ts";
import { type BatchOptions, runBatch } from "../bridge/run-batch.ts";
import { type FunctionDefinition, functionDefinition } from "./function-definition.ts";

interface ToolCall {
  id: string;
  function?: { name: string; arguments: string };
}

interface Completion {
  id?: string;
  choices: readonly { message: { tool_calls?: readonly ToolCall[] | null } }[];
}

type Part = { type: "text"; text: string } | { type: "image_url"; image_url: { url: string } };

type Message =
  { role: "tool"; tool_call_id: string; content: string } | { role: "user"; content: Part[] };

/** The `tools` of a request to OpenAI's Chat Completions API, from a toolkit or a run. */
export function toChatCompletionsTools(source: {
  readonly tools: readonly AnyTool[];
}): { type: "function"; function: FunctionDefinition }[] {
  return source.tools.map((tool) => ({ type: "function", function: functionDefinition(tool) }));
}

/**
 * ```ts
 * messages.push(completion.choices[0].message, ...(await runChatCompletionsCalls(run, completion)));
 * ```
 * Runs the function calls of a completion's first choice, or a list of them, and gives the
 * messages that answer them: none when the model is done.
 */
export async function runChatCompletionsCalls<Tools extends AnyTool>(
  run: Run<Tools>,
  completion: Completion | readonly ToolCall[],
  options?: BatchOptions,
): Promise<Message[]> {
  const [responseId, given] =
    "choices" in completion
      ? [completion.id, completion.choices[0]?.message.tool_calls ?? []]
      : [undefined, completion];
  const calls = given.flatMap(({ id, function: called }) =>
    called ? [{ id, name: called.name, args: called.arguments }] : [],
  );
  const batch = { provider: "openai", responseId, calls } as const;
  const replies = await runBatch("runChatCompletionsCalls", run, batch, options);

  const messages = replies.map(
    ({ id, text }): Message => ({ role: "tool", tool_call_id: id, content: text }),
  );
  // A tool message holds only text, and nothing may come between such messages.
  const images = replies.flatMap(({ id, media }) =>
    media.flatMap((item): Part[] => [
      { type: "text", text: `An image from the tool call ${id}:` },
      { type: "image_url", image_url: { url: dataUrl(item) } },
    ]),
  );
  return images.length > 0 ? [...messages, { role: "user", content: images }] : messages;
}

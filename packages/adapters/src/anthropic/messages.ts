import type { AnyTool, Run } from "@toolrail/core";
import { type BatchOptions, runBatch } from "../bridge/run-batch.ts";
import { providerSchema } from "../providers/provider-schema.ts";

type Block = { type: string };
type ToolUse = { type: "tool_use"; id: string; name: string; input: unknown };
type ImageType = "image/png" | "image/jpeg" | "image/gif" | "image/webp";

type Part =
  | { type: "text"; text: string }
  | { type: "image"; source: { type: "base64"; media_type: ImageType; data: string } };

interface ToolDefinition {
  name: string;
  description: string;
  input_schema: { type: "object"; [keyword: string]: unknown };
}

interface ToolResultBlock {
  type: "tool_result";
  tool_use_id: string;
  content: string | Part[];
  is_error: boolean;
}

/**
 * The `tools` of a request to Anthropic's Messages API, from a toolkit or a run. They are not
 * strict: Anthropic limits the strict tools of a request together, and refuses a larger set.
 */
export function toAnthropicTools(source: { readonly tools: readonly AnyTool[] }): ToolDefinition[] {
  return source.tools.map((tool) => ({
    name: tool.name,
    description: tool.description,
    input_schema: providerSchema(tool, "anthropic").schema,
  }));
}

/**
 * ```ts
 * messages.push({ role: "user", content: await runAnthropicCalls(run, message) });
 * ```
 * Runs the tool calls of a message, or of its `content`, and gives the blocks that answer them:
 * none when the model is done.
 */
export async function runAnthropicCalls<Tools extends AnyTool>(
  run: Run<Tools>,
  message: { id?: string; content: readonly Block[] } | readonly (Block | ToolUse)[],
  options?: BatchOptions,
): Promise<ToolResultBlock[]> {
  const [responseId, blocks] =
    "content" in message ? [message.id, message.content] : [undefined, message];
  const calls = blocks
    .filter((block): block is ToolUse => block.type === "tool_use")
    .map(({ id, name, input }) => ({ id, name, args: input }));
  const batch = { provider: "anthropic", responseId, calls } as const;
  const replies = await runBatch("runAnthropicCalls", run, batch, options);

  return replies.map(({ id, ok, text, media }) => {
    const parts = media.map(
      ({ mimeType, data }): Part => ({
        type: "image",
        source: { type: "base64", media_type: mimeType as ImageType, data },
      }),
    );
    // The API refuses an empty text block.
    if (text.trim() !== "") parts.unshift({ type: "text", text });
    const content = media.length > 0 ? parts : text;
    return { type: "tool_result", tool_use_id: id, content, is_error: !ok };
  });
}

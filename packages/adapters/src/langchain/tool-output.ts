import type { ContentBlock } from "@langchain/core/messages";
import type { AnyTool, ToolResult } from "@toolrail/core";
import { originalOf } from "../bridge/original.ts";
import { failedReply, type Reply, replyOf, withMediaFor } from "../bridge/reply.ts";
import type { Provider } from "../providers/provider.ts";
import type { Answer } from "./from-langchain-tool.ts";
import type { LangChain } from "./load-langchain.ts";

/** A result as the message that answers the call `id`, or as text where there is no such call. */
export function toToolOutput(
  langChain: LangChain,
  tool: AnyTool,
  result: ToolResult,
  id: string | undefined,
  provider: Provider | undefined,
): unknown {
  // An `interrupt` and a `Command` steer the graph, and are not for the model.
  if (!result.ok && isGraphSignal(result.error.cause)) throw result.error.cause;
  if (result.ok && langChain.isDirectToolOutput(result.value)) return result.value;
  if (id === undefined) return result.text;

  const own = result.ok && originalOf(tool, "langchain") ? (result.value as Answer) : undefined;
  return new langChain.ToolMessage({
    name: tool.name,
    tool_call_id: id,
    status: result.ok ? "success" : "error",
    content: Array.isArray(own?.content)
      ? own.content
      : contentOf(withMediaFor(provider, replyOf(result))),
    artifact: own?.artifact,
  });
}

/** The same for what was thrown around a call, such as by the function that names its scope. */
export function toFailureOutput(
  langChain: LangChain,
  { name }: AnyTool,
  thrown: unknown,
  id: string | undefined,
): unknown {
  if (isGraphSignal(thrown)) throw thrown;
  const content = failedReply(thrown).text;
  if (id === undefined) return content;
  return new langChain.ToolMessage({ name, tool_call_id: id, status: "error", content });
}

/** As LangGraph's `isGraphBubbleUp`, since that package need not be installed. */
function isGraphSignal(thrown: unknown): boolean {
  return thrown instanceof Error && "is_bubble_up" in thrown;
}

function contentOf({ text, media }: Reply): string | ContentBlock[] {
  if (media.length === 0) return text;
  const blocks = media.map((item) => ({
    type: /^(image|audio)(?=\/)/.exec(item.mimeType)?.[0] ?? "file",
    ...item,
  }));
  return [{ type: "text", text }, ...blocks];
}

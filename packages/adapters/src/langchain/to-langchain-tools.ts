import type { ContentBlock } from "@langchain/core/messages";
import type { StructuredTool, ToolRunnableConfig } from "@langchain/core/tools";
import { type AnyTool, inputJsonSchema, type Run, type Toolkit } from "@toolrail/core";
import { type ExecutionOptions, runStarter } from "../bridge/executions.ts";
import { type Reply, replyTo } from "../bridge/reply.ts";
import { loadLangChain } from "./load-langchain.ts";

/** LangGraph makes one `control` object for each execution of a graph. */
type LangChainCall = ToolRunnableConfig & { control?: object };

/**
 * ```ts
 * const agent = createAgent({ model, tools: await toLangChainTools(toolkit) });
 * ```
 * A toolkit's tools for LangChain. Each execution of an agent or graph gets a fresh run; calls
 * made outside a graph share one. Given a run, they all use that one.
 */
export async function toLangChainTools<Tools extends AnyTool>(
  source: Toolkit<Tools> | Run<Tools>,
  options?: ExecutionOptions<Tools, LangChainCall>,
): Promise<StructuredTool[]> {
  const langChain = await loadLangChain();
  const startRun = runStarter(source, options);
  const runs = new WeakMap<object, Run>();

  function runOf(call: LangChainCall): Run {
    const execution = call.control ?? source;
    const run = runs.get(execution) ?? startRun(call);
    runs.set(execution, run);
    return run;
  }

  return source.tools.map((tool) =>
    langChain.tool(
      async (args: unknown, call: LangChainCall) => {
        const reply = await replyTo(runOf(call), tool.name, args, { signal: call.signal });
        const id = call.toolCall?.id;
        if (id === undefined) return reply.text;
        const status = reply.ok ? "success" : "error";
        const content = contentOf(reply);
        return new langChain.ToolMessage({ name: tool.name, tool_call_id: id, status, content });
      },
      {
        name: tool.name,
        description: tool.description,
        schema: inputJsonSchema(tool) as { type: "object" },
        verboseParsingErrors: true,
      },
    ),
  );
}

function contentOf({ text, media }: Reply): string | ContentBlock[] {
  if (media.length === 0) return text;
  const blocks = media.map((item) => ({
    type: item.mimeType.startsWith("audio/") ? "audio" : "image",
    ...item,
  }));
  return [{ type: "text", text }, ...blocks];
}

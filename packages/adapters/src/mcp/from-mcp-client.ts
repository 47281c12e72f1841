import type { CallToolResult, Tool as McpTool } from "@modelcontextprotocol/server";
import {
  defineTool,
  type JsonSchema,
  type Media,
  type Tool,
  toJson,
  uncheckedInput,
} from "@toolrail/core";
import { failureOf, textOf } from "./failure-of.ts";
import { invalidConfig } from "./server-options.ts";

/** The call's own deadline decides, and not the SDK's minute. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** As much of the SDK's as is used, so that serving a toolkit needs no client installed. */
interface Client {
  getProtocolEra(): unknown;
  listTools(): Promise<{ tools: McpTool[] }>;
  callTool(
    params: { name: string; arguments: Record<string, unknown> },
    options: { signal: AbortSignal; timeout: number },
  ): Promise<CallToolResult>;
}

type ServerTool = Tool<string, ReturnType<typeof uncheckedInput>, CallToolResult>;

/**
 * ```ts
 * const toolkit = createToolkit({ tools: await fromMcpClient(client), guard });
 * ```
 * The tools that a connected client's server lists now. A value is the server's whole result.
 * Annotations are only hints, so no tool declares an `effect`.
 */
export async function fromMcpClient(client: Client): Promise<ServerTool[]> {
  // Version 1 takes other arguments in `callTool`, and would fail only after the tool has run.
  if (typeof client?.getProtocolEra !== "function") {
    throw invalidConfig(
      "fromMcpClient takes a Client of @modelcontextprotocol/client 2.",
      "Run: npm install @modelcontextprotocol/client",
    );
  }
  const { tools } = await client.listTools();
  return tools.map((tool) => toTool(client, tool));
}

function toTool(client: Client, { name, description = "", inputSchema }: McpTool): ServerTool {
  return defineTool({
    // MCP allows dots and longer names than model providers do.
    name: name.replace(/[^\w-]/g, "_").slice(0, 64),
    description,
    input: uncheckedInput(inputSchema as JsonSchema),
    async execute(args, { signal }) {
      const options = { signal, timeout: LONGEST_TIMER_MS };
      const result = await client.callTool({ name, arguments: args }, options);
      if (result.isError) throw failureOf(result);
      return result;
    },
    toText,
    toMedia: ({ content }) => content.flatMap(mediaOf),
  });
}

function toText(result: CallToolResult): string {
  const resources = result.content.flatMap((block) => {
    if (block.type === "resource_link") return `[${block.name}: ${block.uri}]`;
    if (block.type !== "resource") return [];
    return "text" in block.resource
      ? block.resource.text
      : `[Binary resource: ${block.resource.uri}]`;
  });
  const { structuredContent } = result;
  const text = textOf(result) || (structuredContent === undefined ? "" : toJson(structuredContent));
  return [text, ...resources].filter((part) => part !== "").join("\n") || "Done.";
}

function mediaOf(block: CallToolResult["content"][number]): Media[] {
  if (block.type !== "image" && block.type !== "audio") return [];
  return [{ mimeType: block.mimeType, data: Buffer.from(block.data, "base64") }];
}

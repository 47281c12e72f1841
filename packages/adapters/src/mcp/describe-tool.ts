import type { Tool as McpTool } from "@modelcontextprotocol/server";
import { type AnyTool, modelJsonSchema } from "@toolrail/core";

/** What a tool does not declare gets the protocol's cautious default. */
export function describeTool(tool: AnyTool): McpTool {
  const readOnly = tool.effect === "read";
  return {
    name: tool.name,
    description: tool.description,
    inputSchema: modelJsonSchema(tool) as McpTool["inputSchema"],
    annotations: {
      readOnlyHint: readOnly,
      destructiveHint: !readOnly && (tool.destructive ?? true),
      idempotentHint: readOnly || (tool.idempotent ?? false),
      openWorldHint: tool.openWorld ?? true,
    },
  };
}

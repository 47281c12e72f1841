export { fromMcpClient } from "./from-mcp-client.ts";
export type { Identify } from "./http-access.ts";
export type { HttpOptions } from "./listen.ts";
export { type McpConnection, serveMcp } from "./serve-mcp.ts";
export type { McpOptions } from "./server-options.ts";
export { type McpHandler, type McpHandlerOptions, toMcpHandler } from "./to-mcp-handler.ts";

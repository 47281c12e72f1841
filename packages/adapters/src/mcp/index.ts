export type { McpOptions } from "./create-server.ts";
export { type McpConnection, serveMcp } from "./serve-mcp.ts";

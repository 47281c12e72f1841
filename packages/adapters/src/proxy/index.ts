export { proxyMcp } from "./proxy-mcp.ts";
export type { ProxyOptions } from "./proxy-options.ts";
export type { McpProxy } from "./serve/serve-stdio.ts";
export { acceptPinned } from "./tools/pin-file.ts";

import type { Transport } from "@modelcontextprotocol/server";
import { importOptional, type OptionNames, type Toolkit } from "@toolrail/core";
import { serverFactory } from "./create-server.ts";
import { type HttpOptions, listen, listeningAccess } from "./listen.ts";
import { loadSdk } from "./load-sdk.ts";
import {
  checkServingOptions,
  DEFAULT_MAX_REQUEST_BYTES,
  invalidConfig,
  MCP_OPTIONS,
  type McpOptions,
} from "./server-options.ts";
import { stdioTransport } from "./stdio-transport.ts";
import { toMcpHandler } from "./to-mcp-handler.ts";
import { type ToolkitForRoots, toolkitsByRoots } from "./toolkits-by-roots.ts";

interface ServeOptions extends McpOptions {
  /** Serves Streamable HTTP instead of stdio. */
  http?: HttpOptions | undefined;
  /** What to use instead of stdio. */
  transport?: Transport;
}

const OPTIONS: OptionNames<ServeOptions> = { ...MCP_OPTIONS, http: true, transport: true };

export interface McpConnection {
  /** With `http`: where clients connect. */
  readonly url?: string;
  close(): Promise<void>;
}

/**
 * ```ts
 * await serveMcp(toolkit, { name: "my-tools", version: "1.0.0" });
 * ```
 * Serves a toolkit on stdio until the client hangs up, or on HTTP. Given a function instead, it
 * serves the toolkit that the function makes for the client's roots.
 */
export async function serveMcp(
  source: Toolkit | ToolkitForRoots,
  options: ServeOptions = {},
): Promise<McpConnection> {
  checkServingOptions("serveMcp", options, OPTIONS);
  const { http, transport, ...rest } = options;
  const followsRoots = typeof source === "function";
  if (http) {
    if (!followsRoots && !transport) return serveHttp(source, rest, http);
    throw invalidConfig(
      "With http, serveMcp takes no transport and follows no roots: any client could name any folder.",
      "Give it a toolkit, and leave transport out.",
    );
  }

  const sdk = await loadSdk();
  const { serveStdio, StdioServerTransport } = await import("@modelcontextprotocol/server/stdio");
  const toolkitFor = toolkitsByRoots(followsRoots ? source : () => source);
  const create = serverFactory(sdk, { toolkitFor, followsRoots, tenantOf: () => rest }, rest);
  const connection = transport ?? stdioTransport(StdioServerTransport, rest.maxRequestBytes);
  return serveStdio(({ era }) => create(era, connection), { transport: connection });
}

async function serveHttp(
  toolkit: Toolkit,
  options: McpOptions,
  http: HttpOptions,
): Promise<McpConnection> {
  const handler = await toMcpHandler(toolkit, { ...options, ...listeningAccess(http) });
  const { toNodeHandler } = await importOptional(
    "@modelcontextprotocol/node",
    () => import("@modelcontextprotocol/node"),
  );
  const maxRequestBodySize = options.maxRequestBytes ?? DEFAULT_MAX_REQUEST_BYTES;
  return listen(http, toNodeHandler(handler, { maxRequestBodySize }), handler.close);
}

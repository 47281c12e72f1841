import type { Transport } from "@modelcontextprotocol/server";
import { importOptional, type Toolkit } from "@toolrail/core";
import { createServer, type McpOptions } from "./create-server.ts";
import type { ToolkitForRoots } from "./session.ts";

const SDK = "@modelcontextprotocol/server";
// The SDK hangs up on a longer request. Far above the tools' own limits, those speak first.
const MAX_REQUEST_BYTES = 128 * 1024 * 1024;

export interface McpConnection {
  close(): Promise<void>;
}

/**
 * ```ts
 * await serveMcp(toolkit, { name: "my-tools", version: "1.0.0" });
 * ```
 * Serves a toolkit on stdio, or on `transport`, until the client hangs up. Given a function
 * instead, it serves the toolkit that the function makes for the client's roots.
 */
export async function serveMcp(
  source: Toolkit | ToolkitForRoots,
  options: McpOptions & { transport?: Transport } = {},
): Promise<McpConnection> {
  const sdk = await importOptional(SDK, () => import("@modelcontextprotocol/server"));
  const { serveStdio, StdioServerTransport } = await import("@modelcontextprotocol/server/stdio");
  const toolkit = typeof source === "function" ? source(undefined) : source;
  const forRoots = typeof source === "function" ? source : undefined;

  // Each reply that waits for a slow client listens on stdout, and any number may be waiting.
  if (!options.transport) process.stdout.setMaxListeners(0);
  const transport =
    options.transport ??
    new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_REQUEST_BYTES });
  return serveStdio(({ era }) => createServer({ sdk, era, toolkit, forRoots }, options), {
    transport,
  });
}

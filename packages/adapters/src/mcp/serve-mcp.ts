import type { Transport } from "@modelcontextprotocol/server";
import {
  importOptional,
  type OptionNames,
  refuseUnknownOptions,
  ToolError,
  type Toolkit,
} from "@toolrail/core";
import { checkScope } from "../bridge/run-options.ts";
import { createServer, type McpOptions } from "./create-server.ts";
import type { ToolkitForRoots } from "./session.ts";
import { stdioTransport } from "./stdio-transport.ts";

const SDK = "@modelcontextprotocol/server";

interface ServeOptions extends McpOptions {
  /** What to use instead of stdio. */
  transport?: Transport;
  /** A longer request on stdio is refused unread. Default: 20 MiB. */
  maxRequestBytes?: number | undefined;
}

const OPTIONS: OptionNames<ServeOptions> = {
  name: true,
  version: true,
  instructions: true,
  idleSeconds: true,
  deps: true,
  scope: true,
  transport: true,
  maxRequestBytes: true,
};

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
  options: ServeOptions = {},
): Promise<McpConnection> {
  checkOptions(options);
  const sdk = await importOptional(SDK, () => import("@modelcontextprotocol/server"));
  const { serveStdio, StdioServerTransport } = await import("@modelcontextprotocol/server/stdio");
  const toolkit = typeof source === "function" ? source(undefined) : source;
  const forRoots = typeof source === "function" ? source : undefined;
  return serveStdio(({ era }) => createServer({ sdk, era, toolkit, forRoots }, options), {
    transport: options.transport ?? stdioTransport(StdioServerTransport, options.maxRequestBytes),
  });
}

function checkOptions(options: ServeOptions): void {
  refuseUnknownOptions("serveMcp", options, OPTIONS);
  checkScope("serveMcp", options.scope);
  for (const name of ["idleSeconds", "maxRequestBytes"] as const) {
    const value = options[name] ?? 0;
    if (typeof value === "number" && value >= 0) continue;
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `The ${name} of serveMcp is not a positive number.`,
      suggestion: "Give one, or leave it out.",
    });
  }
}

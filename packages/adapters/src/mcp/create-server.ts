import type * as Sdk from "@modelcontextprotocol/server";
import { ToolError, type Toolkit } from "@toolrail/core";
import { replyTo } from "../bridge/reply.ts";
import { clientRoots } from "./client-roots.ts";
import { describeTool } from "./describe-tool.ts";
import type { CallHandler, DirectCalls } from "./direct-calls.ts";
import { Session, type SessionOptions, type ToolkitForRoots } from "./session.ts";
import { toCallResult } from "./to-call-result.ts";

export interface McpOptions extends SessionOptions {
  name?: string;
  version?: string;
  /** What the client may add to its system prompt, such as `guard.describe()`. */
  instructions?: string | undefined;
}

export interface ServerParts {
  sdk: typeof Sdk;
  era: Sdk.ProtocolEra;
  transport: DirectCalls;
  toolkit: Toolkit;
  forRoots: ToolkitForRoots | undefined;
}

/** The SDK's low-level server, since the toolkit already parses arguments and words the errors. */
export function createServer(
  { sdk, era, transport, toolkit, forRoots }: ServerParts,
  { name = "toolrail", version = "0.0.0", instructions, ...sessionOptions }: McpOptions,
): Sdk.Server {
  const server = new sdk.Server({ name, version }, { capabilities: { tools: {} }, instructions });
  const session = new Session(toolkit, sessionOptions);
  const rootsOf = forRoots && clientRoots(sdk, server, era);
  const call: CallHandler = (toolName, args, signal) =>
    session
      .during((run) => replyTo(run, toolName, args, { signal }))
      .then(toCallResult)
      .catch(toFailure);

  server.setRequestHandler("tools/list", () => ({ tools: toolkit.tools.map(describeTool) }));
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    try {
      const roots = rootsOf && (await rootsOf(context));
      if (roots && !Array.isArray(roots)) return roots;
      if (roots) session.useRoots(roots, forRoots);
    } catch (thrown) {
      return toFailure(thrown);
    }
    return call(params.name, params.arguments, context.mcpReq.signal);
  });
  server.oninitialized = () => {
    // A direct call could overtake the news that the client's roots have changed.
    const followsRoots = forRoots && server.getClientCapabilities()?.roots;
    if (era === "legacy" && !followsRoots) transport.handler = call;
  };
  return server;
}

function toFailure(thrown: unknown): Sdk.CallToolResult {
  return toCallResult({ ok: false, text: ToolError.from(thrown).toText(), media: [] });
}

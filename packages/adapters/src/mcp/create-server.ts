import type * as Sdk from "@modelcontextprotocol/server";
import type { Toolkit } from "@toolrail/core";
import { failedReply, replyTo } from "../bridge/reply.ts";
import { clientRoots } from "./client-roots.ts";
import { describeTool } from "./describe-tool.ts";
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
  toolkit: Toolkit;
  forRoots: ToolkitForRoots | undefined;
}

/** The SDK's low-level server, since the toolkit already parses arguments and words the errors. */
export function createServer(
  { sdk, era, toolkit, forRoots }: ServerParts,
  { name = "toolrail", version = "0.0.0", instructions, ...sessionOptions }: McpOptions,
): Sdk.Server {
  const server = new sdk.Server({ name, version }, { capabilities: { tools: {} }, instructions });
  const session = new Session(toolkit, sessionOptions);
  const rootsOf = forRoots && clientRoots(sdk, server, era);

  server.setRequestHandler("tools/list", () => ({ tools: toolkit.tools.map(describeTool) }));
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    try {
      const roots = rootsOf && (await rootsOf(context));
      if (roots && !Array.isArray(roots)) return roots;
      if (roots) session.useRoots(roots, forRoots);
      const { signal } = context.mcpReq;
      return toCallResult(
        await session.during((run) => replyTo(run, params.name, params.arguments, signal)),
      );
    } catch (thrown) {
      return toCallResult(failedReply(thrown));
    }
  });
  return server;
}

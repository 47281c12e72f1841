import type * as Sdk from "@modelcontextprotocol/server";
import type { OptionNames, Toolkit } from "@toolrail/core";
import { serverFactory } from "./create-server.ts";
import {
  ACCESS_OPTIONS,
  accessCheck,
  type HttpAccess,
  httpError,
  identified,
  unknownSession,
} from "./http-access.ts";
import { type HttpSession, HttpSessions } from "./http-sessions.ts";
import { excessOf } from "./limit-requests.ts";
import { loadSdk } from "./load-sdk.ts";
import type { Tenant } from "./runs.ts";
import {
  checkServingOptions,
  DEFAULT_MAX_REQUEST_BYTES,
  MCP_OPTIONS,
  type McpOptions,
} from "./server-options.ts";

const MAX_SESSIONS = 2000;

export interface McpHandlerOptions extends McpOptions, HttpAccess {}

const OPTIONS: OptionNames<McpHandlerOptions> = { ...MCP_OPTIONS, ...ACCESS_OPTIONS };

export interface McpHandler {
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
}

interface TransportSession extends HttpSession {
  readonly transport: Sdk.WebStandardStreamableHTTPServerTransport;
}

/**
 * ```ts
 * const handler = await toMcpHandler(toolkit, { identify: (request) => ({ scope: userOf(request) }) });
 * app.all("/mcp", (context) => handler.fetch(context.req.raw));
 * ```
 * Streamable HTTP for a toolkit, in both revisions. Make it once: it holds the runs.
 */
export async function toMcpHandler(
  toolkit: Toolkit,
  options: McpHandlerOptions = {},
): Promise<McpHandler> {
  checkServingOptions("toMcpHandler", options, OPTIONS);
  const { identify, maxRequestBytes = DEFAULT_MAX_REQUEST_BYTES } = options;
  const sdk = await loadSdk();
  const refusalOf = accessCheck(sdk, options);
  const tenants = new WeakMap<Request, Tenant>();
  const tenantOf = ({ http }: Sdk.ServerContext): Tenant =>
    tenants.get(http?.req as Request) as Tenant;
  const source = { toolkitFor: () => ({ toolkit }), followsRoots: false, tenantOf };
  const create = serverFactory(sdk, source, options);
  const modern = sdk.createMcpHandler(({ era }) => create(era), { legacy: "reject" });
  const sessions = new HttpSessions<TransportSession>(MAX_SESSIONS);

  /** Before 2026-07-28 a server can ask its client something only within a session. */
  async function inSession(
    request: Request,
    parsedBody: unknown,
    { scope }: Tenant,
  ): Promise<Response> {
    const id = request.headers.get("mcp-session-id");
    if (id !== null) {
      const session = sessions.find(id, scope);
      if (!session) return unknownSession();
      return session.transport.handleRequest(request, { parsedBody });
    }
    const transport = new sdk.WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized(newId) {
        sessions.makeRoom();
        sessions.add(newId, { scope, transport, isBusy: false, close: () => transport.close() });
      },
      onsessionclosed: (oldId) => sessions.delete(oldId),
    });
    await create("legacy", transport).connect(transport);
    return transport.handleRequest(request, { parsedBody });
  }

  async function fetch(request: Request): Promise<Response> {
    const { headers, url } = request;
    const refusal = refusalOf(
      (name) => headers.get(name) ?? (name === "host" ? new URL(url).host : null),
    );
    if (refusal) return refusal;
    const tenant = identify ? await identified(identify, request, options) : options;
    if (tenant instanceof Response) return tenant;
    tenants.set(request, tenant);

    const parsedBody =
      request.method === "POST" ? await readJson(sdk, request, maxRequestBytes) : undefined;
    if (parsedBody instanceof Response) return parsedBody;
    const isLegacy = await sdk.isLegacyRequest(request, parsedBody);
    return isLegacy
      ? inSession(request, parsedBody, tenant)
      : modern.fetch(request, { parsedBody });
  }

  return { fetch, close: async () => void (await Promise.all([modern.close(), sessions.close()])) };
}

/** The body, or the response that refuses it. */
async function readJson(sdk: typeof Sdk, request: Request, maxBytes: number): Promise<unknown> {
  try {
    const body = await sdk.readRequestBody(request, maxBytes);
    if (body.tooLarge) return httpError(413, `The request is over ${maxBytes} bytes long.`);
    const excess = excessOf(body.text);
    return excess ? httpError(413, excess.toText()) : JSON.parse(body.text);
  } catch {
    const error = { code: sdk.PARSE_ERROR, message: "The request's body is not JSON." };
    return Response.json({ jsonrpc: "2.0", id: null, error }, { status: 400 });
  }
}

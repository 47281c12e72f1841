import type { IncomingMessage, ServerResponse } from "node:http";
import type * as Sdk from "@modelcontextprotocol/server";
import { lazy, ToolError } from "@toolrail/core";
import { accessCheck, httpError, identified, unknownSession } from "../../mcp/http-access.ts";
import { HttpSessions } from "../../mcp/http-sessions.ts";
import { type HttpOptions, listen, listeningAccess } from "../../mcp/listen.ts";
import { loadSdk } from "../../mcp/load-sdk.ts";
import type { Tenant } from "../../mcp/runs.ts";
import { DEFAULT_MAX_REQUEST_BYTES, type ServingOptions } from "../../mcp/server-options.ts";
import type { OpenEndpoint } from "../messages/link.ts";
import {
  ErrorCode,
  errorResponse,
  isModern,
  isRequest,
  type Message,
  parseMessage,
} from "../messages/message.ts";
import { refusalOfMalformed } from "../messages/refuse-malformed.ts";
import { headerMismatch } from "../messages/request-headers.ts";
import { ClientSession } from "./client-session.ts";
import type { McpProxy } from "./serve-stdio.ts";
import { SharedConnection } from "./shared-connection.ts";

/** Each may be a process. */
const MAX_CONNECTIONS = 64;
const MODERN_REVISION = "2026-07-28";

export interface HttpServing extends ServingOptions {
  http: HttpOptions;
  warn(message: string): void;
}

/**
 * Streamable HTTP in both revisions. The SDK's checks decide, but its transport is not used: that
 * parses and prints each message, which loses digits.
 */
export async function serveHttp(open: OpenEndpoint, options: HttpServing): Promise<McpProxy> {
  const { http, warn, maxRequestBytes = DEFAULT_MAX_REQUEST_BYTES } = options;
  const sdk = await loadSdk();
  const refusalOf = accessCheck(sdk, listeningAccess(http));
  const sessions = new HttpSessions<ClientSession>(MAX_CONNECTIONS);
  const shared = new HttpSessions<SharedConnection>(MAX_CONNECTIONS);

  function connect<Held extends ClientSession | SharedConnection>(
    all: HttpSessions<Held>,
    id: string,
    create: (onEnd: (reason?: string) => void) => Held,
  ): Held | undefined {
    if (!all.makeRoom()) return undefined;
    let isOpen = true;
    const held = create((reason) => {
      if (isOpen) all.delete(id);
      if (isOpen && reason) warn(reason);
      isOpen = false;
    });
    all.add(id, held);
    return held;
  }

  /** Gives a response only to refuse. */
  async function handle(
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<Response | undefined> {
    const { method = "", headers } = request;
    const refusal = refusalOf((name) => headers[name] as string | undefined);
    if (refusal) return refusal;
    const tenant = http.identify
      ? await identified(http.identify, withoutBody(request), options)
      : options;
    if (tenant instanceof Response) return tenant;
    const sessionId = headers["mcp-session-id"] as string | undefined;
    const session = sessionId === undefined ? undefined : sessions.find(sessionId, tenant.scope);

    if (method !== "POST") {
      if (sessionId === undefined || !["GET", "DELETE"].includes(method)) {
        return httpError(405, "Without a session there is only POST.", { allow: "POST" });
      }
      if (!session) return unknownSession();
      if (method === "DELETE") return session.close().then(() => new Response());
      return session.listen(response)
        ? undefined
        : httpError(409, "The session has its stream already.");
    }

    const message = await readMessage(sdk, request, maxRequestBytes);
    if (message instanceof Response) return message;
    if (!session || isModern(message)) return withoutSession(message, request, response, tenant);
    const version = headers["mcp-protocol-version"];
    // Which revisions exist is the server's to say, at the handshake.
    if (version !== undefined && !/^2\d{3}-\d\d-\d\d$/.test(`${version}`)) {
      return httpError(400, `There is no protocol version ${version}.`);
    }
    return session.post(message, tenant, response)
      ? undefined
      : httpError(409, "A request with this id is still under way.");
  }

  function withoutSession(
    message: Message,
    { headers }: IncomingMessage,
    response: ServerResponse,
    { scope, deps }: Tenant,
  ): Response | undefined {
    const route = sdk.classifyInboundRequest({
      httpMethod: "POST",
      protocolVersionHeader: headers["mcp-protocol-version"] as string | undefined,
      mcpMethodHeader: headers["mcp-method"] as string | undefined,
      // The SDK takes no id above 2^53.
      body: typeof message.id === "bigint" ? { ...message.json, id: 0 } : message.json,
    });
    if (route.kind === "reject") {
      return withStatus(
        route.httpStatus,
        errorResponse(message.id, route.code, route.message, route.data),
      );
    }
    if (route.kind === "legacy") {
      if (headers["mcp-session-id"] !== undefined) return unknownSession();
      if (message.method !== "initialize")
        return httpError(400, "Begin a session with initialize.");
      const id = crypto.randomUUID();
      const session = connect(sessions, id, (onEnd) => new ClientSession(open, scope, onEnd));
      session?.post(message, { scope, deps }, response.setHeader("mcp-session-id", id));
      return session ? undefined : tooBusy();
    }

    const requested = route.classification.revision;
    if (requested !== MODERN_REVISION) {
      const data = { supported: [MODERN_REVISION], requested };
      const problem = `The proxy does not speak revision ${requested} over HTTP.`;
      return withStatus(
        400,
        errorResponse(message.id, ErrorCode.unsupportedVersion, problem, data),
      );
    }
    // A notification names no request that could be told from another client's.
    if (!isRequest(message)) return new Response(null, { status: 202 });
    const mismatch = headerMismatch(headers, message);
    if (mismatch)
      return withStatus(400, errorResponse(message.id, ErrorCode.headerMismatch, mismatch));
    const key = scope ?? "";
    const connection =
      shared.find(key, scope) ??
      connect(shared, key, (onEnd) => new SharedConnection(open, scope, onEnd));
    connection?.post(
      message,
      { scope, deps, checkHeaders: (tool) => headerMismatch(headers, message, tool) },
      response,
    );
    return connection ? undefined : tooBusy();
  }

  const server = await listen(
    http,
    async (request, response) => {
      const refusal = await handle(request, response).catch((error) =>
        httpError(500, ToolError.from(error).message),
      );
      if (!refusal) return;
      const body = await refusal.text();
      response.writeHead(refusal.status, [...refusal.headers].flat()).end(body);
    },
    async () => void (await Promise.all([sessions.close(), shared.close()])),
  );
  let onClosed: (failure: undefined) => void;
  const closed = new Promise<undefined>((resolve) => {
    onClosed = resolve;
  });
  return {
    url: server.url,
    closed,
    close: lazy(() => server.close().then(() => onClosed(undefined))),
  };
}

/** The body, or the response that refuses it. */
async function readMessage(
  sdk: typeof Sdk,
  request: IncomingMessage,
  maxBytes: number,
): Promise<Message | Response> {
  const type = request.headers["content-type"];
  if (!sdk.isJsonContentType(type ?? null))
    return httpError(415, "The Content-Type must be application/json.");
  const chunks: Buffer[] = [];
  let bytes = 0;
  await new Promise((resolve, reject) => {
    request.on("end", resolve).on("error", reject);
    request.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > maxBytes) resolve(undefined);
      else chunks.push(chunk);
    });
  });
  if (bytes > maxBytes) return httpError(413, `The request is over ${maxBytes} bytes long.`);
  const message = parseMessage(Buffer.concat(chunks).toString());
  const malformed = refusalOfMalformed(message);
  return malformed ? withStatus(400, malformed) : message;
}

function withoutBody({ url = "", method, headers, headersDistinct }: IncomingMessage): Request {
  const pairs = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  return new Request(`http://${headers.host}${url}`, { method, headers: pairs });
}

function withStatus(status: number, { text }: Message): Response {
  return new Response(text, { status, headers: { "content-type": "application/json" } });
}

function tooBusy(): Response {
  return httpError(503, `All ${MAX_CONNECTIONS} connections to the server are in use.`, {
    "retry-after": "1",
  });
}

// A server on the plain SDK with all that the suite asks for, to stand behind the proxy. It speaks
// on stdio, or on the port that it is given.
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import * as sdk from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { embedded, image, PNG, text } from "./fixtures.ts";
import { form, tools as plainTools } from "./reference-tools.ts";

const PROMPTS: Record<string, (args: Record<string, string>) => sdk.ContentBlock[]> = {
  test_simple_prompt: () => [text("Hello.")],
  test_prompt_with_arguments: ({ arg1, arg2 }) => [text(`${arg1} ${arg2}`)],
  test_prompt_with_embedded_resource: ({ resourceUri = "" }) => [embedded(resourceUri)],
  test_prompt_with_image: () => [image],
  test_input_required_result_prompt: () => [text("Hello.")],
};
const RESOURCES = ["test://static-text", "test://static-binary", "test://watched-resource"];

const ROUTED = { region: { type: "string", "x-mcp-header": "Region" } };

/** Over HTTP, subscriptions belong to the handler. */
let notify: sdk.ServerNotifier | undefined;

function referenceServer(): sdk.Server {
  const capabilities = {
    tools: { listChanged: true },
    prompts: { listChanged: true },
    resources: { subscribe: true },
    logging: {},
    completions: {},
  };
  const server = new sdk.Server({ name: "reference", version: "1" }, { capabilities });
  const announcing = (announce: () => unknown) => async (): Promise<sdk.CallToolResult> => {
    await announce();
    return { content: [text("Changed.")] };
  };
  const tools: typeof plainTools = {
    ...plainTools,
    test_trigger_tool_change: announcing(() =>
      notify ? notify.toolsChanged() : server.sendToolListChanged(),
    ),
    test_trigger_prompt_change: announcing(() =>
      notify ? notify.promptsChanged() : server.sendPromptListChanged(),
    ),
  };
  const described = (name: string): { name: string; description: string } => ({
    name,
    description: name,
  });
  server.setRequestHandler("tools/list", () => ({
    tools: Object.keys(tools).map((name) => ({
      ...described(name),
      inputSchema: { type: "object" as const, properties: ROUTED },
    })),
  }));
  server.setRequestHandler("tools/call", ({ params }, context) =>
    (tools[params.name] ?? unknown(params))(context),
  );
  server.setRequestHandler("prompts/list", () => ({
    prompts: Object.keys(PROMPTS).map(described),
  }));
  server.setRequestHandler("prompts/get", ({ params }, { mcpReq }) => {
    if (params.name.includes("input_required") && !mcpReq.inputResponses) {
      return sdk.inputRequired({
        inputRequests: { user_context: form({ context: { type: "string" } }) },
      });
    }
    const blocks = (PROMPTS[params.name] ?? unknown(params))(params.arguments ?? {});
    return { messages: blocks.map((content) => ({ role: "user" as const, content })) };
  });
  server.setRequestHandler("resources/list", () => ({
    resources: RESOURCES.map((uri) => ({ ...described(uri), uri })),
  }));
  server.setRequestHandler("resources/templates/list", () => ({
    resourceTemplates: [{ name: "data", uriTemplate: "test://template/{id}/data" }],
  }));
  server.setRequestHandler("resources/read", ({ params: { uri } }) => {
    if (!RESOURCES.includes(uri) && !uri.startsWith("test://template/")) unknown({ uri });
    const content = uri.endsWith("binary")
      ? { mimeType: "image/png", blob: PNG }
      : { mimeType: "text/plain", text: uri };
    return { contents: [{ uri, ...content }] };
  });
  server.setRequestHandler("resources/subscribe", () => ({}));
  server.setRequestHandler("resources/unsubscribe", () => ({}));
  server.setRequestHandler("completion/complete", () => ({ completion: { values: [] } }));
  return server;
}

function unknown(data: object): never {
  throw new sdk.ProtocolError(sdk.INVALID_PARAMS, "There is no such thing.", data);
}

function serveHttp(port: number): void {
  const modern = sdk.createMcpHandler(referenceServer, { legacy: "reject" });
  notify = modern.notify;
  const sessions = new Map<string | null, sdk.WebStandardStreamableHTTPServerTransport>();
  async function fetch(request: Request): Promise<Response> {
    const refusal = sdk.hostHeaderValidationResponse(request, sdk.localhostAllowedHostnames());
    if (refusal) return refusal;
    if (!(await sdk.isLegacyRequest(request))) return modern.fetch(request);
    const known = sessions.get(request.headers.get("mcp-session-id"));
    if (known) return known.handleRequest(request);
    const transport = new sdk.WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (id) => void sessions.set(id, transport),
    });
    await referenceServer().connect(transport);
    return transport.handleRequest(request);
  }
  createServer(toNodeHandler({ fetch })).listen(port, "127.0.0.1");
}

if (process.argv[2]) serveHttp(Number(process.argv[2]));
else serveStdio(referenceServer);

import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { onTestFinished } from "vitest";
import { proxyMcp } from "../src/proxy/index.ts";

export const REVISIONS = ["2025-11-25", "2026-07-28"];
export const lineServer = [
  process.execPath,
  fileURLToPath(new URL("line-server.mjs", import.meta.url)),
];

/** The SDK's client. With `answer`, it takes elicitations, and notes them in `questions`. */
export async function connect(transport, revision, answer = undefined) {
  const mode = revision === REVISIONS[0] ? "legacy" : { pin: revision };
  const client = new Client(
    { name: "tester", version: "1" },
    { versionNegotiation: { mode }, capabilities: answer ? { elicitation: {} } : {} },
  );
  const questions = [];
  if (answer) {
    client.setRequestHandler("elicitation/create", ({ params }) => {
      questions.push(params.message);
      const action = answer(params.message);
      return action === "accept" ? { action, content: {} } : { action };
    });
  }
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = (name, args = {}, _meta = undefined) =>
    client.callTool({ name, arguments: args, _meta });
  const text = async (...given) => (await call(...given)).content[0].text;
  const names = async () => (await client.listTools()).tools.map(({ name }) => name);
  return { client, call, text, names, questions };
}

export function overHttp(url, headers = {}) {
  return new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
}

export async function startProxy(options) {
  const proxy = await proxyMcp({
    ...(!options.url && !options.replay && { command: lineServer }),
    ...options,
  });
  onTestFinished(() => proxy.close());
  return proxy;
}

/** A proxy on stdio, for a test that writes and reads its lines. */
export async function proxyLines(options = {}) {
  const streams = { input: new PassThrough(), output: new PassThrough() };
  const proxy = await startProxy({ streams, ...options });
  const lines = createInterface({ input: streams.output })[Symbol.asyncIterator]();
  const next = async () => (await lines.next()).value;
  const send = (line) => {
    streams.input.write(`${line}\n`);
    return next();
  };
  return { proxy, send, next, streams };
}

/** A client of a proxy, which is reached and reaches its server as `way` says. */
export async function throughProxy(
  options = {},
  { revision = REVISIONS[0], way = "stdio", answer = undefined } = {},
) {
  const behind = way.endsWith("to a URL") && { url: (await startProxy({ http: { port: 0 } })).url };
  if (way.startsWith("HTTP")) {
    const proxy = await startProxy({ http: { port: 0 }, ...behind, ...options });
    return { proxy, ...(await connect(overHttp(proxy.url), revision, answer)) };
  }
  const streams = { input: new PassThrough(), output: new PassThrough() };
  const proxy = await startProxy({ streams, ...behind, ...options });
  // The server's transport is the one that takes streams, and lines are the same both ways.
  const transport = new StdioServerTransport(streams.output, streams.input);
  return { proxy, ...(await connect(transport, revision, answer)) };
}

export function modernCall(id, name, { args = {}, ...more } = {}) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": REVISIONS[1],
    "io.modelcontextprotocol/clientInfo": { name: "tester", version: "1" },
    "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
  };
  const params = { name, arguments: args, _meta, ...more };
  return JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params });
}

export function post(url, body, headers = {}) {
  const { method, params } = JSON.parse(body);
  return new Request(url, {
    method: "POST",
    body,
    headers: {
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      "mcp-protocol-version": REVISIONS[1],
      "mcp-method": method,
      "mcp-name": params.name,
      ...headers,
    },
  });
}

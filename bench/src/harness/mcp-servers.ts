import { createRequire } from "node:module";
import { Client, type JSONRPCMessage } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { childEnvironment, peakMemoryMbOf, toolrailBin } from "./programs.ts";

export const OFFICIAL_SERVER = "official server";

export interface McpServer {
  /** The reply's text, with media as base64. A failed call throws. */
  call(tool: string, args: object, signal?: AbortSignal, meta?: object): Promise<string>;
  /** Sends any JSON, whether the protocol allows it or not. */
  sendRaw(message: unknown): Promise<void>;
  pid: number | null;
  peakMemoryMb(): number;
  close(): Promise<void>;
}

/** `toolrail mcp`, with every tool, and with the output cap raised so that it sends everything. */
export function toolrailServer(root: string): Promise<McpServer> {
  return connect([toolrailBin, "mcp", root, "--tools", "all", "--max-output-chars", "1000000"]);
}

/** `toolrail mcp` as a user first starts it. */
export function defaultToolrailServer(root: string): Promise<McpServer> {
  return connect([toolrailBin, "mcp", root]);
}

export function officialServer(root: string): Promise<McpServer> {
  const entry = "@modelcontextprotocol/server-filesystem/dist/index.js";
  return connect([createRequire(import.meta.url).resolve(entry), root]);
}

/** Any server that Node runs with these arguments. */
export async function connect(args: string[]): Promise<McpServer> {
  const env = childEnvironment();
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    env,
    stderr: "ignore",
  });
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(transport);
  return {
    async call(name, callArgs, signal, meta) {
      const reply = await client.callTool(
        { name, arguments: { ...callArgs }, ...(meta && { _meta: { ...meta } }) },
        { timeout: 300_000, signal },
      );
      const text = reply.content
        .map((part) => (part.type === "text" ? part.text : "data" in part ? part.data : ""))
        .join("");
      if (reply.isError) throw new Error(`${name} failed: ${text}`);
      return text;
    },
    sendRaw: (message) => transport.send(message as JSONRPCMessage),
    pid: transport.pid,
    peakMemoryMb: () => peakMemoryMbOf(transport.pid),
    close: () => client.close(),
  };
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import {
  Client,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Bench, Subject } from "../harness/bench.ts";
import { startHttpServer } from "../harness/http-servers.ts";
import { type Contender, type Measurement, measure } from "../harness/measure.ts";
import {
  childEnvironment,
  peakMemoryMbOf,
  peerProgram,
  quote,
  toolrailBin,
} from "../harness/programs.ts";

const CALLS_PER_ROUND = 100;
const WARM_UP_ROUNDS = 10;
const BUDGET_MS = 8000;

const inBench = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const node = process.execPath;
// Under a flood the SDK warns of its own listeners.
const server = [node, "--no-warnings", inBench("src/harness/echo-server.js")];

export async function run(bench: Bench): Promise<void> {
  const rules = join(bench.folder(), "rules.json");
  writeFileSync(rules, '[{ "kind": "maxCalls", "tool": "echo", "max": 100000000 }]');
  const proxy = (...flags: string[]): string[] => [
    node,
    toolrailBin,
    "proxy",
    "--rules",
    rules,
    ...flags,
    "--",
    ...server,
  ];
  const input = "a short echo, one rule";

  await compare(
    bench,
    {
      feature: "proxy round trip, stdio",
      via: "MCP",
      input,
      target: { speedup: { "bare forwarder": 1 / 1.6 } },
    },
    () => [
      onStdio("Toolrail", proxy()),
      onStdio("bare forwarder", [node, inBench("src/harness/bare-forwarder.js"), ...server]),
    ],
  );
  await compare(
    bench,
    {
      feature: "proxy added time, stdio",
      via: "MCP",
      input,
      headline: true,
      target: { speedup: { FastMCP: 10 } },
    },
    () => {
      const config = join(bench.folder(), "mcp.json");
      writeFileSync(
        config,
        JSON.stringify({ mcpServers: { echo: { command: node, args: server.slice(1) } } }),
      );
      return [
        onStdio("Toolrail", proxy()),
        onStdio("FastMCP", [peerProgram("fastmcp"), "run", config, "--no-banner"]),
        onStdio(DIRECT, server),
      ];
    },
  );
  await compare(
    bench,
    {
      feature: "proxy added time, HTTP",
      via: "MCP",
      input,
      headline: true,
      target: { speedup: { "mcp-proxy": 2 } },
    },
    () => [
      onHttp("Toolrail", proxy("--http", "PORT")),
      onHttp("mcp-proxy", [
        inBench("node_modules/.bin/mcp-proxy"),
        "--host",
        "127.0.0.1",
        "--port",
        "PORT",
        "--",
        ...server,
      ]),
      onHttp("supergateway", [
        ...[
          inBench("node_modules/.bin/supergateway"),
          "--stdio",
          server.map(quote).join(" "),
          "--port",
          "PORT",
        ],
        ...["--outputTransport", "streamableHttp", "--stateful", "--logLevel", "none"],
      ]),
      onStdio(DIRECT, server),
    ],
  );

  for (const [calls, isSlow] of [
    [10_000, false],
    [100_000, false],
    [10_000, true],
    [100_000, true],
  ] as const) {
    const input = `${calls.toLocaleString("en")} calls of 1 KB${isSlow ? ", a slow reader" : ""}`;
    const subject: Subject = {
      feature: "proxy memory",
      via: "MCP",
      input,
    };
    if (bench.wants(subject))
      bench.record({ ...subject, measurements: [await flood(proxy(), calls, isSlow)] });
  }
}

/** The time of this contender is taken off the others'. */
const DIRECT = "no proxy";

interface Connected extends Contender {
  close(): Promise<void>;
}

async function compare(
  bench: Bench,
  subject: Subject,
  start: () => Promise<Connected>[],
): Promise<void> {
  if (!bench.wants(subject)) return;
  const contenders = await Promise.all(start());
  try {
    for (let round = 0; round < WARM_UP_ROUNDS; round++)
      for (const each of contenders) await each.run();
    const all = await measure(contenders, BUDGET_MS);
    const directMs = all.find(({ name }) => name === DIRECT)?.timeMs ?? 0;
    const measurements = all
      .filter(({ name }) => name !== DIRECT)
      .map((each) => ({ ...each, timeMs: each.timeMs - directMs }));
    bench.record({ ...subject, measurements });
  } finally {
    await Promise.all(contenders.map((each) => each.close()));
  }
}

function onStdio(name: string, [command = "", ...args]: string[]): Promise<Connected> {
  return connected(
    name,
    new StdioClientTransport({ command, args, env: childEnvironment(), stderr: "ignore" }),
  );
}

async function onHttp(name: string, command: string[]): Promise<Connected> {
  const { url, close } = await startHttpServer(command);
  const client = await connected(name, new StreamableHTTPClientTransport(new URL(url)));
  return { ...client, close: () => client.close().then(close) };
}

async function connected(name: string, transport: Transport): Promise<Connected> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(transport);
  await client.listTools();
  async function run(): Promise<unknown> {
    let content: unknown;
    for (let call = 0; call < CALLS_PER_ROUND; call++) {
      ({ content } = await client.callTool({ name: "echo", arguments: { text: `call ${call}` } }));
    }
    return content;
  }
  return { name, run, operations: CALLS_PER_ROUND, close: () => client.close() };
}

/** Sends calls as fast as the proxy takes them. A slow reader takes nothing for the first seconds. */
async function flood(
  [command = "", ...args]: string[],
  calls: number,
  isSlow: boolean,
): Promise<Measurement> {
  const child = spawn(command, args, {
    env: childEnvironment(),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const send = (message: object): boolean =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const clientInfo = { name: "bench", version: "1" };
  send({
    id: "hello",
    method: "initialize",
    params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo },
  });
  await once(child.stdout, "data");
  child.stdout.pause();
  send({ method: "notifications/initialized" });

  async function write(): Promise<void> {
    const params = { name: "echo", arguments: { text: "x".repeat(1000) } };
    for (let id = 0; id < calls; id++)
      if (!send({ id, method: "tools/call", params })) await once(child.stdin, "drain");
  }
  const writing = write();
  if (isSlow) await sleep(3000);
  const started = performance.now();
  let answers = 0;
  for await (const line of createInterface({ input: child.stdout })) {
    if (!line.includes("xxx")) throw new Error(`A call failed: ${line}`);
    if (++answers === calls) break;
  }
  await writing;
  const measurement = {
    name: "Toolrail",
    timeMs: (performance.now() - started) / calls,
    memoryMb: peakMemoryMbOf(child.pid),
  };
  child.stdin.end();
  await once(child, "exit");
  return measurement;
}

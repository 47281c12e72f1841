import {
  InMemorySpanExporter,
  NodeTracerProvider,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-node";
import { createToolkit } from "@toolrail/core";
import { expect, it, onTestFinished } from "vitest";
import { connect, overHttp, REVISIONS, throughProxy } from "../../test/mcp-clients.ts";
import { fromMcpClient, serveMcp } from "../mcp/index.ts";
import { traceCalls } from "../opentelemetry/index.ts";

it("continues the client's trace in the proxy and in a served toolkit", async () => {
  const exporter = new InMemorySpanExporter();
  new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
  const [traceId, spanId] = ["ab".repeat(16), "cd".repeat(8)];
  const middleware = [traceCalls()];
  const proxied = await throughProxy({ middleware });
  const toolkit = createToolkit({
    tools: await fromMcpClient((await throughProxy()).client),
    middleware,
  });
  const server = await serveMcp(toolkit, { http: { port: 0 } });
  onTestFinished(() => server.close());

  for (const { call } of [proxied, await connect(overHttp(server.url), REVISIONS[1])]) {
    await call("count", {}, { traceparent: `00-${traceId}-${spanId}-01` });
  }
  expect(exporter.getFinishedSpans()).toMatchObject(
    Array(2).fill({ name: "execute_tool count", parentSpanContext: { traceId, spanId } }),
  );
});

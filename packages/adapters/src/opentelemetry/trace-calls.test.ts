import { SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";
import {
  InMemorySpanExporter,
  NodeTracerProvider,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-node";
import { CacheManager, cachedTool } from "@toolrail/cache";
import { createToolkit, defineTool, ToolError } from "@toolrail/core";
import { beforeEach, expect, it } from "vitest";
import * as z from "zod";
import { traceCalls } from "./index.ts";

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
const tracer = trace.getTracer("application");
beforeEach(() => exporter.reset());

const lookUp = defineTool({
  name: "look_up",
  description: "Look a word up.",
  input: z.object({ word: z.string(), password: z.string().optional() }),
  async execute({ word }) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    tracer.startSpan(`query ${word}`).end();
    return { word, id: 2n ** 64n };
  },
});

function refuseRude(call, next) {
  if (call.args.word !== "rude") return next();
  throw new ToolError({ code: "BLOCKED", message: "Not rude.", suggestion: "", rule: "deny" });
}

function traced(options) {
  const middleware = [refuseRude, traceCalls(options)];
  const toolkit = createToolkit({
    tools: [cachedTool(lookUp)],
    middleware,
    cache: new CacheManager(),
  });
  return toolkit.startRun({ id: "run", scope: "acme" });
}

const toolSpans = () =>
  exporter.getFinishedSpans().filter(({ name }) => name.startsWith("execute_tool"));

it("nests each of two parallel calls under the caller's span, and the tool's work under it", async () => {
  const run = traced();
  await tracer.startActiveSpan("agent", async (span) => {
    await Promise.all(["a", "b"].map((word) => run.call("look_up", { word }, { callId: word })));
    span.end();
  });
  const spans = exporter.getFinishedSpans();
  const parentOf = (child) =>
    spans.find((span) => span.spanContext().spanId === child.parentSpanContext.spanId);
  for (const word of ["a", "b"]) {
    const span = parentOf(spans.find(({ name }) => name === `query ${word}`));
    expect([span.name, span.kind, parentOf(span).name]).toEqual([
      "execute_tool look_up",
      SpanKind.INTERNAL,
      "agent",
    ]);
    expect(span.attributes).toEqual({
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": "look_up",
      "gen_ai.tool.type": "function",
      "gen_ai.tool.description": "Look a word up.",
      "gen_ai.tool.call.id": word,
      "toolrail.run.id": "run",
      "toolrail.scope": "acme",
      "toolrail.cache.hit": false,
    });
  }
});

it("makes spans and durations of hits, refusals and invalid calls, without their content", async () => {
  const reader = new (class extends MetricReader {})();
  const run = traced({ meterProvider: new MeterProvider({ readers: [reader] }) });
  for (const word of ["private", "private", "rude", ["private"]])
    await run.call("look_up", { word });
  await run.call("made_up");

  const outcomes = [
    { "toolrail.cache.hit": false },
    { "toolrail.cache.hit": true },
    { "error.type": "BLOCKED", "toolrail.guard.rule": "deny" },
    { "error.type": "INVALID_ARGUMENTS" },
    { "error.type": "UNKNOWN_TOOL" },
  ].map((attributes) => ({ attributes }));
  expect(toolSpans()).toMatchObject(outcomes);
  expect(toolSpans()[2].status.code).toBe(SpanStatusCode.ERROR);
  const exported = toolSpans().map(({ attributes, status, events }) => [
    attributes,
    status,
    events,
  ]);
  expect(JSON.stringify(exported)).not.toMatch(/private|rude/);

  const [metric] = (await reader.collect()).resourceMetrics.scopeMetrics[0].metrics;
  expect(metric).toMatchObject({
    descriptor: { name: "gen_ai.execute_tool.duration", unit: "s" },
    dataPoints: outcomes,
  });
  expect(metric.dataPoints[4].attributes["gen_ai.tool.name"]).toBe("_OTHER");
});

it("captures arguments and results when asked, without credentials", async () => {
  await traced({ captureArguments: true, captureResults: true }).call("look_up", {
    word: "a",
    password: "hunter2",
  });
  expect(toolSpans()[0].attributes).toMatchObject({
    "gen_ai.tool.call.arguments": '{"word":"a","password":"***"}',
    "gen_ai.tool.call.result": '{"word":"a","id":18446744073709551616}',
  });
  expect(() => traceCalls({ captureResults: "false" })).toThrow("cannot be a string");
});

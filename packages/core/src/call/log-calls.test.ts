import { expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { createToolkit, defineTool, ToolError } from "../index.ts";

const input = z.object({ n: z.number() });
const tools = [
  defineTool({ name: "id", description: "", input, execute: (_, { callId }) => callId }),
];

function logged(...middleware) {
  const events = [];
  const toolkit = createToolkit({ tools, middleware, logger: (event) => events.push(event) });
  return { events, run: toolkit.startRun({ id: "run", scope: "acme" }) };
}

it("names the run, scope and call that the tool saw, in each event", async () => {
  const { events, run } = logged();
  const { value } = await run.call("id", { n: 1 });
  const call = { toolName: "id", runId: "run", scope: "acme", callId: value };
  expect(events).toEqual([
    { type: "call", ...call, args: { n: 1 } },
    { type: "success", ...call, durationMs: expect.any(Number), cacheHit: false },
  ]);
});

it("logs the rule that refused a call, and the id of a call that was never parsed", async () => {
  const { events, run } = logged(() => {
    throw new ToolError({ code: "BLOCKED", message: "No.", suggestion: "", rule: "maxCalls" });
  });
  await run.call("id", { n: 1 }, { callId: "refused" });
  await run.call("id", { n: "x" }, { callId: "invalid" });
  expect(events.filter(({ type }) => type === "failure")).toMatchObject([
    { callId: "refused", rule: "maxCalls" },
    { callId: "invalid", rule: undefined, error: { code: "INVALID_ARGUMENTS" } },
  ]);
});

it("turns what an interceptor throws into a failure, and logs it", async () => {
  const { events, run } = logged({ intercept: () => JSON.parse("{") });
  const error = { code: "TOOL_FAILED", toolName: "id" };
  expect([await run.call("id", { n: 1 }), events[1]]).toMatchObject([{ error }, { error }]);
});

it("makes short ids that differ, even where Math.random is fixed", async () => {
  const toolkit = createToolkit({ tools });
  const ids = Array.from({ length: 10_000 }, () => toolkit.startRun().id);
  expect(new Set(ids.filter((id) => /^[0-9a-z]{14}$/.test(id))).size).toBe(10_000);
  const random = vi.spyOn(Math, "random").mockReturnValue(0.5);
  onTestFinished(() => random.mockRestore());
  const { id } = toolkit.startRun();
  await new Promise((resolve) => setTimeout(resolve, 2));
  expect(toolkit.startRun().id).not.toBe(id);
});

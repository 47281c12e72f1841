import { describe, expect, it } from "vitest";
import { hasRelease, released } from "../../../../test/released.ts";
import { guarded, onEachStore, outcomes, settle } from "../../test/guarded.ts";
import { ToolExecutionContext } from "../index.ts";

it("counts calls by tool and in all, until it is reset", () => {
  const context = new ToolExecutionContext();
  expect(["a", "a", "__proto__"].map((name) => context.incrementCallCount(name))).toEqual([
    1, 2, 1,
  ]);
  expect(["a", "b", undefined].map((name) => context.getCallCount(name))).toEqual([2, 0, 3]);
  context.reset();
  expect(context.getCallCount()).toBe(0);
});

it("carries every rule's state into a resumed run", async () => {
  const { run, toolkit, inTurn } = guarded([
    { kind: "maxCalls", tool: "a", max: 1 },
    { kind: "requires", tool: "b", after: "a", sameArgument: "path" },
    { kind: "noRepeat", max: 2 },
  ]);
  await inTurn(["a", { path: "x" }], "c", "c");
  const saved = JSON.stringify(ToolExecutionContext.of(run));

  const resumed = ToolExecutionContext.fromJSON(JSON.parse(saved)).attachTo(toolkit.startRun());
  expect(await outcomes(resumed.call("c"), resumed.call("a"))).toEqual(["BLOCKED", "BLOCKED"]);
  expect(await outcomes(["x", "y"].map((path) => resumed.call("b", { path })))).toEqual([
    "ok",
    "BLOCKED",
  ]);
  expect(ToolExecutionContext.of(resumed).getCallCount()).toBe(4);
  expect(JSON.stringify(ToolExecutionContext.of(run))).toBe(saved);
});

it("refuses to resume from anything else", () => {
  const saved = new ToolExecutionContext().toJSON();
  const negative = { ...saved, tools: [{ name: "a", calls: -1, successes: 0, failures: 0 }] };
  for (const json of [null, JSON.stringify(saved), { ...saved, version: 3 }, negative]) {
    expect(() => ToolExecutionContext.fromJSON(json)).toThrow(/not a saved context/);
  }
});

it("leaves no trace of a call that was running during a reset", async () => {
  const { run, release } = guarded([{ kind: "requires", tool: "b", after: "a" }]);
  const running = run.call("a", { hold: "a" });
  await settle();
  ToolExecutionContext.of(run).reset();
  release("a");
  await running;
  expect(await outcomes(run.call("b"))).toEqual(["BLOCKED"]);
});

it("stays bounded over 100,000 calls, and remembers the latest 10,000 arguments", async () => {
  const { run, inTurn } = guarded([
    { kind: "requires", tool: "b", after: "a", sameArgument: "path" },
    { kind: "noRepeat" },
    { kind: "maxConcurrent", max: 4 },
  ]);
  for (let path = 0; path < 100_000; path++) await run.call("a", { path });
  expect(JSON.stringify(ToolExecutionContext.of(run)).length).toBeLessThan(400_000);
  expect(await inTurn(["b", { path: 90_000 }], ["b", { path: 0 }])).toEqual(["ok", "BLOCKED"]);
});

describe.runIf(hasRelease)("a context that the last release saved", () => {
  const release = released("guard");
  const rules = [
    { kind: "maxCalls", tool: "a", max: 1 },
    { kind: "requires", tool: "b", after: "a", sameArgument: "path" },
    { kind: "noRepeat", max: 2 },
  ];

  onEachStore(() => {
    it("carries on, and can go back to that release", async () => {
      const old = new release.ToolExecutionContext();
      const oldGuard = new release.ToolExecutionGuard({ rules });
      oldGuard.recordToolCall("a", old, { args: { path: "x" } });
      for (const _ of [1, 2]) oldGuard.recordToolCall("c", old, { value: "same" });

      const { run, inTurn } = guarded(rules);
      ToolExecutionContext.fromJSON(JSON.parse(JSON.stringify(old))).attachTo(run);
      expect(await inTurn("c", "a", ["b", { path: "y" }], ["b", { path: "x" }])).toEqual([
        "BLOCKED",
        "BLOCKED",
        "BLOCKED",
        "ok",
      ]);
      expect(
        release.ToolExecutionContext.fromJSON(ToolExecutionContext.of(run).toJSON()).getCallCount(),
      ).toBe(4);
    });
  });
});

it("carries a run's budgets and windows along", async () => {
  const { run, toolkit, inTurn } = guarded([
    { kind: "budget", tool: "a", argument: "amount", max: 0.3 },
    { kind: "maxCalls", tool: "b", max: 1, windowSeconds: 3600 },
  ]);
  await inTurn(["a", { amount: 0.1 }], "b");
  const saved = JSON.parse(JSON.stringify(ToolExecutionContext.of(run)));
  const resumed = ToolExecutionContext.fromJSON(saved).attachTo(toolkit.startRun());
  const calls = [0.21, 0.2].map((amount) => resumed.call("a", { amount }));
  expect(await outcomes(calls, resumed.call("b"))).toEqual(["BLOCKED", "ok", "BLOCKED"]);
});

import { setTimeout as sleep } from "node:timers/promises";
import { NumberLiteral } from "@toolrail/core";
import { expect, it } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { guarded, onEachStore, outcomes, settle, times } from "../../test/guarded.ts";
import { ToolExecutionContext } from "../index.ts";

const budget = { kind: "budget", tool: "a", argument: "amount" };
const pay = (amount) => ["a", { amount }];

onEachStore(({ isShared }) => {
  it("counts a scope's runs together, and scopes apart", async () => {
    const { toolkit } = guarded([{ kind: "maxCalls", max: 1, per: "scope" }]);
    const scopes = ["x", "x", "y", undefined, undefined, "null", ""];
    const results = [];
    for (const scope of scopes) results.push(await toolkit.startRun({ scope }).call("a"));
    expect(await outcomes(results)).toEqual(["ok", "BLOCKED", "ok", "ok", "BLOCKED", "ok", "ok"]);
  });

  it("takes a run up by its id and scope, until it is reset", async () => {
    const { toolkit } = guarded([{ kind: "maxCalls", max: 1 }]);
    const call = async (options) => (await outcomes(toolkit.startRun(options).call("a")))[0];
    const same = { id: "r", scope: "x" };
    expect([await call(same), await call(same), await call({ id: "r" })]).toEqual([
      "ok",
      "BLOCKED",
      "ok",
    ]);
    const run = toolkit.startRun(same);
    ToolExecutionContext.of(run).reset();
    expect(await outcomes(run.call("a"), run.call("a"))).toEqual(["ok", "BLOCKED"]);
  });

  it("says when to retry, by the limit that lasts longest", async () => {
    const windows = [60, 3600].map((windowSeconds) => ({
      kind: "maxCalls",
      max: 1,
      windowSeconds,
    }));
    const { run } = guarded([...windows, { kind: "maxCalls", tool: "a", max: 1 }]);
    await run.call("a");
    const error = await errorFrom(run.call("b"));
    expect(error.rule).toBe("maxCalls");
    expect(error.retryAfterSeconds).toBeGreaterThan(3500);
    expect(error.message).toMatch(
      /1 tool call in any hour, and none is left. Try again in 3\d{3} s/,
    );
    expect((await errorFrom(run.call("a"))).retryAfterSeconds).toBeUndefined();
  });

  it("lets a call through again once the window has moved on", async () => {
    const { inTurn } = guarded([{ kind: "maxCalls", max: 1, windowSeconds: 0.02 }]);
    await inTurn("a");
    await sleep(40);
    expect(await inTurn("a")).toEqual(["ok"]);
  });

  it("fits seven times 0.1 in 0.7, and not a bit more", async () => {
    const { inTurn } = guarded([{ ...budget, max: 0.7 }]);
    expect(await inTurn(...times(7, () => pay(0.1)), pay(1e-300), pay(0))).toEqual([
      ...times(7, () => "ok"),
      "BLOCKED",
      "ok",
    ]);
  });

  it("sums numbers of every kind, and spends nothing on a call that another rule refuses", async () => {
    const { inTurn } = guarded([
      { ...budget, argument: "amount.cents", max: 1e21 },
      { kind: "requires", tool: "a", after: "b" },
    ]);
    const amounts = [10n ** 21n - 2n, new NumberLiteral("1.50"), 0.6, 5e-1].map((cents) =>
      pay({ cents }),
    );
    expect(await inTurn(pay({ cents: 1e21 }), "b", ...amounts)).toEqual([
      "BLOCKED",
      "ok",
      "ok",
      "ok",
      "BLOCKED",
      "ok",
    ]);
  });

  it("refuses an amount that is missing, negative or not a number", async () => {
    const { inTurn, world } = guarded([{ ...budget, max: 10 }]);
    const bad = [
      undefined,
      null,
      -1,
      -1e-300,
      "1",
      Number.NaN,
      Number.POSITIVE_INFINITY,
      [1],
      true,
    ];
    expect(await inTurn(...bad.map(pay))).toEqual(bad.map(() => "BLOCKED"));
    expect(world.started).toEqual([]);
  });

  it("selects tools by effect and tag, and takes a tool that does not say for a writer", async () => {
    const traits = { a: { effect: undefined }, b: { effect: "write" }, c: { tags: ["web"] } };
    const rules = [
      { kind: "maxCalls", effect: "write", max: 1 },
      { kind: "terminal", tag: "web" },
    ];
    expect(await guarded(rules, { traits }).inTurn("a", "b", "d", "c", "d")).toEqual([
      "ok",
      "BLOCKED",
      "ok",
      "ok",
      "BLOCKED",
    ]);
  });

  it("counts a call once under two limits on the same count", async () => {
    const { inTurn } = guarded([3, 2].map((max) => ({ kind: "maxCalls", max, per: "scope" })));
    expect(await inTurn("a", "a", "a")).toEqual(["ok", "ok", "BLOCKED"]);
  });

  it("believes no foreign tool, and follows a list that changes", async () => {
    const rules = [
      { kind: "maxCalls", effect: "write", max: 1 },
      { kind: "maxCalls", tool: "later", max: 0 },
    ];
    expect(await guarded(rules, { options: { foreignTools: true } }).inTurn("a", "b")).toEqual([
      "ok",
      "BLOCKED",
    ]);
  });

  if (!isShared) return;
  const runOptions = { id: "r" };

  it("keeps the counts when rules are reordered or a max changes", async () => {
    const calls = (max, tool) => ({ kind: "maxCalls", tool, max, per: "scope", windowSeconds: 60 });
    await guarded([calls(1, ["a", "b"]), { ...budget, max: 5, per: "scope" }]).inTurn(pay(5));
    const { inTurn } = guarded([{ ...budget, max: 6, per: "scope" }, calls(2, ["b", "a"])]);
    expect(await inTurn(pay(2), pay(1), "b")).toEqual(["BLOCKED", "ok", "BLOCKED"]);
  });

  it.each([
    [{ kind: "exclusive", tools: ["a", "b"] }, "b", "BLOCKED"],
    [{ kind: "terminal", tool: "a" }, "b", "BLOCKED"],
    [{ kind: "requires", tool: "b", after: "a" }, "b", "ok"],
    [{ kind: "requires", tool: "b", after: "a", sameArgument: "path" }, "b", "ok"],
    [{ kind: "noRepeat", max: 2 }, "a", "BLOCKED"],
    [
      {
        kind: "custom",
        tool: "b",
        description: "…",
        check: (_, run) => run.getSuccessCount("a") === 2,
      },
      "b",
      "ok",
    ],
  ])("holds $kind across processes", async (rule, next, outcome) => {
    await guarded([rule], { runOptions }).inTurn("a", "a");
    expect(await guarded([rule], { runOptions }).inTurn(next)).toEqual([outcome]);
  });

  it("lets no two processes pass a custom check on the same view of the run", async () => {
    const check = async (_, context) => context.getCallCount() === 0;
    const scenes = times(3, () =>
      guarded([{ kind: "custom", description: "First.", check }], { runOptions }),
    );
    const results = await outcomes(scenes.map(({ run }) => run.call("a")));
    expect(results.sort()).toEqual(["BLOCKED", "BLOCKED", "ok"]);
  });

  it("shares a scope's slots between processes", async () => {
    const [one, other] = times(2, () => guarded([{ kind: "maxConcurrent", max: 1, per: "scope" }]));
    const first = one.run.call("a", { hold: "a" });
    await settle();
    const second = other.run.call("b");
    await settle();
    expect(other.world.started).toEqual([]);
    one.release("a");
    expect(await outcomes(first, second)).toEqual(["ok", "ok"]);
  });

  it("refuses to validate by hand what only the store knows", () => {
    const validate = () => guarded([]).guard.validateToolCall("a", new ToolExecutionContext());
    expect(validate).toThrow(/cannot wait/);
  });
});

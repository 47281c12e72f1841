import { setTimeout as sleep } from "node:timers/promises";
import { NumberLiteral } from "@toolrail/core";
import { expect, it } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { guarded, onEachStore, outcomes, times } from "../../test/guarded.ts";

const approval = { kind: "approval", tool: "a" };
const runOptions = { id: "r", scope: "shop" };
const NOT_FOUND = { code: "APPROVAL_NOT_FOUND" };

onEachStore(({ isShared }) => {
  /** With a shared store, the person who decides is in another process. */
  function scene(rules = [approval]) {
    const agent = guarded(rules, { effect: "write", runOptions });
    const ask = async (...call) => (await errorFrom(agent.run.call("a", ...call))).approval;
    return { ...agent, ask, desk: isShared ? guarded([]).guard : agent.guard };
  }

  it("stores a request once, and lists it with its parsed arguments", async () => {
    const { ask, desk, world } = scene();
    const pending = await ask({ amount: 5n }, { callId: "c" });
    expect(pending).toMatchObject({
      toolName: "a",
      args: { amount: 5n },
      runId: "r",
      callId: "c",
      scope: "shop",
    });
    expect(await ask({ amount: 5n }, { callId: "c" })).toEqual(pending);
    expect(await desk.pendingApprovals()).toEqual([pending]);
    expect(await desk.pendingApprovals({ scope: "shop" })).toEqual([pending]);
    expect(await desk.pendingApprovals({ scope: "other" })).toEqual([]);
    expect(world.started).toEqual([]);
  });

  it("covers one call of that run with those arguments, once", async () => {
    const { ask, desk, run, toolkit } = scene();
    const { id } = await ask({ amount: 1 });
    await desk.approve(id);
    await desk.approve(id);
    const others = [
      run.call("a", { amount: 2 }),
      toolkit.startRun({ scope: "shop" }).call("a", { amount: 1 }),
    ];
    expect(await outcomes(others)).toEqual(["APPROVAL_REQUIRED", "APPROVAL_REQUIRED"]);
    const racers = times(3, (index) => run.call("a", { amount: 1 }, { callId: `${index}` }));
    expect(await outcomes(racers)).toEqual(["ok", "APPROVAL_REQUIRED", "APPROVAL_REQUIRED"]);
    await expect(desk.approve(id)).rejects.toMatchObject(NOT_FOUND);
  });

  it("counts a resumed call once, and answers its duplicate without asking again", async () => {
    const { desk, run, world } = scene([approval, { kind: "maxCalls", max: 1 }]);
    const call = ["a", {}, { callId: "c" }];
    await desk.approve((await run.requestApproval(...call)).id);
    expect(await run.requestApproval(...call)).toBeUndefined();
    expect(await outcomes(run.call(...call), run.call(...call))).toEqual(["ok", "ok"]);
    expect(await run.requestApproval(...call)).toBeUndefined();
    expect(await outcomes(run.call("a", { path: 1 }))).toEqual(["BLOCKED"]);
    expect([world.started, await desk.pendingApprovals()]).toEqual([["a"], []]);
  });

  it("keeps an approval that another rule held up", async () => {
    const { ask, desk, run, toolkit } = scene([
      { ...approval, per: "scope" },
      { kind: "exclusive", tools: ["a", "b"] },
    ]);
    await desk.approve((await ask()).id);
    expect(await outcomes(run.call("b"))).toEqual(["ok"]);
    expect(await outcomes(run.call("a"), toolkit.startRun({ scope: "shop" }).call("a"))).toEqual([
      "BLOCKED",
      "ok",
    ]);
  });

  it("tells the model of a rejection, and lets the first decision stand", async () => {
    const { ask, desk, run } = scene();
    const { id } = await ask();
    await desk.reject(id, "Too much.");
    await expect(desk.approve(id)).rejects.toMatchObject(NOT_FOUND);
    expect((await run.call("a")).text).toMatch(/^BLOCKED: The call was not approved: Too much./);
    expect((await ask()).id).not.toBe(id);
  });

  it("asks anew about a later call, once the rejected one has been told", async () => {
    const { desk, run } = scene();
    const call = (callId) => run.call("a", {}, { callId });
    await desk.reject((await call("first")).error.approval.id);
    expect(await outcomes(call("first"))).toEqual(["BLOCKED"]);
    expect(await outcomes(call("second"), call("first"))).toEqual(["APPROVAL_REQUIRED", "BLOCKED"]);
  });

  it("lets a request expire", async () => {
    const { ask, desk } = scene([{ ...approval, expiresInSeconds: 0.01 }]);
    const { id } = await ask();
    await sleep(30);
    await expect(desk.approve(id)).rejects.toMatchObject(NOT_FOUND);
    expect(await desk.pendingApprovals()).toEqual([]);
  });
});

it.each([
  [
    { argument: "amount", above: 100 },
    [100, -5],
    [100.01, 101n, new NumberLiteral("100.000000000000000001"), "5", undefined],
  ],
  [{ argument: "amount", below: 0, equals: 7 }, [0, 8], [-1, 7n]],
  [{ argument: "amount.to", equals: ["prod", true] }, [{ to: "test" }, 1], [{ to: "prod" }]],
  [{ argument: "amount", equals: true }, [false, null, undefined], [true, "true", 1]],
  [({ args }) => args.amount > 1, [1], [2]],
  [async ({ args }) => args.amount.isLarge, [{ isLarge: false }], [{}, undefined]],
])("asks only when %o, or when that cannot be told", async (when, spared, asked) => {
  const { inTurn } = guarded([{ ...approval, when }]);
  const calls = [...spared, ...asked].map((amount) => ["a", { amount }]);
  expect(await inTurn(...calls)).toEqual([
    ...spared.map(() => "ok"),
    ...asked.map(() => "APPROVAL_REQUIRED"),
  ]);
});

import { describe, expect, it, vi } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { guarded, onEachStore, outcomes, settle, times } from "../../test/guarded.ts";

const slowly = (verdict) => settle().then(() => verdict);

onEachStore(() => {
  describe.each([
    ["approval", (decide) => ({ kind: "approval", tool: "a", approve: decide })],
    ["custom", (decide) => ({ kind: "custom", tool: "a", description: "Be good.", check: decide })],
  ])("%s", (_, ruleWith) => {
    it("sees the call, the run's deps and its context", async () => {
      const seen = [];
      const { inTurn } = guarded([
        ruleWith(({ toolName, args, deps }, context) => {
          seen.push([toolName, args, deps, context.getCallCount()]);
          return true;
        }),
      ]);
      expect(await inTurn("b", ["a", { path: "x" }])).toEqual(["ok", "ok"]);
      expect(seen).toEqual([["a", { path: "x" }, { user: "ada" }, 1]]);
    });

    it.each([
      ["false", () => false],
      ["nothing", () => {}],
      ["null", () => null],
      ["something truthy", () => ({ approved: false })],
      ["a late no", () => slowly(false)],
      ["an exception", () => JSON.parse("{")],
      ["a rejection", () => Promise.reject(new Error("Down."))],
    ])("refuses on %s, and uses nothing up", async (_, decide) => {
      const { inTurn, world } = guarded([ruleWith(decide), { kind: "maxCalls", max: 1 }]);
      expect(await inTurn("a", "b")).toEqual(["BLOCKED", "ok"]);
      expect(world.started).toEqual(["b"]);
    });

    it("passes a reason on to the model", async () => {
      const { run } = guarded([{ ...ruleWith(() => slowly("Not today.")), suggestion: "Wait." }]);
      expect(await errorFrom(run.call("a"))).toMatchObject({
        message: "BLOCKED: Not today.",
        suggestion: "Wait.",
      });
    });

    it("opens no race past a limit, and is not asked in vain", async () => {
      const decide = vi.fn(() => slowly(true));
      const { run, world } = guarded([ruleWith(decide), { kind: "maxCalls", max: 6 }]);
      const results = await outcomes(times(8, () => run.call("a")));
      expect(results).toEqual([...times(6, () => "ok"), "BLOCKED", "BLOCKED"]);
      expect(world.started).toHaveLength(6);
      expect(decide).toHaveBeenCalledTimes(6);
    });

    it("is told of a cancellation, which frees the calls behind it", async () => {
      const signals = [];
      const { run, world } = guarded([
        ruleWith(({ signal }) => signals.push(signal) > 1 || new Promise(() => {})),
      ]);
      const caller = new AbortController();
      const calls = [run.call("a", {}, caller), run.call("a")];
      await settle();
      caller.abort();
      expect(await outcomes(calls)).toEqual(["CANCELLED", "ok"]);
      expect(signals[0].aborted).toBe(true);
      expect(world.started).toHaveLength(1);
    });
  });

  it("runs other calls during an approval, and then checks the rules again", async () => {
    const { run, world } = guarded([
      { kind: "approval", tool: "a", approve: async () => (await run.call("b")).ok },
      { kind: "exclusive", tools: ["a", "b"] },
    ]);
    expect(await outcomes(run.call("a"))).toEqual(["BLOCKED"]);
    expect(world.started).toEqual(["b"]);
  });

  it("starts nothing between a custom check's look at the run and its verdict", async () => {
    const check = (_, context) => slowly(context.getCallCount() === 0);
    const { run, world } = guarded([{ kind: "custom", tool: "a", description: "First.", check }]);
    expect(await outcomes(run.call("a"), run.call("b"), run.call("a"))).toEqual([
      "ok",
      "ok",
      "BLOCKED",
    ]);
    expect(world.started).toEqual(["a", "b"]);
  });

  it("applies a custom check both before an approval and after it", async () => {
    const approve = vi.fn(async () => (await run.call("b")).ok);
    const check = (_, context) => context.getCallCount("b") === 0;
    const { run, inTurn } = guarded([
      { kind: "approval", tool: "a", approve },
      { kind: "custom", tool: "a", description: "Before b.", check },
    ]);
    expect(await inTurn("a", "a")).toEqual(["BLOCKED", "BLOCKED"]);
    expect(approve).toHaveBeenCalledTimes(1);
  });

  it("gives a function a call that can be spread", async () => {
    let copy: unknown;
    const approve = (call) => {
      copy = { ...call };
      return true;
    };
    await guarded([{ kind: "approval", approve }]).inTurn("a");
    const signal = expect.any(AbortSignal);
    expect(copy).toEqual({
      toolName: "a",
      args: {},
      deps: { user: "ada" },
      signal,
      scope: undefined,
      runId: expect.any(String),
      callId: expect.any(String),
    });
  });
});

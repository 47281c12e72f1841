import { expect, it } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { guarded, onEachStore, outcomes, times } from "../../test/guarded.ts";

onEachStore(() => {
  it("starts exactly the first 6 of 8 parallel calls, and answers all 8", async () => {
    const { run, world } = guarded([{ kind: "maxCalls", tool: "a", max: 6 }]);
    const results = await outcomes(times(8, () => run.call("a")));
    expect(results).toEqual([...times(6, () => "ok"), "BLOCKED", "BLOCKED"]);
    expect(world.started).toHaveLength(6);
  });

  it("limits one tool, several together, or all", async () => {
    const { inTurn } = guarded([
      { kind: "maxCalls", tool: "a", max: 1 },
      { kind: "maxCalls", tool: ["b", "c"], max: 2 },
      { kind: "maxCalls", max: 4 },
    ]);
    expect(await inTurn("a", "a")).toEqual(["ok", "BLOCKED"]);
    expect(await inTurn("b", "c", "b")).toEqual(["ok", "ok", "BLOCKED"]);
    expect(await inTurn("d", "d")).toEqual(["ok", "BLOCKED"]);
  });

  it("allows a single-use tool again in the next run", async () => {
    const { toolkit, inTurn } = guarded([{ kind: "maxCalls", tool: "a", max: 1 }]);
    expect(await inTurn("a", "a")).toEqual(["ok", "BLOCKED"]);
    expect(await outcomes(toolkit.startRun().call("a"))).toEqual(["ok"]);
  });

  it("counts a failure, but not a call with invalid arguments", async () => {
    const { inTurn } = guarded([{ kind: "maxCalls", max: 1 }]);
    expect(await inTurn(["a", { hold: 1 }], ["a", { fail: true }], "a")).toEqual([
      "INVALID_ARGUMENTS",
      "TOOL_FAILED",
      "BLOCKED",
    ]);
  });

  it("counts a call that the cache answers", async () => {
    const cache = { middleware: () => () => ({ value: "cached" }) };
    const { inTurn, world } = guarded([{ kind: "maxCalls", max: 1 }], { cache });
    expect(await inTurn("a", "a")).toEqual(["ok", "BLOCKED"]);
    expect(world.started).toEqual([]);
  });

  it("tells the model why, with the rule's own suggestion", async () => {
    const { run } = guarded([{ kind: "maxCalls", tool: "a", max: 1, suggestion: "Narrate." }]);
    await run.call("a");
    expect((await run.call("a")).text).toBe(
      "BLOCKED: This run allows 1 call of a, and none is left.\nNarrate.",
    );
    expect(await errorFrom(run.call("a"))).toMatchObject({ code: "BLOCKED", toolName: "a" });
  });
});

import { expect, it } from "vitest";
import { guarded, onEachStore, outcomes, times } from "../../test/guarded.ts";

const rules = [{ kind: "noRepeat" }];
const allOk = (count) => times(count, () => "ok");

onEachStore(() => {
  it("blocks a call that has given the same result three times, until something else is tried", async () => {
    const { inTurn } = guarded(rules);
    expect(await inTurn("a", "a", "a", "a", "a")).toEqual([...allOk(3), "BLOCKED", "BLOCKED"]);
    expect(await inTurn(["a", { path: "other" }], "a", "a", "a")).toEqual(allOk(4));
  });

  it("counts the same failure as the same result", async () => {
    const { inTurn } = guarded([{ kind: "noRepeat", max: 2 }]);
    expect(await inTurn(...times(3, () => ["a", { fail: true }]))).toEqual([
      "TOOL_FAILED",
      "TOOL_FAILED",
      "BLOCKED",
    ]);
  });

  it.each([2, 3, 5])("blocks every call of a cycle of %i", async (length) => {
    const { inTurn } = guarded(rules);
    const round = times(length, (path) => ["a", { path }]);
    expect(await inTurn(...round, ...round, ...round)).toEqual(allOk(3 * length));
    expect(await inTurn(...round)).toEqual(times(length, () => "BLOCKED"));
    expect(await inTurn("b")).toEqual(["ok"]);
  });

  it("sees a cycle whose calls come in another order each round", async () => {
    const { inTurn } = guarded(rules);
    expect(await inTurn("a", "b", "b", "a", "a", "b", "b")).toEqual([...allOk(6), "BLOCKED"]);
  });

  it("never blocks calls whose results change", async () => {
    const { inTurn, world } = guarded(rules);
    let progress = 0;
    world.answer = (name) => (name === "a" ? progress++ : "same");
    expect(await inTurn(...times(10, () => "a"))).toEqual(allOk(10));
    expect(await inTurn(...times(20, (index) => (index % 2 ? "a" : "b")))).toEqual(allOk(20));
  });

  it("never blocks a check that is repeated between different edits", async () => {
    const { inTurn } = guarded([{ kind: "noRepeat", tool: "b", max: 2 }]);
    const calls = times(20, (path) => (path % 2 ? "b" : ["a", { path }]));
    expect(await inTurn(...calls)).toEqual(allOk(20));
  });

  it("takes results that cannot be compared for progress", async () => {
    const { inTurn, world } = guarded(rules);
    world.answer = () => new (class Opaque {})();
    expect(await inTurn(...times(6, () => "a"))).toEqual(allOk(6));
  });

  it("sees a change in a result object that the tool reuses", async () => {
    const { inTurn, world } = guarded(rules);
    const job = { done: 0 };
    world.answer = () => Object.assign(job, { done: job.done + 1 });
    expect(await inTurn(...times(6, () => "a"))).toEqual(allOk(6));
  });

  it("cannot be raced by identical parallel calls, and lets them all through while they differ", async () => {
    const { run, world } = guarded(rules);
    expect(await outcomes(times(5, () => run.call("a")))).toEqual([
      ...allOk(3),
      "BLOCKED",
      "BLOCKED",
    ]);
    world.answer = () => world.started.length;
    expect(await outcomes(times(8, () => run.call("b")))).toEqual(allOk(8));
  });

  it("allows the call again in a batch that starts with something new", async () => {
    const { run, inTurn } = guarded(rules);
    await inTurn("a", "a", "a");
    expect(await outcomes(run.call("b"), run.call("a"))).toEqual(["ok", "ok"]);
  });

  it("limits only the tools it names, and records once under two rules", async () => {
    const { inTurn } = guarded([
      { kind: "noRepeat", tool: "a", max: 2 },
      { kind: "noRepeat", tool: "b", max: 4 },
    ]);
    expect(await inTurn(...times(6, () => "c"))).toEqual(allOk(6));
    expect(await inTurn(...times(5, () => "b"))).toEqual([...allOk(4), "BLOCKED"]);
  });
});

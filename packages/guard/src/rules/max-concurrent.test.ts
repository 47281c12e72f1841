import { expect, it } from "vitest";
import { guarded, onEachStore, outcomes, settle, times } from "../../test/guarded.ts";

onEachStore(() => {
  it("runs every call, but only so many at a time, failures included", async () => {
    const { run, world } = guarded([{ kind: "maxConcurrent", max: 3 }]);
    const results = await outcomes(times(1000, (index) => run.call("a", { fail: index < 10 })));
    expect(results.filter((result) => result === "ok")).toHaveLength(990);
    expect(world.mostRunning).toBe(3);
  });

  it("serves calls in order, and checks limits again after the wait", async () => {
    const { run } = guarded([
      { kind: "maxConcurrent", max: 1 },
      { kind: "maxCalls", max: 3 },
    ]);
    expect(await outcomes(times(4, () => run.call("a")))).toEqual(["ok", "ok", "ok", "BLOCKED"]);
  });

  it("does not let one tool's queue take the slots of others", async () => {
    const { run } = guarded([
      { kind: "maxConcurrent", max: 2 },
      { kind: "maxConcurrent", tool: "a", max: 1 },
    ]);
    times(3, () => run.call("a", { hold: "forever" }));
    expect(await outcomes(run.call("b"))).toEqual(["ok"]);
  });

  it("gives each run its own slots", async () => {
    const { run, toolkit } = guarded([{ kind: "maxConcurrent", max: 1 }]);
    void run.call("a", { hold: "forever" });
    expect(await outcomes(toolkit.startRun().call("a"))).toEqual(["ok"]);
  });

  it("passes over a call that was cancelled in the queue", async () => {
    const { run, world, release } = guarded([{ kind: "maxConcurrent", max: 1 }]);
    const caller = new AbortController();
    const calls = [run.call("a", { hold: "a" }), run.call("b", {}, caller), run.call("c")];
    caller.abort();
    await settle();
    expect(world.started).toEqual(["a"]);
    release("a");
    expect(await outcomes(calls)).toEqual(["ok", "CANCELLED", "ok"]);
    expect(world.started).toEqual(["a", "c"]);
  });

  it("keeps the slot of a cancelled tool until it has really stopped", async () => {
    const { run, world, release } = guarded([{ kind: "maxConcurrent", max: 1 }]);
    const caller = new AbortController();
    const first = run.call("a", { hold: "a" }, caller);
    await settle();
    caller.abort();
    await first;
    const next = run.call("b");
    await settle();
    expect(world.started).toEqual(["a"]);
    release("a");
    expect(await outcomes(next)).toEqual(["ok"]);
  });
});

import { expect, it } from "vitest";
import { guarded, onEachStore, outcomes, settle } from "../../test/guarded.ts";

const bAfterA = { kind: "requires", tool: "b", after: "a" };
const samePath = { ...bAfterA, sameArgument: "path" };

onEachStore(() => {
  it("allows a tool only after its prerequisite has succeeded", async () => {
    const { inTurn } = guarded([bAfterA]);
    expect(await inTurn("b", ["a", { fail: true }], "b")).toEqual([
      "BLOCKED",
      "TOOL_FAILED",
      "BLOCKED",
    ]);
    expect(await inTurn("a", "b", "b")).toEqual(["ok", "ok", "ok"]);
  });

  it("can ask for the same argument, compared by content and type", async () => {
    const { inTurn } = guarded([samePath]);
    await inTurn(
      ["a", { path: "1" }],
      ["a", { path: { x: 1, y: 2 } }],
      ["a", { path: 2, fail: true }],
    );
    const tries = ["1", { y: 2, x: 1 }, 1, 2].map((path) => ["b", { path }]);
    expect(await inTurn(...tries)).toEqual(["ok", "ok", "BLOCKED", "BLOCKED"]);
  });

  it("never takes arguments that cannot be compared for the same", async () => {
    const { inTurn } = guarded([samePath]);
    expect(await inTurn(["a", { path: () => 1 }], ["b", { path: () => 2 }])).toEqual([
      "ok",
      "BLOCKED",
    ]);
  });

  it.each([
    ["before", ["a", "b"]],
    ["after", ["b", "a"]],
  ])("waits for a prerequisite issued just %s it", async (_, order) => {
    const { run, world, release } = guarded([bAfterA]);
    const calls = order.map((name) => run.call(name, name === "a" ? { hold: "a" } : {}));
    await settle();
    expect(world.started).toEqual(["a"]);
    release("a");
    expect(await outcomes(calls)).toEqual(["ok", "ok"]);
  });

  it("is refused when the prerequisite it waited for fails", async () => {
    const { run } = guarded([bAfterA]);
    expect(await outcomes(run.call("a", { fail: true }), run.call("b"))).toEqual([
      "TOOL_FAILED",
      "BLOCKED",
    ]);
  });

  it("waits for a running prerequisite even though an earlier one succeeded", async () => {
    const { run, world, release } = guarded([bAfterA]);
    await run.call("a");
    const calls = [run.call("a", { hold: "a" }), run.call("b")];
    await settle();
    expect(world.started).toEqual(["a", "a"]);
    release("a");
    expect(await outcomes(calls)).toEqual(["ok", "ok"]);
  });

  it("does not wait for a prerequisite with another argument", async () => {
    const { run } = guarded([samePath]);
    void run.call("a", { path: "x", hold: "forever" });
    expect(await outcomes(run.call("b", { path: "y" }))).toEqual(["BLOCKED"]);
  });

  it("sorts a reversed chain out with only one slot", async () => {
    const { run, world } = guarded([
      { kind: "maxConcurrent", max: 1 },
      bAfterA,
      { kind: "requires", tool: "c", after: "b" },
    ]);
    expect(await outcomes(run.call("c"), run.call("b"), run.call("a"))).toEqual(["ok", "ok", "ok"]);
    expect(world.started).toEqual(["a", "b", "c"]);
  });

  it("uses nothing up when it is cancelled while waiting", async () => {
    const { run, release, world } = guarded([bAfterA, { kind: "maxCalls", tool: "b", max: 1 }]);
    const first = run.call("a", { hold: "a" });
    expect(await outcomes(run.call("b", {}, { timeoutMs: 1 }))).toEqual(["TIMEOUT"]);
    release("a");
    await first;
    await settle();
    expect(await outcomes(run.call("b"))).toEqual(["ok"]);
    expect(world.started).toEqual(["a", "b"]);
  });
});

import { beforeEach, describe, expect, it, vi } from "vitest";
import { guarded, outcomes } from "../../test/guarded.ts";
import { ToolExecutionContext } from "../index.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  return () => vi.useRealTimers();
});

/** A run in which `a` has been reported as timed out, and goes on until it is released. */
async function afterTimeout(rule, effect, args = {}) {
  const scene = guarded([rule], { effect });
  const call = scene.run.call("a", { path: 1, hold: "a", ...args }, { timeoutMs: 10 });
  await vi.advanceTimersByTimeAsync(5010);
  expect(await outcomes(call)).toEqual(["TIMEOUT"]);
  const finish = () => {
    scene.release("a");
    return vi.advanceTimersByTimeAsync(1);
  };
  return { ...scene, finish };
}

describe.each(["read", "write"])("a tool that would %s", (effect) => {
  it.each([undefined, "path"])("is no prerequisite once it has timed out (%s)", async (same) => {
    const rule = { kind: "requires", tool: "b", after: "a", sameArgument: same };
    const { run, inTurn, finish } = await afterTimeout(rule, effect);
    expect(await inTurn(["b", { path: 1 }])).toEqual(["BLOCKED"]);
    await finish();
    expect(await inTurn(["b", { path: 1 }])).toEqual(["BLOCKED"]);
    expect(ToolExecutionContext.of(run).getSuccessCount("a")).toBe(0);
    expect(await inTurn(["a", { path: 1 }], ["b", { path: 1 }])).toEqual(["ok", "ok"]);
  });

  it("does not let a waiting call through by being cancelled", async () => {
    const { run } = guarded([{ kind: "requires", tool: "b", after: "a" }], { effect });
    const caller = new AbortController();
    const calls = [run.call("a", { hold: "a" }, caller), run.call("b")];
    await vi.advanceTimersByTimeAsync(1);
    caller.abort();
    await vi.advanceTimersByTimeAsync(5000);
    expect(await outcomes(calls)).toEqual(["CANCELLED", "BLOCKED"]);
  });

  it("can be tried again while it hangs, until noRepeat has seen enough timeouts", async () => {
    const { run, world } = await afterTimeout({ kind: "noRepeat", max: 2 }, effect);
    const retries = [];
    for (let retry = 0; retry < 2; retry++) {
      retries.push(run.call("a", { path: 1, hold: "a" }, { timeoutMs: 10 }));
      await vi.advanceTimersByTimeAsync(5010);
    }
    expect(await outcomes(retries)).toEqual(["TIMEOUT", "BLOCKED"]);
    expect(world.started).toEqual(["a", "a"]);
  });
});

it("counts a prerequisite that was reported as done, though late", async () => {
  const rule = { kind: "requires", tool: "b", after: "a" };
  const { run, release } = guarded([rule], { effect: "write" });
  const calls = [run.call("a", { hold: "a" }, { timeoutMs: 10 }), run.call("b")];
  await vi.advanceTimersByTimeAsync(1000);
  release("a");
  expect(await outcomes(calls)).toEqual(["ok", "ok"]);
});

it.each([
  ["read", false, ["ok", "ok"]],
  ["write", false, ["BLOCKED", "BLOCKED"]],
  ["write", true, ["BLOCKED", "ok"]],
])(
  "opens the run after a terminal %s only if it has no effect (fails: %s)",
  async (effect, fail, expected) => {
    const { inTurn, finish } = await afterTimeout({ kind: "terminal", tool: "a" }, effect, {
      fail,
    });
    const before = await inTurn("b");
    await finish();
    expect([...before, ...(await inTurn("b"))]).toEqual(expected);
  },
);

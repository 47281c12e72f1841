import { withText } from "@toolrail/core";
import { expect, it, vi } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { guarded, onEachStore, outcomes, settle, times } from "../../test/guarded.ts";

const id = { callId: "call" };
const writers = (rules = [], options = {}) =>
  guarded(rules, { effect: "write", runOptions: { id: "r" }, ...options });

/** A run whose call of `a` was cancelled in mid-work, so that nobody knows what it did. */
async function afterCutOff(traits) {
  let runs = 0;
  const caller = new AbortController();
  const execute = (_, { signal }) => {
    if (runs++ > 0) return "again";
    caller.abort();
    signal.throwIfAborted();
  };
  const { run } = writers([{ kind: "maxCalls", max: 1 }], {
    traits: { a: { execute, ...traits } },
  });
  expect(await outcomes(run.call("a", {}, { ...id, signal: caller.signal }))).toEqual([
    "CANCELLED",
  ]);
  return { retry: () => run.call("a", {}, id), runs: () => runs };
}

onEachStore(({ isShared }) => {
  it("runs duplicates once, gives all the first result, and counts one call", async () => {
    const { run, toolkit, world } = writers([{ kind: "maxCalls", max: 1 }]);
    world.answer = () => world.started.length;
    const results = await Promise.all(times(5, () => run.call("a", {}, id)));
    results.push(await toolkit.startRun({ id: "r" }).call("a", {}, id));
    expect(results.map(({ value }) => value)).toEqual(times(6, () => 1));
  });

  it("loses no call that differs in id, arguments, tool, run or scope, and no read", async () => {
    const { run, toolkit, world } = writers([], { traits: { d: { effect: "read" } } });
    const elsewhere = [{ id: "other" }, { id: "r", scope: "x" }].map((each) =>
      toolkit.startRun(each),
    );
    await Promise.all([
      ...[run, ...elsewhere].map((each) => each.call("a", {}, id)),
      run.call("a", {}, { callId: "other" }),
      run.call("a", { path: 1 }, id),
      ...["b", "d", "d"].map((name) => run.call(name, {}, id)),
      ...times(2, () => run.call("a")),
    ]);
    expect(world.started).toHaveLength(10);
  });

  it("gives a duplicate the first failure", async () => {
    const { run, world } = writers();
    const [first, second] = await Promise.all(times(2, () => run.call("a", { fail: true }, id)));
    expect([second.text, world.started]).toEqual([first.text, ["a"]]);
  });

  it("keeps a result exactly, with its text and notices", async () => {
    const value = {
      big: 2n ** 70n,
      bytes: Buffer.from("ab"),
      map: new Map([[1, new Date(5)]]),
      nan: Number.NaN,
      half: "\ud800",
      none: undefined,
    };
    const execute = vi.fn((_, { notice }) => {
      notice("Mind this.");
      return withText(value, "Done.");
    });
    const { run } = writers([], { traits: { a: { execute } } });
    await run.call("a", {}, id);
    const again = await run.call("a", {}, id);
    expect(again.value).toStrictEqual(value);
    expect([again.text, execute.mock.calls.length]).toEqual(["Done.\n[Mind this.]", 1]);
  });

  it.each([
    ["an instance", () => new (class Receipt {})()],
    ["a function", () => ({ cancel() {} })],
    ["a huge text", () => "x".repeat(3_000_000)],
  ])("says that it could not keep %s, and still runs the call once", async (_, answer) => {
    const logger = vi.fn();
    const { run, world } = writers([], { logger });
    world.answer = answer;
    expect(await outcomes(times(2, () => run.call("a", {}, id)))).toEqual([
      "ok",
      "RESULT_NOT_KEPT",
    ]);
    expect(world.started).toEqual(["a"]);
    expect(logger).toHaveBeenCalledWith(expect.objectContaining({ type: "warning" }));
  });

  it("leaves no record of a call that was refused, or paused by LangGraph", async () => {
    const { run, world } = writers([
      { kind: "requires", tool: "a", after: "b" },
      { kind: "maxCalls", tool: "a", max: 1, windowSeconds: 60 },
    ]);
    expect(await outcomes(run.call("a", {}, id))).toEqual(["BLOCKED"]);
    await run.call("b");
    world.answer = () => Promise.reject(Object.assign(new Error(), { name: "GraphInterrupt" }));
    await run.call("a", {}, id);
    world.answer = () => "done";
    expect((await run.call("a", {}, id)).value).toBe("done");
  });

  it.each([
    ["has no reconcile", {}],
    ["has a reconcile that fails", { reconcile: () => Promise.reject(new Error("Down.")) }],
    ["has a reconcile that forgets to answer", { reconcile() {} }],
  ])("does not guess what a cut-off tool did that %s", async (_, traits) => {
    const { retry, runs } = await afterCutOff(traits);
    expect((await errorFrom(retry())).code).toBe("OUTCOME_UNKNOWN");
    expect((await errorFrom(retry())).code).toBe("OUTCOME_UNKNOWN");
    expect(runs()).toBe(1);
  });

  it.each([
    ["is idempotent", { idempotent: true }, "again", 2],
    ["finds nothing done", { reconcile: () => ({ done: false }) }, "again", 2],
    ["finds it done", { reconcile: () => ({ done: true, value: "found" }) }, "found", 1],
  ])("finishes a cut-off call, uncounted, whose tool %s", async (_, traits, value, count) => {
    const { retry, runs } = await afterCutOff(traits);
    expect((await Promise.all([retry(), retry()])).map((each) => each.value)).toEqual([
      value,
      value,
    ]);
    expect(runs()).toBe(count);
  });

  if (!isShared) return;

  it("makes a duplicate in another process wait for the first result", async () => {
    const [one, other] = times(2, () => writers());
    const first = one.run.call("a", { hold: "a" }, id);
    await settle();
    const second = other.run.call("a", { hold: "a" }, id);
    await settle();
    one.release("a");
    expect([await outcomes(first, second), other.world.started]).toEqual([["ok", "ok"], []]);
  });
});

it("forgets a run's oldest results to bound its memory, and still does not repeat them", async () => {
  const { run, world } = writers();
  world.answer = () => "x".repeat(1_000_000);
  const call = (index) => run.call("a", {}, { callId: `${index}` });
  for (let index = 0; index < 10; index++) await call(index);
  expect(await outcomes(call(0), call(9))).toEqual(["RESULT_NOT_KEPT", "ok"]);
  expect(world.started).toHaveLength(10);
});

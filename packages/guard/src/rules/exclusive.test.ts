import { expect, it } from "vitest";
import { guarded, onEachStore, outcomes } from "../../test/guarded.ts";

const rules = [{ kind: "exclusive", tools: ["a", "b"] }];

onEachStore(() => {
  it("allows either tool, as often as wanted, but not both", async () => {
    expect(await guarded(rules).inTurn("a", "b", "a", "c")).toEqual(["ok", "BLOCKED", "ok", "ok"]);
    expect(await guarded(rules).inTurn("b", "a")).toEqual(["ok", "BLOCKED"]);
  });

  it("lets only the first of a parallel pair start", async () => {
    const { run, world } = guarded(rules);
    expect(await outcomes(run.call("b"), run.call("a"))).toEqual(["ok", "BLOCKED"]);
    expect(world.started).toEqual(["b"]);
  });

  it("holds after a failure, which may have done part of its work", async () => {
    expect(await guarded(rules).inTurn(["a", { fail: true }], "b")).toEqual([
      "TOOL_FAILED",
      "BLOCKED",
    ]);
  });
});

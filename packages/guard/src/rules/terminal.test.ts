import { expect, it } from "vitest";
import { guarded, onEachStore, outcomes } from "../../test/guarded.ts";

const endsWithD = { kind: "terminal", tool: "d" };

onEachStore(() => {
  it("allows nothing after it, not even itself", async () => {
    const { inTurn } = guarded([endsWithD]);
    expect(await inTurn("a", "d", "a", "d")).toEqual(["ok", "ok", "BLOCKED", "BLOCKED"]);
  });

  it("closes the run as soon as it starts", async () => {
    const { run } = guarded([endsWithD]);
    const batch = ["a", "d", "b", "d"].map((name) => run.call(name));
    expect(await outcomes(batch)).toEqual(["ok", "ok", "BLOCKED", "BLOCKED"]);
  });

  it("leaves the run open when it fails", async () => {
    const { inTurn } = guarded([endsWithD]);
    expect(await inTurn(["d", { fail: true }], "a", "d")).toEqual(["TOOL_FAILED", "ok", "ok"]);
  });

  it("does not shut out earlier calls that are waiting their turn", async () => {
    const { run, world } = guarded([endsWithD, { kind: "maxConcurrent", tool: "a", max: 1 }]);
    expect(await outcomes(run.call("a"), run.call("a"), run.call("d"))).toEqual(["ok", "ok", "ok"]);
    expect(world.started).toEqual(["a", "a", "d"]);
  });
});

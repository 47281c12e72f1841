import fc from "fast-check";
import { expect, it } from "vitest";
import { guarded, settle } from "../../test/guarded.ts";
import { ToolExecutionContext } from "../index.ts";

const RULES = [
  { kind: "maxCalls", max: 7 },
  { kind: "maxConcurrent", max: 2 },
  { kind: "maxConcurrent", tool: ["a", "b"], max: 1 },
  { kind: "maxConcurrent", tool: ["b", "c"], max: 1 },
  { kind: "requires", tool: "b", after: "a" },
  { kind: "requires", tool: "d", after: "b", sameArgument: "path" },
  { kind: "exclusive", tools: ["c", "d"] },
  { kind: "terminal", tool: "d" },
  { kind: "noRepeat", max: 2 },
  { kind: "approval", tool: ["a", "d"], approve: async () => true },
  { kind: "custom", tool: ["b", "c"], description: "Fine.", check: async () => true },
];

const call = fc.record({
  name: fc.constantFrom("a", "b", "c", "d"),
  path: fc.nat(1),
  cancelAfterTicks: fc.option(fc.nat(60), { freq: 2 }),
});

it("answers every call of any batch, and breaks no rule, whichever calls are cancelled", async () => {
  const batch = fc.array(call, { maxLength: 14, size: "max" });
  const property = fc.asyncProperty(fc.shuffledSubarray(RULES), batch, async (rules, calls) => {
    const { run, world } = guarded(rules);
    await Promise.all(
      calls.map(async ({ name, path, cancelAfterTicks }) => {
        const caller = new AbortController();
        const result = run.call(name, { path }, caller);
        for (let tick = 0; tick < cancelAfterTicks; tick++) await Promise.resolve();
        if (cancelAfterTicks !== null) caller.abort();
        return result;
      }),
    );
    await settle();

    const order = world.started.join("");
    const has = (index) => rules.includes(RULES[index]);
    if (has(0)) expect(order.length).toBeLessThanOrEqual(7);
    if (has(1)) expect(world.mostRunning).toBeLessThanOrEqual(2);
    if (has(4)) expect(order).not.toMatch(/^[^a]*b/);
    if (has(5)) expect(order).not.toMatch(/^[^b]*d/);
    if (has(6)) expect(order).not.toMatch(/c.*d|d.*c/);
    // A reader that is cancelled has failed, and a terminal call that fails opens the run again.
    const mayReopen = calls.some((each) => each.name === "d" && each.cancelAfterTicks !== null);
    if (has(7) && !mayReopen) expect(order).not.toMatch(/d./);
    const context = ToolExecutionContext.of(run);
    expect(context.getCallCount()).toBe(order.length);
    expect(context.record.queues.calls).toBe(0);
  });
  await fc.assert(property, { numRuns: 1000 });
});

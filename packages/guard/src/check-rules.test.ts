import { expect, it } from "vitest";
import { guarded } from "../test/guarded.ts";

const needs = (tool, after) => ({ kind: "requires", tool, after });

it.each([
  ["an unknown kind", [{ kind: "maxCall", max: 1 }], /rules\[0\]\.kind/],
  ["a misspelt field", [{ kind: "maxCalls", tools: "a", max: 1 }], /"tools"/],
  ["a negative limit", [{ kind: "maxCalls", max: -1 }], /rules\[0\]\.max/],
  ["no slots", [{ kind: "maxConcurrent", max: 0 }], /rules\[0\]\.max/],
  ["a tool that excludes itself", [{ kind: "exclusive", tools: ["a", "a"] }], /two different/],
  ["an approval without a function", [{ kind: "approval", approve: true }], /a function/],
  ["an unknown tool", [{ kind: "maxCalls", tool: "e", max: 1 }], /names "e"/],
  ["an unknown prerequisite", [needs("a", "e")], /names "e"/],
  ["an unknown argument", [{ ...needs("b", "a"), sameArgument: "file" }], /"file", which a does/],
  ["an unknown tag", [{ kind: "maxCalls", tag: "web", max: 1 }], /tag "web"/],
  ["a budget of no argument", [{ kind: "budget", argument: "cost", max: 1 }], /"cost", which a/],
  ["a test of nothing", [{ kind: "approval", when: { argument: "path" } }], /rules\[0\]\.when/],
  ["a last call of no tool", [{ kind: "terminal" }], /`tool`, `effect` or `tag`/],
  [
    "a cycle by effect",
    [{ kind: "requires", effect: "read", after: "a" }, needs("a", "b")],
    /ever call/,
  ],
  ["a tool that requires itself", [needs("a", "a")], /ever call a/],
  ["a cycle", [needs("a", "b"), needs("b", "c"), needs("c", "a")], /ever call a/],
  ["a terminal prerequisite", [needs("b", "a"), { kind: "terminal", tool: "a" }], /ever call b/],
  [
    "a forbidden prerequisite",
    [needs("b", "a"), { kind: "maxCalls", tool: "a", max: 0 }],
    /ever call b/,
  ],
  [
    "an excluded prerequisite",
    [needs("c", "b"), needs("b", "a"), { kind: "exclusive", tools: ["a", "c"] }],
    /ever call c/,
  ],
  [
    "a chain longer than the limit",
    [needs("c", "b"), needs("b", "a"), { kind: "maxCalls", max: 2 }],
    /ever call c/,
  ],
])("fails at start-up on %s", (_, rules, message) => {
  expect(() => guarded(rules)).toThrow(
    expect.objectContaining({ code: "INVALID_CONFIG", message: expect.stringMatching(message) }),
  );
});

it("accepts rules that can only just be met", async () => {
  const { inTurn } = guarded([
    needs(["b", "c"], "a"),
    needs("d", "b"),
    needs("d", "c"),
    { kind: "terminal", tool: "d" },
    { kind: "maxCalls", max: 4 },
  ]);
  expect(await inTurn("a", "b", "c", "d")).toEqual(["ok", "ok", "ok", "ok"]);
});

import { expect, it, vi } from "vitest";
import * as z from "zod";
import { dataRuleSchema, ToolExecutionContext, ToolExecutionGuard } from "./index.ts";

const DATA_RULES = [
  { kind: "maxCalls", tool: "next_turn", max: 1, suggestion: "Narrate the turn." },
  { kind: "maxCalls", max: 50 },
  { kind: "exclusive", tools: ["accept", "reject"] },
  { kind: "requires", tool: ["write", "edit"], after: "read", sameArgument: "path" },
  { kind: "terminal", tool: "finish" },
  { kind: "noRepeat" },
  { kind: "maxConcurrent", tool: "fetch", max: 2 },
];
const guard = new ToolExecutionGuard({ rules: DATA_RULES });

it("validates without counting, and records in the context that it is given", () => {
  const context = new ToolExecutionContext();
  expect(guard.validateToolCall("next_turn", context)).toBeNull();
  expect(guard.validateToolCall("next_turn", context)).toBeNull();
  guard.recordToolCall("next_turn", context);
  expect(guard.validateToolCall("next_turn", context)).toEqual({
    error: "BLOCKED: This run allows 1 call of next_turn, and none is left.",
    toolName: "next_turn",
    suggestion: "Narrate the turn.",
  });
  expect(guard.validateToolCall("next_turn", new ToolExecutionContext())).toBeNull();
});

it("applies arguments and outcomes that are recorded by hand", () => {
  const context = new ToolExecutionContext();
  const allows = (name, args) => guard.validateToolCall(name, context, args) === null;
  guard.recordToolCall("read", context, { args: { path: "a" } });
  guard.recordToolCall("read", context, { args: { path: "b" }, error: new Error("Gone.") });
  expect([allows("write", { path: "a" }), allows("write", { path: "b" })]).toEqual([true, false]);

  for (let count = 0; count < 3; count++) guard.recordToolCall("poll", context);
  expect(allows("poll")).toBe(true);
  for (let count = 0; count < 3; count++) guard.recordToolCall("poll", context, { value: 1 });
  expect(allows("poll")).toBe(false);
});

it("never validates a call that still needs an asynchronous decision", () => {
  const approve = vi.fn(() => true);
  const asking = new ToolExecutionGuard({
    rules: [
      { kind: "approval", tool: "a", approve },
      { kind: "custom", tool: "b", description: "Slow.", check: async () => true },
      { kind: "custom", tool: "c", description: "Be small.", check: ({ args }) => args.size < 9 },
    ],
  });
  const errorOf = (name, args) =>
    asking.validateToolCall(name, new ToolExecutionContext(), args)?.error;
  expect(errorOf("a")).toMatch(/needs a decision/);
  expect(errorOf("b")).toMatch(/needs a decision/);
  expect(errorOf("c", { size: 9 })).toBe("BLOCKED: Be small.");
  expect(errorOf("c", { size: 1 })).toBeUndefined();
  expect(approve).not.toHaveBeenCalled();
});

it("describes its rules for a system prompt", () => {
  const rules = [
    ...DATA_RULES,
    { kind: "approval", tool: "pay", approve: () => true },
    { kind: "custom", description: "Pay at most 100.", check: () => true },
  ];
  expect(new ToolExecutionGuard({ rules }).describe()).toBe(`Rules for tool calls in this run:
- Make at most 1 call of next_turn.
- Make at most 50 tool calls.
- Use only one of accept and reject.
- Call write or edit only after read has succeeded with the same \`path\`.
- Call finish last: no tool can be called after it.
- Do not repeat a call that has given the same result 3 times running.
- At most 2 calls of fetch can run at a time; more wait.
- Each call of pay needs approval.
- Pay at most 100.`);
  expect(new ToolExecutionGuard({ rules: [] }).describe()).toBe("");
});

it("takes rules from a file, through the schema of plain data", () => {
  const rules = z.array(dataRuleSchema).parse(JSON.parse(JSON.stringify(DATA_RULES)));
  expect(new ToolExecutionGuard({ rules }).describe()).toBe(guard.describe());
  expect(dataRuleSchema.safeParse({ kind: "approval", approve: () => true }).success).toBe(false);
});

it("does not take a misspelt failure for a success", () => {
  const guard = new ToolExecutionGuard({ rules: [] });
  const record = () => guard.recordToolCall("a", new ToolExecutionContext(), { eror: "Down." });
  expect(record).toThrow('no option named "eror"');
});

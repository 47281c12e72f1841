import * as z from "zod";
import type { History } from "../state/history.ts";
import { covers, type Hooks, type Rule, suggestionSchema, toolsSchema } from "./rule.ts";
import { callsOf } from "./wording.ts";

export const maxCallsSchema = z.strictObject({
  kind: z.literal("maxCalls"),
  tool: toolsSchema.optional(),
  max: z.int().min(0),
  suggestion: suggestionSchema,
});

/** Calls count as they start, so failures and cache hits use the allowance up too. */
export function maxCalls({ tool: tools, max, suggestion }: z.output<typeof maxCallsSchema>): Rule {
  const refusal = {
    reason: `This run allows ${callsOf(max, tools)}, and none is left.`,
    suggestion:
      suggestion ??
      (tools ? "Go on with the results you have, or use another tool." : "Give your answer now."),
  };
  const hooks: Hooks = {
    refuse: ({ context }) => (used(context.history, tools) >= max ? refusal : undefined),
  };
  return {
    description: `Make at most ${callsOf(max, tools)}.`,
    names: tools ?? [],
    hooksFor: (toolName) => (covers(tools, toolName) ? hooks : undefined),
  };
}

function used(history: History, tools: readonly string[] | undefined): number {
  return tools?.reduce((sum, tool) => sum + history.count(tool, "calls"), 0) ?? history.totalCalls;
}

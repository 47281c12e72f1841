import * as z from "zod";
import { covers, type Hooks, type Rule, type Step, suggestionSchema, toolsSchema } from "./rule.ts";
import { callsOf } from "./wording.ts";

export const maxConcurrentSchema = z.strictObject({
  kind: z.literal("maxConcurrent"),
  tool: toolsSchema.optional(),
  max: z.int().min(1),
  suggestion: suggestionSchema,
});

/** Calls past the limit wait their turn. None is refused, so a suggestion joins the description. */
export function maxConcurrent(rule: z.output<typeof maxConcurrentSchema>): Rule {
  const { tool: tools, max, suggestion = "" } = rule;
  const takeSlot: Step = (attempt) => attempt.occupy(rule, max, "stopped");
  // A call that waits for its own tool's slot must not keep other tools from the run's slots.
  const hooks: Hooks = tools ? { takeToolSlot: takeSlot } : { takeRunSlot: takeSlot };
  return {
    description:
      `At most ${callsOf(max, tools)} can run at a time; more wait. ${suggestion}`.trim(),
    names: tools ?? [],
    hooksFor: (toolName) => (covers(tools, toolName) ? hooks : undefined),
  };
}

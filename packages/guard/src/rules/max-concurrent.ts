import * as z from "zod";
import { countName } from "./limit.ts";
import { perSchema, type Rule, type Slot, suggestionSchema } from "./rule.ts";
import { callsInWords, selectionShape, selects, selectsSome } from "./selection.ts";

export const maxConcurrentSchema = z.strictObject({
  kind: z.literal("maxConcurrent"),
  ...selectionShape,
  per: perSchema,
  max: z.int().min(1),
  suggestion: suggestionSchema,
});

/** Calls past the limit wait their turn. None is refused, so a suggestion joins the description. */
export function maxConcurrent(rule: z.output<typeof maxConcurrentSchema>): Rule {
  const { per, max, suggestion = "" } = rule;
  const name = countName(rule);
  // A call that waits for its own tool's slot must not keep other tools from the run's slots.
  const rank = selectsSome(rule) ? "tool" : "run";
  const slot: Slot = { rank, per, max, until: "stopped", nameFor: () => name };
  const time = per === "scope" ? "at a time, over all runs" : "at a time";
  return {
    description:
      `At most ${callsInWords(max, rule)} can run ${time}; more wait. ${suggestion}`.trim(),
    selection: rule,
    limit: { name, max },
    hooksFor: (tool) => (selects(rule, tool) ? { slot } : undefined),
  };
}

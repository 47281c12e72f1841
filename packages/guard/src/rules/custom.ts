import * as z from "zod";
import { functionSchema, judgeWith, type Verdict } from "./judge.ts";
import { type Rule, suggestionSchema } from "./rule.ts";
import { selectionShape, selects } from "./selection.ts";

export const customSchema = z.strictObject({
  kind: z.literal("custom"),
  ...selectionShape,
  /** The rule as a sentence, for the system prompt and for refusals that give no reason. */
  description: z.string().min(1),
  check: functionSchema<Verdict>(),
  suggestion: suggestionSchema,
});

export function custom(rule: z.output<typeof customSchema>): Rule {
  const { kind, description, suggestion = "Change the call, or go on without it." } = rule;
  const check = judgeWith(rule.check, { rule: kind, reason: description, suggestion });
  return {
    description,
    selection: rule,
    reads: "outcomes",
    freezesRun: true,
    hooksFor: (tool) => (selects(rule, tool) ? { check } : undefined),
  };
}

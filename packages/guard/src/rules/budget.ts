import * as z from "zod";
import { argumentAt, toAmount } from "./amount.ts";
import { allowanceInWords, countName, limitShape, spanInWords, spend } from "./limit.ts";
import type { Hooks, Rule } from "./rule.ts";
import { nameSchema, selects, toolsInWords } from "./selection.ts";

export const budgetSchema = z.strictObject({
  kind: z.literal("budget"),
  ...limitShape,
  argument: nameSchema,
  max: z.number().min(0),
});

/** A call that fails has spent its amount too: it may have done part of its work. */
export function budget(rule: z.output<typeof budgetSchema>): Rule {
  const { kind, argument, max } = rule;
  const name = countName(rule, [argument]);
  const most = toAmount(max) as bigint;
  const total = `a total \`${argument}\` of ${max} for ${toolsInWords(rule, "and") ?? "all tools"}`;
  const reason = `${allowanceInWords(rule, total)}, and this call would pass that.`;
  const advice = `Go on without it, or use a smaller \`${argument}\` if that is right.`;

  const claim: Hooks["claim"] = ({ args }) => {
    const amount = toAmount(argumentAt(args, argument));
    if (amount !== undefined && amount >= 0n) {
      return spend(rule, { name, amount, max: most, reason, advice });
    }
    return {
      rule: kind,
      reason: `\`${argument}\` counts against a budget, so it must be a number of 0 or more.`,
      suggestion: `Call again with such a number as \`${argument}\`.`,
    };
  };
  return {
    description: `Stay within ${total}${spanInWords(rule)}.`,
    selection: rule,
    argument,
    limit: { name, max },
    hooksFor: (tool) => (selects(rule, tool) ? { claim } : undefined),
  };
}

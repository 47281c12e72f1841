import * as z from "zod";
import { ALL_CALLS, tallyName } from "../run/tallies.ts";
import { allowanceInWords, countName, limitShape, spanInWords, spend } from "./limit.ts";
import type { Condition, Rule } from "./rule.ts";
import { callsInWords, selects, selectsByTraits, selectsSome } from "./selection.ts";

export const maxCallsSchema = z.strictObject({
  kind: z.literal("maxCalls"),
  ...limitShape,
  max: z.int().min(0),
});

/** Calls count as they start, so failures and cache hits use the allowance up too. */
export function maxCalls(rule: z.output<typeof maxCallsSchema>): Rule {
  const { kind, tool: tools, max, per, windowSeconds, suggestion } = rule;
  const name = countName(rule);
  const reason = `${allowanceInWords(rule, callsInWords(max, rule))}, and none is left.`;
  const advice = selectsSome(rule)
    ? "Go on with the results you have, or use another tool."
    : "Give your answer now.";
  // Where the run's own tallies say enough, they decide, since a context can be edited and loaded.
  const usesTallies = per === "run" && !windowSeconds && !selectsByTraits(rule);
  const claim: Condition = usesTallies
    ? {
        op: "compare",
        per,
        name,
        plus: tools?.map((tool) => tallyName("calls", tool)) ?? [ALL_CALLS],
        max: max - 1,
        explain: () => ({ rule: kind, reason, suggestion: suggestion ?? advice }),
      }
    : spend(rule, { name, amount: 1n, max: BigInt(max), reason, advice });
  return {
    description: `Make at most ${callsInWords(max, rule)}${spanInWords(rule)}.`,
    selection: rule,
    limit: { name, max },
    reads: usesTallies ? "calls" : undefined,
    hooksFor: (tool) => (selects(rule, tool) ? { claim } : undefined),
  };
}

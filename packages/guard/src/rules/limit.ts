import { hash } from "node:crypto";
import type * as z from "zod";
import type { Per } from "../store/claims.ts";
import { type Condition, perSchema, secondsSchema, suggestionSchema, toMs } from "./rule.ts";
import { type Selection, selectionShape } from "./selection.ts";
import { duration } from "./wording.ts";

/** The fields that `maxCalls`, `budget` and `maxChanges` have in common. */
export const limitShape = {
  ...selectionShape,
  per: perSchema,
  windowSeconds: secondsSchema.optional(),
  suggestion: suggestionSchema,
};

type LimitRule = z.output<z.ZodObject<typeof limitShape>> & { kind: string };

interface Demand {
  readonly name: string;
  readonly amount: bigint;
  readonly max: bigint;
  readonly reason: string;
  /** The standard advice where waiting would not help. */
  readonly advice: string;
}

/** The claim on a limit's sum. */
export function spend(rule: LimitRule, { name, amount, max, reason, advice }: Demand): Condition {
  const { kind, per, windowSeconds, suggestion } = rule;
  return {
    op: "add",
    per,
    name,
    amount,
    max,
    windowMs: windowSeconds && toMs(windowSeconds),
    explain: (waitMs: number) =>
      waitMs < 0
        ? { rule: kind, reason, suggestion: suggestion ?? advice }
        : {
            rule: kind,
            reason,
            suggestion: suggestion ?? "Wait that long, or go on without it.",
            retryAfterMs: waitMs,
          },
  };
}

/**
 * The name of a rule's count in the store. It stands for what is counted, so that the count
 * outlives a change of `max`, of the advice, or of any order.
 */
export function countName(
  rule: Selection & { kind: string; per: Per; windowSeconds?: number | undefined },
  ...details: (readonly string[] | undefined)[]
): string {
  const { kind, per, windowSeconds, effect, tool, tag } = rule;
  const lists = [tool, tag, ...details].map((list) => list && [...list].sort());
  const digest = hash("sha256", JSON.stringify([per, windowSeconds, effect, ...lists]));
  return `${kind}:${digest.slice(0, 12)}`;
}

/** " in any hour, over all runs", or nothing for the whole of one run. */
export function spanInWords({ per, windowSeconds }: LimitRule): string {
  const window = windowSeconds ? ` in any ${duration(windowSeconds)}` : "";
  return window + (per === "scope" ? ", over all runs" : "");
}

/** "This run allows 3 calls of a", "The limit is 3 calls of a, over all runs". */
export function allowanceInWords(rule: LimitRule, what: string): string {
  return `${rule.per === "run" ? "This run allows" : "The limit is"} ${what}${spanInWords(rule)}`;
}

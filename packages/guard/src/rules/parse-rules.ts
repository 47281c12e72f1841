import * as z from "zod";
import { approval, approvalSchema, dataApprovalSchema } from "./approval.ts";
import { budget, budgetSchema } from "./budget.ts";
import { custom, customSchema } from "./custom.ts";
import { exclusive, exclusiveSchema } from "./exclusive.ts";
import { maxCalls, maxCallsSchema } from "./max-calls.ts";
import { maxChanges, maxChangesSchema } from "./max-changes.ts";
import { maxConcurrent, maxConcurrentSchema } from "./max-concurrent.ts";
import { noRepeat, noRepeatSchema } from "./no-repeat.ts";
import { requires, requiresSchema } from "./requires.ts";
import type { Rule } from "./rule.ts";
import { terminal, terminalSchema } from "./terminal.ts";

const ALWAYS_DATA = [
  maxCallsSchema,
  budgetSchema,
  maxChangesSchema,
  exclusiveSchema,
  requiresSchema,
  terminalSchema,
  noRepeatSchema,
  maxConcurrentSchema,
] as const;

/**
 * ```ts
 * const rules = z.array(dataRuleSchema).parse(JSON.parse(text));
 * ```
 * One rule that is plain data, and so can come from a file.
 */
export const dataRuleSchema = z.discriminatedUnion("kind", [...ALWAYS_DATA, dataApprovalSchema]);

export const ruleSchema = z.discriminatedUnion("kind", [
  ...ALWAYS_DATA,
  approvalSchema,
  customSchema,
]);

export type DataRule = z.input<typeof dataRuleSchema>;
export type GuardRule = z.input<typeof ruleSchema>;
export type ParsedRule = z.output<typeof ruleSchema>;

const COMPILERS: { [Each in ParsedRule as Each["kind"]]: (rule: Each) => Rule } = {
  maxCalls,
  budget,
  maxChanges,
  exclusive,
  requires,
  terminal,
  noRepeat,
  maxConcurrent,
  approval,
  custom,
};

export function compileRules(parsed: readonly ParsedRule[]): Rule[] {
  const rules = parsed.map((rule) => (COMPILERS[rule.kind] as (rule: ParsedRule) => Rule)(rule));
  // Two limits on one count would each add to it.
  const lowest = new Map<string, Rule>();
  for (const rule of rules) {
    const { limit } = rule;
    if (limit && limit.max < (lowest.get(limit.name)?.limit?.max ?? Number.POSITIVE_INFINITY)) {
      lowest.set(limit.name, rule);
    }
  }
  return rules.filter((rule) => !rule.limit || lowest.get(rule.limit.name) === rule);
}

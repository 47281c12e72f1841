import { ToolError } from "@toolrail/core";
import * as z from "zod";
import { approval, approvalSchema, custom, customSchema } from "./callbacks.ts";
import { exclusive, exclusiveSchema } from "./exclusive.ts";
import { maxCalls, maxCallsSchema } from "./max-calls.ts";
import { maxConcurrent, maxConcurrentSchema } from "./max-concurrent.ts";
import { noRepeat, noRepeatSchema } from "./no-repeat.ts";
import { requires, requiresSchema } from "./requires.ts";
import type { Rule } from "./rule.ts";
import { terminal, terminalSchema } from "./terminal.ts";

/**
 * ```ts
 * const rules = z.array(dataRuleSchema).parse(JSON.parse(text));
 * ```
 * One rule of the kinds that are plain data, and so can come from a file.
 */
export const dataRuleSchema = z.discriminatedUnion("kind", [
  maxCallsSchema,
  exclusiveSchema,
  requiresSchema,
  terminalSchema,
  noRepeatSchema,
  maxConcurrentSchema,
]);

const ruleSchema = z.discriminatedUnion("kind", [
  ...dataRuleSchema.options,
  approvalSchema,
  customSchema,
]);

export type DataRule = z.input<typeof dataRuleSchema>;
export type GuardRule = z.input<typeof ruleSchema>;
export type ParsedRule = z.output<typeof ruleSchema>;

export function parseRules(options: unknown): ParsedRule[] {
  const parsed = z.strictObject({ rules: z.array(ruleSchema) }).safeParse(options);
  if (parsed.success) return parsed.data.rules;
  throw new ToolError({
    code: "INVALID_CONFIG",
    message: `The guard's rules are not valid:\n${z.prettifyError(parsed.error)}`,
    suggestion: 'A rule looks like { kind: "maxCalls", tool: "next_turn", max: 1 }.',
  });
}

export function compileRule(rule: ParsedRule): Rule {
  switch (rule.kind) {
    case "maxCalls":
      return maxCalls(rule);
    case "exclusive":
      return exclusive(rule);
    case "requires":
      return requires(rule);
    case "terminal":
      return terminal(rule);
    case "noRepeat":
      return noRepeat(rule);
    case "maxConcurrent":
      return maxConcurrent(rule);
    case "approval":
      return approval(rule);
    case "custom":
      return custom(rule);
  }
}

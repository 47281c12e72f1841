import { type AnyTool, ToolError } from "@toolrail/core";
import { Attempt } from "./admission/attempt.ts";
import { begin } from "./admission/guard-call.ts";
import { firstAnswer, planFor } from "./admission/plan.ts";
import type { ParsedRule } from "./rules/parse-rules.ts";
import type { Rule } from "./rules/rule.ts";
import { ToolExecutionContext } from "./state/tool-execution-context.ts";

export type Requirement = Extract<ParsedRule, { kind: "requires" }>;

/**
 * Rehearses the shortest run that reaches each tool with prerequisites. That finds every
 * contradiction: a cycle, or a prerequisite that is terminal, excluded or over a limit.
 */
export function checkReachable(rules: readonly Rule[], requirements: readonly Requirement[]): void {
  for (const goal of new Set(requirements.flatMap(({ tool }) => tool))) {
    const context = new ToolExecutionContext();
    for (const toolName of stepsTo(goal, requirements, new Set())) {
      const plan = planFor(toolName, rules);
      const attempt = new Attempt(toolName, {}, context);
      const refusal = firstAnswer(plan.refusals, attempt);
      if (refusal) {
        throw new ToolError({
          code: "INVALID_CONFIG",
          message: `The rules cannot be met: no run could ever call ${goal}. ${refusal.reason}`,
          suggestion: `Remove or loosen a rule about ${goal} or the tools that it requires.`,
        });
      }
      begin(plan, attempt).finish({});
    }
  }
}

/** A misspelt name would otherwise leave the real tool unguarded. */
export function checkNames(
  rules: readonly Rule[],
  requirements: readonly Requirement[],
  tools: readonly AnyTool[],
): void {
  const toolNames = tools.map(({ name }) => name);
  const unknown = rules.flatMap(({ names }) => names).find((name) => !toolNames.includes(name));
  if (unknown !== undefined) {
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `A rule names ${JSON.stringify(unknown)}, which is not one of the tools.`,
      suggestion: `Use one of: ${toolNames.join(", ")}.`,
    });
  }
  for (const { tool: dependents, after, sameArgument } of requirements) {
    if (sameArgument === undefined) continue;
    for (const { name, input } of tools) {
      const isNamed = name === after || dependents.includes(name);
      if (!isNamed || Object.hasOwn(input.shape, sameArgument)) continue;
      throw new ToolError({
        code: "INVALID_CONFIG",
        message: `A rule compares the argument "${sameArgument}", which ${name} does not take.`,
        suggestion: `Name one that both tools take. ${name} takes: ${Object.keys(input.shape).join(", ")}.`,
      });
    }
  }
}

function stepsTo(goal: string, requirements: readonly Requirement[], seen: Set<string>): string[] {
  if (seen.has(goal)) return [];
  seen.add(goal);
  const direct = requirements.filter(({ tool }) => tool.includes(goal));
  return [...direct.flatMap(({ after }) => stepsTo(after, requirements, seen)), goal];
}

import { type AnyTool, inputJsonSchema, ToolError } from "@toolrail/core";
import { record, validate } from "./admission/by-hand.ts";
import { planFor } from "./admission/plan.ts";
import { compileRules, type ParsedRule } from "./rules/parse-rules.ts";
import { dependsOn } from "./rules/requires.ts";
import type { Rule } from "./rules/rule.ts";
import { selects, selectsByTraits, selectsSome, type ToolTraits } from "./rules/selection.ts";
import { Accounts } from "./run/accounts.ts";
import { Attempt } from "./run/attempt.ts";
import { ToolExecutionContext } from "./run/tool-execution-context.ts";
import { MemoryStore } from "./store/memory-store.ts";

type Requirement = Extract<ParsedRule, { kind: "requires" }>;

/**
 * Rehearses the shortest run that reaches each tool with prerequisites. That finds every
 * contradiction: a cycle, or a prerequisite that is terminal, excluded or over a limit. Before the
 * tools are known, only the rules that name theirs take part.
 */
export function checkReachable(parsed: readonly ParsedRule[], known?: readonly ToolTraits[]): void {
  const rehearsed = parsed.filter(
    (rule) => isAboutOrder(rule) && (known || rule.kind === "exclusive" || !selectsByTraits(rule)),
  );
  const requirements = rehearsed.filter((rule) => rule.kind === "requires");
  const rules = compileRules(rehearsed);
  const tools = [...(known ?? [])];
  for (const name of new Set(rules.flatMap(namesIn))) {
    if (!tools.some((tool) => tool.name === name))
      tools.push({ name, effect: undefined, tags: [] });
  }

  for (const goal of tools.filter((tool) => requirements.some((rule) => dependsOn(rule, tool)))) {
    const account = new Accounts(new MemoryStore(), 60_000).ofContext(new ToolExecutionContext());
    for (const tool of stepsTo(goal, requirements, tools, new Set())) {
      const plan = planFor(tool, tools, rules);
      const attempt = new Attempt(tool.name, {}, account);
      const refusal = validate(plan, attempt);
      if (refusal) {
        throw invalid(
          `The rules cannot be met: no run could ever call ${goal.name}. ${refusal.reason}`,
          `Remove or loosen a rule about ${goal.name} or the tools that it requires.`,
        );
      }
      record(plan, attempt, {});
    }
  }
}

/** A misspelt name would otherwise leave the real tool unguarded. */
export function checkNames(rules: readonly Rule[], tools: ReadonlyMap<AnyTool, ToolTraits>): void {
  const traits = [...tools.values()];
  const toolNames = traits.map(({ name }) => name);
  const tags = [...new Set(traits.flatMap((tool) => tool.tags))];
  for (const rule of rules) {
    const name = namesIn(rule).find((each) => !toolNames.includes(each));
    if (name !== undefined) {
      const problem = `A rule names ${JSON.stringify(name)}, which is not one of the tools.`;
      throw invalid(problem, `Use one of: ${toolNames.join(", ")}.`);
    }
    const tag = rule.selection.tag?.find((each) => !tags.includes(each));
    if (tag !== undefined) {
      const problem = `A rule names the tag ${JSON.stringify(tag)}, which no tool has.`;
      throw invalid(problem, tags.length > 0 ? `Use one of: ${tags.join(", ")}.` : "Use `tool`.");
    }
    for (const [tool, each] of rule.argument === undefined ? [] : tools) {
      if (selects(rule.selection, each) || rule.names?.includes(tool.name))
        checkArgument(rule, tool);
    }
  }
}

function checkArgument({ argument = "", selection }: Rule, tool: AnyTool): void {
  const { properties, additionalProperties } = inputJsonSchema(tool);
  const names = Object.keys(properties);
  if (additionalProperties || names.some((name) => `${argument}.`.startsWith(`${name}.`))) return;
  const narrow = selectsSome(selection) ? "" : " Or say with `tool` which tools the rule is about.";
  throw invalid(
    `A rule compares the argument "${argument}", which ${tool.name} does not take.`,
    `Name one that all its tools take. ${tool.name} takes: ${names.join(", ")}.${narrow}`,
  );
}

/** A window only delays a call, and the other kinds depend on more than the order of calls. */
function isAboutOrder(rule: ParsedRule): boolean {
  if (rule.kind === "maxCalls") return !rule.windowSeconds || rule.max === 0;
  return ["requires", "exclusive", "terminal"].includes(rule.kind);
}

function namesIn({ selection, names = [] }: Rule): string[] {
  return [...(selection.tool ?? []), ...names];
}

function stepsTo(
  goal: ToolTraits,
  requirements: readonly Requirement[],
  tools: readonly ToolTraits[],
  seen: Set<ToolTraits>,
): ToolTraits[] {
  if (seen.has(goal)) return [];
  seen.add(goal);
  const direct = tools.filter(({ name }) =>
    requirements.some((rule) => rule.after === name && dependsOn(rule, goal)),
  );
  return [...direct.flatMap((tool) => stepsTo(tool, requirements, tools, seen)), goal];
}

function invalid(message: string, suggestion: string): ToolError {
  return new ToolError({ code: "INVALID_CONFIG", message, suggestion });
}

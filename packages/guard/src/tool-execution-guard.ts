import {
  type AnyTool,
  type Middleware,
  type MiddlewareSource,
  type OptionNames,
  refuseUnknownOptions,
  ToolError,
} from "@toolrail/core";
import { Attempt } from "./admission/attempt.ts";
import { begin, guardCall } from "./admission/guard-call.ts";
import { firstAnswer, type Plan, planFor } from "./admission/plan.ts";
import { checkNames, checkReachable, type Requirement } from "./check-rules.ts";
import { compileRule, type GuardRule, parseRules } from "./rules/parse-rules.ts";
import { blocked, type Rule } from "./rules/rule.ts";
import type { ToolExecutionContext } from "./state/tool-execution-context.ts";

export interface GuardOptions {
  rules: readonly GuardRule[];
}

export interface BlockedCall {
  /** Starts with "BLOCKED: ". */
  error: string;
  toolName: string;
  suggestion: string;
}

/** What `requires` and `noRepeat` need to know about a call made outside a toolkit. */
export interface RecordedCall {
  args?: Record<string, unknown>;
  value?: unknown;
  /** What it threw, if it failed. */
  error?: unknown;
}

const RECORDED_CALL: OptionNames<RecordedCall> = { args: true, value: true, error: true };

/**
 * ```ts
 * const guard = new ToolExecutionGuard({
 *   rules: [{ kind: "maxCalls", tool: "next_turn", max: 1 }],
 * });
 * const toolkit = createToolkit({ tools, guard });
 * ```
 * Rules, and no state: one guard serves every run.
 */
export class ToolExecutionGuard implements MiddlewareSource {
  readonly #rules: readonly Rule[];
  readonly #requirements: readonly Requirement[];

  constructor(options: GuardOptions) {
    const parsed = parseRules(options);
    this.#rules = parsed.map(compileRule);
    this.#requirements = parsed.filter((rule) => rule.kind === "requires");
    checkReachable(this.#rules, this.#requirements);
  }

  /** Why the call would be refused now, or null. It counts nothing and waits for nothing. */
  validateToolCall(
    toolName: string,
    context: ToolExecutionContext,
    args: Record<string, unknown> = {},
  ): BlockedCall | null {
    const { refusals, previews } = planFor(toolName, this.#rules);
    const refusal = firstAnswer([...refusals, ...previews], new Attempt(toolName, args, context));
    if (!refusal) return null;
    return { error: blocked(refusal).message, toolName, suggestion: refusal.suggestion };
  }

  /** Records a finished call that was made outside a toolkit: a success, unless `error` is given. */
  recordToolCall(toolName: string, context: ToolExecutionContext, call: RecordedCall = {}): void {
    refuseUnknownOptions("recordToolCall", call, RECORDED_CALL);
    const attempt = new Attempt(toolName, call.args ?? {}, context);
    const { finish } = begin(planFor(toolName, this.#rules), attempt);
    if (call.error !== undefined) finish({ error: ToolError.from(call.error) });
    else finish({ output: "value" in call ? { value: call.value } : undefined });
  }

  /** The rules as a list for a system prompt; empty when there are none. */
  describe(): string {
    if (this.#rules.length === 0) return "";
    const lines = this.#rules.map(({ description }) => `- ${description}`);
    return ["Rules for tool calls in this run:", ...lines].join("\n");
  }

  middleware({ tools }: { tools: readonly AnyTool[] }): Middleware {
    checkNames(this.#rules, this.#requirements, tools);
    const plans = new Map(tools.map((tool) => [tool, planFor(tool.name, this.#rules)]));
    return (call, next) => guardCall(plans.get(call.tool) as Plan, call, next);
  }
}

import {
  type AnyTool,
  type Approvals,
  type Logger,
  type Middleware,
  type MiddlewareSource,
  type OptionNames,
  type PendingApproval,
  refuseUnknownOptions,
  type ToolCall,
  ToolError,
} from "@toolrail/core";
import { record, validate } from "./admission/by-hand.ts";
import { GuardedCall, type Services } from "./admission/guarded-call.ts";
import { Leases } from "./admission/leases.ts";
import { guardCall } from "./admission/middleware.ts";
import { type Plan, planFor } from "./admission/plan.ts";
import { previewApproval } from "./admission/preview.ts";
import { ApprovalDesk } from "./approvals/approval-desk.ts";
import { checkNames, checkReachable } from "./check-rules.ts";
import { type GuardOptions, openStore, parseOptions } from "./options.ts";
import { compileRules, type ParsedRule } from "./rules/parse-rules.ts";
import { blocked, type Rule, toMs } from "./rules/rule.ts";
import type { ToolTraits } from "./rules/selection.ts";
import { Accounts } from "./run/accounts.ts";
import { Attempt } from "./run/attempt.ts";
import type { ToolExecutionContext } from "./run/tool-execution-context.ts";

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
 * Rules, and the store of what they count. One guard serves every run.
 */
export class ToolExecutionGuard implements MiddlewareSource {
  /** For the adapters, which ask in each framework's own way. */
  readonly approvals: Approvals = {
    covers: (tool) => {
      const { approvals, changeApprovals } = this.#planOf(tool);
      const mayChange = this.#traitsOf(tool).effect !== "read";
      return [...approvals, ...(mayChange ? changeApprovals : [])].some(({ ask }) => !ask);
    },
    request: (call) => this.#requestApproval(call),
    pendingApprovals: (filter) => this.pendingApprovals(filter),
    approve: (id) => this.approve(id),
    reject: (id, reason) => this.reject(id, reason),
  };

  readonly #parsed: readonly ParsedRule[];
  readonly #rules: readonly Rule[];
  readonly #services: Services;
  readonly #plans = new WeakMap<AnyTool, Plan>();
  readonly #warnedOf = new Set<Rule>();
  /** Those of the latest toolkit. */
  #tools: readonly ToolTraits[] = [];

  constructor(options: GuardOptions = {}) {
    const parsed = parseOptions(options);
    this.#parsed = parsed.rules;
    this.#rules = compileRules(parsed.rules);
    checkReachable(parsed.rules);
    const store = openStore(parsed);
    this.#services = {
      accounts: new Accounts(store, toMs(parsed.keepCountsSeconds)),
      desk: new ApprovalDesk(store),
      leases: store.leases && new Leases(store.leases),
      resultMs: toMs(parsed.keepResultsSeconds),
      trustsTools: !parsed.foreignTools,
    };
  }

  /** The calls that wait for a decision: of one scope, or of all. */
  async pendingApprovals(filter: { scope?: string | undefined } = {}): Promise<PendingApproval[]> {
    refuseUnknownOptions("pendingApprovals", filter, { scope: true });
    return this.#services.desk.pending(filter.scope);
  }

  /** Lets the call through once, when it is made again. */
  approve(id: string): Promise<void> {
    return this.#services.desk.decide(id, "approved");
  }

  /** The model is told the reason when it makes the call again. */
  reject(id: string, reason?: string): Promise<void> {
    return this.#services.desk.decide(id, "rejected", reason);
  }

  /** Why the call would be refused now, or null. It counts nothing and waits for nothing. */
  validateToolCall(
    toolName: string,
    context: ToolExecutionContext,
    args: Record<string, unknown> = {},
  ): BlockedCall | null {
    const refusal = validate(...this.#byHand(toolName, context, args));
    if (!refusal) return null;
    return { error: blocked(refusal).message, toolName, suggestion: refusal.suggestion };
  }

  /** Records a finished call that was made outside a toolkit: a success, unless `error` is given. */
  recordToolCall(toolName: string, context: ToolExecutionContext, call: RecordedCall = {}): void {
    refuseUnknownOptions("recordToolCall", call, RECORDED_CALL);
    const outcome =
      call.error === undefined
        ? { output: "value" in call ? { value: call.value } : undefined }
        : { error: ToolError.from(call.error) };
    record(...this.#byHand(toolName, context, call.args ?? {}), outcome);
  }

  /** The rules as a list for a system prompt; empty when there are none. */
  describe(): string {
    if (this.#rules.length === 0) return "";
    const lines = this.#rules.map(({ description }) => `- ${description}`);
    return ["Rules for tool calls in this run:", ...lines].join("\n");
  }

  /** Closes the store's connection or files. A process can also end without this. */
  close(): Promise<void> {
    return this.#services.accounts.store.close();
  }

  middleware({
    tools,
    logger,
  }: {
    tools: readonly AnyTool[];
    logger?: Logger | undefined;
  }): Middleware {
    const traits = new Map(tools.map((tool) => [tool, this.#traitsOf(tool)]));
    const all = [...traits.values()];
    if (this.#services.trustsTools) checkNames(this.#rules, traits);
    else if (tools.length > 0) this.#warnOfNames(traits, logger);
    checkReachable(this.#parsed, all);
    this.#tools = all;
    const plans = new Map(
      [...traits].map(([tool, each]) => [tool, planFor(each, all, this.#rules)]),
    );
    for (const [tool, plan] of plans) this.#plans.set(tool, plan);
    const services = { ...this.#services, logger };
    return (call, next) => guardCall(services, plans.get(call.tool) as Plan, call, next);
  }

  /** A foreign tool may be added later, but its name may as well be misspelt. */
  #warnOfNames(tools: ReadonlyMap<AnyTool, ToolTraits>, logger: Logger | undefined): void {
    for (const rule of this.#rules) {
      try {
        if (!this.#warnedOf.has(rule)) checkNames([rule], tools);
      } catch (error) {
        this.#warnedOf.add(rule);
        const { message: problem, suggestion } = ToolError.from(error);
        const message = `${problem} ${suggestion}`;
        if (logger) logger({ type: "warning", message });
        else process.emitWarning(message);
      }
    }
  }

  async #requestApproval(call: ToolCall): Promise<PendingApproval | undefined> {
    try {
      await previewApproval(new GuardedCall(call, this.#planOf(call.tool), this.#services));
      return undefined;
    } catch (error) {
      if (ToolError.isInstance(error)) return error.approval;
      throw error;
    }
  }

  #traitsOf({ name, effect = "write", tags = [] }: AnyTool): ToolTraits {
    return { name, tags, effect: this.#services.trustsTools ? effect : undefined };
  }

  #planOf(tool: AnyTool): Plan {
    return this.#plans.get(tool) ?? planFor(this.#traitsOf(tool), this.#tools, this.#rules);
  }

  #byHand(
    name: string,
    context: ToolExecutionContext,
    args: Record<string, unknown>,
  ): [Plan, Attempt] {
    const { accounts, leases } = this.#services;
    if (leases) {
      throw new ToolError({
        code: "INVALID_CONFIG",
        message: "validateToolCall and recordToolCall cannot wait for `redis` or `stateDir`.",
        suggestion: "Make the call through a toolkit that has this guard.",
      });
    }
    const tool = this.#tools.find((each) => each.name === name) ?? {
      name,
      effect: "write",
      tags: [],
    };
    const plan = planFor(tool, this.#tools, this.#rules);
    return [plan, new Attempt(name, args, accounts.ofContext(context))];
  }
}

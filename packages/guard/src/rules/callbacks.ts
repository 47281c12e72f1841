import { ToolError } from "@toolrail/core";
import * as z from "zod";
import type { Attempt, GuardedCall } from "../admission/attempt.ts";
import type { ToolExecutionContext } from "../state/tool-execution-context.ts";
import {
  blocked,
  covers,
  type Hooks,
  type Refusal,
  type Rule,
  type Step,
  suggestionSchema,
  toolsSchema,
} from "./rule.ts";
import { listed } from "./wording.ts";

/** Only `true` lets a call through. A string is the reason for refusing it. */
export type Verdict = boolean | string;

type Decide = (call: GuardedCall, context: ToolExecutionContext) => Verdict | PromiseLike<Verdict>;
type Judge = (attempt: Attempt) => Refusal | undefined | Promise<Refusal | undefined>;

const decideSchema = z.custom<Decide>(
  (value) => typeof value === "function",
  "Expected a function",
);

export const approvalSchema = z.strictObject({
  kind: z.literal("approval"),
  tool: toolsSchema.optional(),
  approve: decideSchema,
  suggestion: suggestionSchema,
});

export const customSchema = z.strictObject({
  kind: z.literal("custom"),
  tool: toolsSchema.optional(),
  /** The rule as a sentence, for the system prompt and for refusals that give no reason. */
  description: z.string().min(1),
  check: decideSchema,
  suggestion: suggestionSchema,
});

export function approval(rule: z.output<typeof approvalSchema>): Rule {
  const { tool: tools, suggestion = "Do not try it again; ask the user how to go on." } = rule;
  const hooks: Hooks = {
    approve: stepOf(judgeWith(rule.approve, { reason: "The call was not approved.", suggestion })),
    preview: undecided,
  };
  return {
    description: `Each ${tools ? `call of ${listed(tools, "or")}` : "tool call"} needs approval.`,
    names: tools ?? [],
    hooksFor: (toolName) => (covers(tools, toolName) ? hooks : undefined),
  };
}

export function custom(rule: z.output<typeof customSchema>): Rule {
  const { tool: tools, description, suggestion = "Change the call, or go on without it." } = rule;
  const judge = judgeWith(rule.check, { reason: description, suggestion });
  const hooks: Hooks = {
    check: stepOf(judge),
    preview(attempt) {
      const refusal = judge(attempt);
      return refusal instanceof Promise ? undecided(attempt) : refusal;
    },
  };
  return {
    description,
    names: tools ?? [],
    freezesRun: true,
    hooksFor: (toolName) => (covers(tools, toolName) ? hooks : undefined),
  };
}

/** A rule that breaks, or forgets to answer, refuses. */
function judgeWith(decide: Decide, standard: Refusal): Judge {
  const read = (verdict: Verdict): Refusal | undefined => {
    if (verdict === true) return undefined;
    return verdict && typeof verdict === "string" ? { ...standard, reason: verdict } : standard;
  };
  const broken = (cause: unknown): Refusal => ({
    reason: `A rule could not be checked: ${ToolError.from(cause).message}`,
    suggestion: standard.suggestion,
    cause,
  });
  return (attempt) => {
    try {
      const verdict = decide(attempt.asGuardedCall(), attempt.context);
      if (typeof verdict !== "object") return read(verdict);
      return Promise.resolve(verdict).then(read, broken);
    } catch (cause) {
      return broken(cause);
    }
  };
}

function stepOf(judge: Judge): Step {
  const enforce = (refusal: Refusal | undefined): undefined => {
    if (refusal) throw blocked(refusal);
  };
  return (attempt) => {
    const refusal = judge(attempt);
    return refusal instanceof Promise ? refusal.then(enforce) : enforce(refusal);
  };
}

function undecided({ toolName }: Attempt): Refusal {
  return {
    reason: `${toolName} needs a decision that validateToolCall cannot wait for.`,
    suggestion: "Make the call through a toolkit that has this guard.",
  };
}

import type { Outcome, Refusal } from "../rules/rule.ts";
import type { Attempt } from "../run/attempt.ts";
import type { Claim } from "../store/claims.ts";
import type { Answer } from "../store/store.ts";
import type { Plan } from "./plan.ts";
import { explain, gravest } from "./refusals.ts";

// For calls that are made outside a toolkit. Nothing here can wait, so the store is memory.

/** Why the call would be refused now. */
export function validate(plan: Plan, attempt: Attempt): Refusal | undefined {
  const { claims, refusal } = plan.claimsFor(attempt);
  const { denials } = attempt.account.take(claims, true) as Answer;
  const first = refusal ?? gravest(explain(denials).refusals);
  if (first) return first;
  for (const check of plan.checks) {
    const verdict = check(attempt);
    if (verdict) return verdict instanceof Promise ? undecided("custom", attempt) : verdict;
  }
  const needsApproval = plan.approvals.some((need) => need.applies(attempt) !== false);
  return needsApproval ? undecided("approval", attempt) : undefined;
}

/** Counts a finished call, whatever the limits say. */
export function record(plan: Plan, attempt: Attempt, outcome: Outcome): void {
  const additions = plan.claimsFor(attempt).claims.flatMap((claim): Claim[] => {
    if (claim.op !== "add") return claim.op === "tally" ? [claim] : [];
    const { max: _, ...unlimited } = claim;
    return [unlimited];
  });
  const recorded = plan.records.flatMap((each) => each(attempt)(outcome) ?? []);
  attempt.account.take([...additions, ...recorded, outcome.error ? plan.failure : plan.success]);
  attempt.reach("stopped");
}

function undecided(rule: string, { toolName }: Attempt): Refusal {
  return {
    rule,
    reason: `${toolName} needs a decision that validateToolCall cannot wait for.`,
    suggestion: "Make the call through a toolkit that has this guard.",
  };
}

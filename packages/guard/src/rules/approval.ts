import * as z from "zod";
import type { Attempt } from "../run/attempt.ts";
import { actionsInWords, fileCounter, fileFilterShape, pathsInWords } from "./file-filter.ts";
import { type Decide, functionSchema, judgeWith, type Verdict } from "./judge.ts";
import { type ApprovalNeed, type Rule, secondsSchema, suggestionSchema, toMs } from "./rule.ts";
import { selectionShape, selects, toolsInWords } from "./selection.ts";
import { holds, type When, whenInWords, whenSchema } from "./when.ts";

export const NOT_APPROVED = {
  rule: "approval",
  reason: "The call was not approved.",
  suggestion: "Do not try it again; ask the user how to go on.",
};

export const dataApprovalSchema = z.strictObject({
  kind: z.literal("approval"),
  ...selectionShape,
  when: whenSchema.optional(),
  changes: z.strictObject(fileFilterShape).optional(),
  /** Which runs can use a stored approval. Default: the run that asked. */
  per: z.enum(["run", "scope"]).optional(),
  expiresInSeconds: secondsSchema.default(86_400),
  suggestion: suggestionSchema,
});

export const approvalSchema = dataApprovalSchema.extend({
  when: z.union([whenSchema, functionSchema<boolean>()]).optional(),
  approve: functionSchema<Verdict>().optional(),
});

type ApprovalRule = z.output<typeof approvalSchema>;

export function approval(rule: ApprovalRule): Rule {
  const { when, changes, approve, per = "run", suggestion } = rule;
  const count = changes && fileCounter(changes);
  const refusal = { ...NOT_APPROVED, suggestion: suggestion ?? NOT_APPROVED.suggestion };
  const need: ApprovalNeed = {
    covers: count && ((files) => count(files) > 0),
    applies: (attempt) => when === undefined || applies(when, attempt),
    ask: approve && judgeWith(approve, refusal),
    per,
    ms: toMs(rule.expiresInSeconds),
    suggestion,
  };
  return {
    description: describe(rule),
    selection: rule,
    argument: typeof when === "object" ? when.argument : undefined,
    hooksFor: (tool) => (selects(rule, tool) ? { approval: need } : undefined),
  };
}

/** The needs that apply to a call. It is a promise only if a `when` function gave one. */
export function applicable(
  needs: readonly ApprovalNeed[],
  attempt: Attempt,
): ApprovalNeed[] | Promise<ApprovalNeed[]> {
  const verdicts = needs.map((need) => need.applies(attempt));
  const pick = (settled: unknown[]): ApprovalNeed[] => needs.filter((_, index) => settled[index]);
  return verdicts.some((each) => each instanceof Promise)
    ? Promise.all(verdicts).then(pick)
    : pick(verdicts);
}

/** Only `false` spares a call. A function that breaks, or forgets to answer, does not. */
function applies(when: When | Decide<boolean>, attempt: Attempt): boolean | Promise<boolean> {
  if (typeof when === "object") return holds(when, attempt.args);
  const read = (answer: unknown): boolean => answer !== false;
  try {
    const answer = when(attempt.asGuardedCall(), attempt.account.context);
    return typeof answer === "object"
      ? Promise.resolve(answer).then(read, () => true)
      : read(answer);
  } catch {
    return true;
  }
}

function describe(rule: ApprovalRule): string {
  const { when, changes } = rule;
  const tools = toolsInWords(rule, "or");
  const call = tools ? `call of ${tools}` : "tool call";
  const doing = changes ? ` to ${actionsInWords(changes)} files${pathsInWords(changes)}` : "";
  if (when === undefined) return `Each ${call} needs approval${doing}.`;
  if (typeof when === "function") return `A ${call} may need approval${doing}.`;
  return `A ${call} needs approval${doing} if ${whenInWords(when)}.`;
}

import type { Hooks, Refusal, Rule, Step } from "../rules/rule.ts";
import type { Attempt } from "./attempt.ts";

const APPROVALS: symbol = Symbol("approvals");
const CUSTOM_CHECKS: symbol = Symbol("custom checks");

/** Everything that the rules ask of one tool's calls. */
export interface Plan {
  readonly waits: readonly Step[];
  readonly refusals: readonly NonNullable<Hooks["refuse"]>[];
  readonly steps: readonly Step[];
  readonly records: readonly NonNullable<Hooks["record"]>[];
  readonly previews: readonly NonNullable<Hooks["preview"]>[];
}

/**
 * Calls cannot deadlock, because all of them go the same way: they wait for other calls while
 * they hold nothing, and then take their lanes in the one order given here.
 */
export function planFor(toolName: string, rules: readonly Rule[]): Plan {
  const hooks = rules.flatMap((rule) => rule.hooksFor(toolName) ?? []);
  const all = <Name extends keyof Hooks>(name: Name): NonNullable<Hooks[Name]>[] => [
    // Rules of one kind may share a hook, which must still run only once.
    ...new Set(hooks.map((each) => each[name]).filter((hook) => hook !== undefined)),
  ];
  const approvals = all("approve");
  const checks = all("check");

  // One question at a time, and none about a call that would be refused anyway.
  const asking: Step[] = [
    (attempt) => attempt.occupy(APPROVALS, 1, "started"),
    ...checks,
    ...approvals,
  ];
  // No call of any tool starts between a custom check's look at the run and its verdict.
  const checking: Step[] = [(attempt) => attempt.occupy(CUSTOM_CHECKS, 1, "started"), ...checks];

  return {
    waits: all("waitFor"),
    refusals: all("refuse"),
    steps: [
      ...all("followTwin"),
      ...(approvals.length > 0 ? asking : []),
      ...all("takeToolSlot"),
      ...all("takeRunSlot"),
      ...(rules.some((rule) => rule.freezesRun) ? checking : []),
    ],
    records: all("record"),
    previews: all("preview"),
  };
}

/** What the first hook that has an answer says. */
export function firstAnswer<Answer extends Refusal | Promise<void>>(
  hooks: readonly ((attempt: Attempt) => Answer | undefined)[],
  attempt: Attempt,
): Answer | undefined {
  for (const hook of hooks) {
    const answer = hook(attempt);
    if (answer) return answer;
  }
  return undefined;
}

import type { ApprovalNeed, Condition, Hooks, Refusal, Rule, Slot } from "../rules/rule.ts";
import type { ToolTraits } from "../rules/selection.ts";
import type { Attempt } from "../run/attempt.ts";
import { ALL_CALLS, addTo, TALLIES, tallyName } from "../run/tallies.ts";
import type { Claim } from "../store/claims.ts";

type All<Name extends keyof Hooks> = readonly NonNullable<Hooks[Name]>[];

/** Where a call may have to wait before the store decides on it. */
export type Gate = Slot | "approval" | "checks";

/** Everything that the rules ask of one tool's calls. */
export interface Plan {
  readonly tool: ToolTraits;
  readonly waits: All<"waitFor">;
  readonly arrivals: All<"arrive">;
  /** In the order in which every call passes them. */
  readonly gates: readonly Gate[];
  readonly approvals: readonly ApprovalNeed[];
  readonly checks: All<"check">;
  /** The store's first answer to a call is final, so later calls need not wait for it. */
  readonly isDecidedAtOnce: boolean;
  /** The tallies that a check may ask its context for. */
  readonly tallyNames: string[];
  readonly records: All<"record">;
  readonly changeClaims: All<"claimForChange">;
  readonly changeApprovals: readonly ApprovalNeed[];
  readonly success: Claim;
  readonly failure: Claim;
  /** What the store must grant for a call to start, and the rules that refuse without asking it. */
  claimsFor(attempt: Attempt): { claims: readonly Condition[]; refusal?: Refusal | undefined };
}

export function planFor(
  tool: ToolTraits,
  tools: readonly ToolTraits[],
  rules: readonly Rule[],
): Plan {
  const hooks = rules.flatMap((rule) => rule.hooksFor(tool, tools) ?? []);
  const all = <Name extends keyof Hooks>(name: Name): All<Name> => [
    // Rules of one kind may share a hook, which must still run only once.
    ...new Set(hooks.map((each) => each[name]).filter((hook) => hook !== undefined)),
  ];
  const slots = (rank: Slot["rank"]): Slot[] => all("slot").filter((slot) => slot.rank === rank);
  const readsCalls = rules.some(({ reads }) => reads !== undefined);
  const readsOutcomes = rules.some(({ reads }) => reads === "outcomes");
  const counting = [ALL_CALLS, tallyName("calls", tool.name)].map((name) =>
    addTo(name, 1, !readsCalls),
  );
  const canBeFrozen = rules.some((rule) => rule.freezesRun);
  const approvals = all("approval").filter(({ covers }) => !covers);
  const checks = all("check");
  const named = checks.length > 0 ? tools : [];

  return {
    tool,
    waits: all("waitFor"),
    arrivals: all("arrive"),
    gates: [
      ...slots("twin"),
      ...(approvals.length > 0 ? (["approval"] as const) : []),
      ...slots("tool"),
      ...slots("run"),
      // A tool without checks must not start in the middle of another's either.
      ...(canBeFrozen ? (["checks"] as const) : []),
    ],
    approvals,
    checks,
    isDecidedAtOnce:
      !canBeFrozen && !hooks.some((each) => each.mayWait || each.slot || each.approval),
    tallyNames: [
      ALL_CALLS,
      ...named.flatMap(({ name }) => TALLIES.map((each) => tallyName(each, name))),
    ],
    records: all("record"),
    changeClaims: all("claimForChange"),
    changeApprovals: all("approval").filter(({ covers }) => covers),
    success: addTo(tallyName("successes", tool.name), 1, !readsOutcomes),
    failure: addTo(tallyName("failures", tool.name), 1, !readsOutcomes),
    claimsFor: claimMaker([...all("claim"), ...counting]),
  };
}

function claimMaker(hooks: All<"claim">): Plan["claimsFor"] {
  if (hooks.every((hook) => typeof hook === "object")) {
    const same = { claims: hooks };
    return () => same;
  }
  return (attempt) => {
    const claims: Condition[] = [];
    let refusal: Refusal | undefined;
    for (const hook of hooks) {
      const made = typeof hook === "object" ? hook : hook(attempt);
      if ("op" in made) claims.push(made);
      else refusal ??= made;
    }
    return { claims, refusal };
  };
}

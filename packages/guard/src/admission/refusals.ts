import type { Condition, Refusal } from "../rules/rule.ts";
import type { Denial } from "../store/store.ts";

/** What the rules make of the claims that a store denied. */
export function explain(denials: readonly Denial[]): { refusals: Refusal[]; waived: Condition[] } {
  const [refusals, waived]: [Refusal[], Condition[]] = [[], []];
  for (const { claim, found } of denials as readonly { claim: Condition; found: unknown }[]) {
    const refusal = claim.explain?.(found);
    if (refusal) refusals.push(refusal);
    else if (claim.explain) waived.push(claim);
  }
  return { refusals, waived };
}

/** The one that lasts longest, so that a time to retry is only given if it is true. */
export function gravest(refusals: readonly Refusal[]): Refusal | undefined {
  const lasts = ({ retryAfterMs }: Refusal): number => retryAfterMs ?? Number.POSITIVE_INFINITY;
  return refusals.reduce<Refusal | undefined>(
    (worst, each) => (worst && lasts(worst) >= lasts(each) ? worst : each),
    undefined,
  );
}

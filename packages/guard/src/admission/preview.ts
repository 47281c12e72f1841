import { seekApproval } from "../approvals/seek-approval.ts";
import { applicable } from "../rules/approval.ts";
import type { GuardedCall } from "./guarded-call.ts";
import { explain } from "./refusals.ts";

/** Throws `APPROVAL_REQUIRED` where the call itself would. It counts nothing, and asks nobody. */
export async function previewApproval(guarded: GuardedCall): Promise<void> {
  const { plan, call, account, record, services } = guarded;
  const needs = await applicable(
    plan.approvals.filter(({ ask }) => !ask),
    guarded,
  );
  if (needs.length === 0) return;
  const conditions = record ? [record.isNew] : [];
  const question = { call, account, needs, conditions, isPreview: true };
  do {
    const { claims, refusal } = plan.claimsFor(guarded);
    const { denials } = await account.take([...claims, ...conditions], true);
    if (refusal || denials.some(({ claim }) => claim === record?.isNew)) return;
    // A prerequisite may be in the same batch, and so not have been issued yet.
    if (explain(denials).refusals.some(({ hope }) => !hope)) return;
    if (plan.checks.length > 0 && services.leases) await account.refresh(plan.tallyNames);
    for (const check of plan.checks) if (await check(guarded)) return;
  } while (!(await seekApproval(services.desk, question)));
}

import type { ChangeReview, PlannedChange, ToolError } from "@toolrail/core";
import { type Grant, seekApproval } from "../approvals/seek-approval.ts";
import { applicable } from "../rules/approval.ts";
import { type ApprovalNeed, blocked } from "../rules/rule.ts";
import { type Claim, refundsOf } from "../store/claims.ts";
import type { GuardedCall } from "./guarded-call.ts";
import { explain, gravest } from "./refusals.ts";

/** Holds the changes that one call plans in a workspace to the rules on changes. */
export class ChangeReviews {
  /** How many it has let through that were not cancelled. */
  #landed = 0;
  #hasRequestedApproval = false;
  /** The fingerprints of the plans that an `approve` function has said yes to. */
  readonly #approved = new Set<string>();

  constructor(private readonly guarded: GuardedCall) {}

  /** Whether the call ended with this error before changing anything, and is to be made again. */
  isPausedBy({ code }: ToolError): boolean {
    return code === "APPROVAL_REQUIRED" && this.#hasRequestedApproval && this.#landed === 0;
  }

  async review(change: PlannedChange): Promise<ChangeReview | undefined> {
    const { guarded } = this;
    const { plan, call, account, services } = guarded;
    const claims = plan.changeClaims.flatMap((claimFor) => claimFor(change.files) ?? []);
    const covering = plan.changeApprovals.filter(({ covers }) => covers?.(change.files));
    const all = await applicable(covering, guarded);
    if (all.length === 0) return this.#granted(claims, (await this.#take(claims)) as number);

    // Nobody is asked about a change that a limit refuses.
    await this.#take(claims, true);
    const fingerprint = await change.fingerprint();
    const needs = all.filter(({ ask }) => !ask);
    for (;;) {
      this.#hasRequestedApproval = needs.length > 0;
      const question = { call, account, needs, change: { fingerprint, diff: () => change.diff() } };
      const grant = needs.length > 0 ? await seekApproval(services.desk, question) : NO_GRANT;
      if (!grant) continue;
      if (needs.length < all.length && !this.#approved.delete(fingerprint)) {
        const diff = await change.diff();
        return { wait: () => this.#ask(all, diff, fingerprint) };
      }
      const at = await this.#take([...claims, ...grant.claims]);
      if (at !== undefined) return this.#granted(claims, at, grant.giveBack);
    }
  }

  async #ask(needs: readonly ApprovalNeed[], diff: string, fingerprint: string): Promise<void> {
    const { guarded } = this;
    const place = guarded.queues.queueUp("approvals of changes", 1);
    try {
      await guarded.wait(place.turn);
      for (const { ask } of needs) {
        const refusal = await guarded.wait(ask?.(guarded, diff));
        if (refusal) throw blocked(refusal);
      }
      this.#approved.add(fingerprint);
    } finally {
      place.leave();
    }
  }

  /** Gives the time at which the claims were granted, or nothing if an approval has gone meanwhile. */
  async #take(claims: readonly Claim[], isDryRun = false): Promise<number | undefined> {
    const { denials, now } = await this.guarded.account.take(claims, isDryRun);
    const refusal = gravest(explain(denials).refusals);
    if (refusal) throw blocked(refusal);
    return denials.length === 0 ? now : undefined;
  }

  #granted(claims: readonly Claim[], at: number, giveBack = NO_GRANT.giveBack): ChangeReview {
    this.#landed++;
    return {
      cancel: async () => {
        this.#landed--;
        try {
          await this.guarded.account.take(refundsOf(claims, at));
          await giveBack();
        } catch {
          // What could not be given back stays counted, which is the safe side.
        }
      },
    };
  }
}

const NO_GRANT: Grant = { claims: [], giveBack: async () => {} };

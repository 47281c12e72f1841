import { ToolError } from "@toolrail/core";
import type { Grant } from "../approvals/seek-approval.ts";
import { CUT_OFF } from "../once/call-record.ts";
import type { Outcome } from "../rules/rule.ts";
import { type Claim, isAboutCounts, refundsOf } from "../store/claims.ts";
import type { GuardedCall } from "./guarded-call.ts";

/** What a call took in order to start. */
export interface Admitted {
  readonly claims: readonly Claim[];
  readonly at: number;
  readonly grant: Grant | undefined;
  /** An earlier execution was counted and cut off. This one takes only slots. */
  readonly isRecovery: boolean;
}

/** A call that has been let through, and the ways in which it can end. Each is one step of the store. */
export class Execution {
  /** A call is unconfirmed once its caller has been told of a timeout, while its tool may yet write. */
  #stage: "running" | "unconfirmed" | "ended" = "running";
  readonly #recorders: ((outcome: Outcome) => Claim | undefined)[];
  readonly #resets: number;

  constructor(
    private readonly guarded: GuardedCall,
    readonly admitted: Admitted,
  ) {
    const { plan, holds, record, account, services } = guarded;
    this.#resets = account.record.resets;
    this.#recorders = plan.records.map((each) => each(guarded));
    if (record || holds.length > 0) services.leases?.keep(this);
    guarded.reach("started");
  }

  renew(): void {
    const { holds, record, account } = this.guarded;
    // Without `max`: a slot that lapsed during an outage is in use all the same.
    const slots = holds.map(({ claim: { max: _, ...hold } }) => hold);
    const recording = record ? [record.is(record.started), record.set(record.started)] : [];
    for (const claims of [slots, recording])
      Promise.resolve(account.report(claims)).catch(() => {});
  }

  /** With `isKnown` false the tool was cut off, and its record says only that. */
  finish(outcome: Outcome, isKnown = true): Promise<void> | undefined {
    const { guarded } = this;
    const { plan, record, call } = guarded;
    const counts = this.#stage === "running" ? this.#recorded(outcome) : [];
    if (outcome.error && this.#stage !== "ended") counts.push(plan.failure);
    if (!outcome.error && this.#stage === "running") counts.push(plan.success);
    this.#stage = "ended";

    const ended = isKnown ? record?.ended(outcome) : undefined;
    if (ended && !ended.isWhole)
      this.#warn(
        `The result of ${call.tool.name} cannot be stored, so a duplicate of this call will get RESULT_NOT_KEPT.`,
      );
    return this.#commit(counts, ended?.value ?? CUT_OFF, "stopped");
  }

  /** Its caller has been given `error` while the tool goes on, so it is no success whatever follows. */
  async abandon(error: ToolError): Promise<void> {
    if (this.#stage !== "running") return;
    const { plan } = this.guarded;
    const isReader = plan.tool.effect === "read";
    this.#stage = isReader ? "ended" : "unconfirmed";
    const counts = this.#recorded({ error });
    const settling = this.#commit(
      isReader ? [...counts, plan.failure] : counts,
      undefined,
      "answered",
    );
    if (settling) await settling;
    this.guarded.reach("answered");
  }

  /** For a call that has done nothing and may be made again: it is as if it had never started. */
  async takeBack(): Promise<void> {
    const { claims, at, grant, isRecovery } = this.admitted;
    this.#stage = "ended";
    await this.#commit(refundsOf(claims, at), isRecovery ? CUT_OFF : "", "stopped");
    await grant?.giveBack().catch((cause) => this.#warn("An unused approval was lost.", cause));
  }

  #recorded(outcome: Outcome): Claim[] {
    const claims: Claim[] = [];
    for (const record of this.#recorders) {
      const claim = record(outcome);
      if (claim) claims.push(claim);
    }
    return claims;
  }

  /** It never fails: the tool has run, and its caller must hear how. */
  #commit(
    counts: Claim[],
    value: string | undefined,
    stage: "answered" | "stopped",
  ): Promise<void> | undefined {
    const { guarded } = this;
    const { account, record, call } = guarded;
    // A call from before a reset leaves no trace in the run's counts.
    const wasReset = account.record.resets !== this.#resets;
    const claims = wasReset ? counts.filter(({ per }) => per === "scope") : counts;
    if (stage === "stopped") guarded.services.leases?.drop(this);
    const isRecorded = record && value !== undefined;
    if (isRecorded) claims.push(record.set(value));
    if (guarded.holds.length > 0) claims.push(...guarded.release(stage));
    const answer = account.report(claims);
    if (!(answer instanceof Promise)) return undefined;
    return answer.then(
      () => {},
      (cause) => {
        this.#warn(`The end of a call of ${call.tool.name} could not be recorded.`, cause);
        if (isRecorded && value !== "")
          call.context.notice("The guard could not record this result. Do not repeat the call.");
        // Counts are not sent again, since the first try may have arrived.
        const rest = claims.filter((claim) => !isAboutCounts(claim));
        if (isRecorded) rest.push(record.is(record.started));
        if (rest.length > 0) void account.deliver(rest);
      },
    );
  }

  #warn(text: string, cause?: unknown): void {
    const message = cause === undefined ? text : `${text} ${ToolError.from(cause).message}`;
    this.guarded.services.logger?.({ type: "warning", message, cause });
  }
}

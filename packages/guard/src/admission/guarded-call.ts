import { type Logger, type ToolCall, unlessAborted } from "@toolrail/core";
import type { ApprovalDesk } from "../approvals/approval-desk.ts";
import { CallRecord } from "../once/call-record.ts";
import type { Slot } from "../rules/rule.ts";
import type { Accounts } from "../run/accounts.ts";
import { Attempt, type Stage } from "../run/attempt.ts";
import type { Claim, ClaimOf } from "../store/claims.ts";
import type { Leases } from "./leases.ts";
import type { Plan } from "./plan.ts";

/** What all the calls of one guard share. */
export interface Services {
  readonly accounts: Accounts;
  readonly desk: ApprovalDesk;
  /** Only with a shared store. In memory, a call's place in a lane is its slot. */
  readonly leases: Leases | undefined;
  readonly resultMs: number;
  readonly trustsTools: boolean;
  readonly logger?: Logger | undefined;
}

interface Hold {
  readonly claim: ClaimOf<"hold">;
  readonly until: Stage;
}

/** A toolkit's call on its way through the guard, with all that it holds. */
export class GuardedCall extends Attempt {
  /** Present for a call that must not run twice. */
  readonly record: CallRecord | undefined;
  /** Its slots in a shared store: to be claimed, or held since the call started. */
  holds: Hold[] = [];
  #member: string | undefined;

  constructor(
    override readonly call: ToolCall,
    readonly plan: Plan,
    readonly services: Services,
  ) {
    super(call.tool.name, call.args, services.accounts.of(call), call);
    const runsOnce = call.isNamed && plan.tool.effect !== "read";
    this.record = runsOnce ? new CallRecord(call, services.resultMs, this.member) : undefined;
  }

  /** Stands for this one execution of the call. */
  get member(): string {
    this.#member ??= this.services.leases?.newMember() ?? "";
    return this.#member;
  }

  get isIdempotent(): boolean {
    return this.services.trustsTools && this.call.tool.idempotent === true;
  }

  /** Waits unless the caller has given up. Only a call that can be stopped needs a signal. */
  wait<Result>(work: Result | Promise<Result>): Promise<Result> {
    return unlessAborted(Promise.resolve(work), this.call.abandoned && this.call.signal);
  }

  /** Duplicates in this process queue up behind each other, and those elsewhere see the record. */
  queueBehindDuplicates({ name }: CallRecord): Promise<void> | undefined {
    return this.keep(this.queues.queueUp(name, 1), "stopped");
  }

  /** Calls in this process queue in order, so that no more than `max` of them ask the store. */
  queueFor({ per, max, until, nameFor }: Slot): Promise<void> | undefined {
    const name = nameFor(this);
    if (name === undefined) return undefined;
    const claim = this.#holdOf(per, name, max);
    if (claim) this.holds.push({ claim, until });
    const place =
      per === "run"
        ? this.queues.queueUp(name, max)
        : this.services.accounts.scopeQueues.queueUp(this.account.owner.scope + name, max);
    return this.keep(place, until, true);
  }

  /** A lane for one call at a time, until it has started. */
  queueAlone(lane: string): Promise<void> | undefined {
    return this.keep(this.queues.queueUp(lane, 1), "started", true);
  }

  leave(): void {
    this.queues.calls--;
    this.reach("stopped");
  }

  override leaveLanes(): void {
    super.leaveLanes();
    this.holds = [];
  }

  /** The claims that free its slots of that stage. */
  release(stage: "answered" | "stopped"): Claim[] {
    const ending = this.holds.filter(({ until }) => until === stage || stage === "stopped");
    this.holds = this.holds.filter((hold) => !ending.includes(hold));
    return ending.map(({ claim: { per, name, member } }) => ({ op: "release", per, name, member }));
  }

  #holdOf(per: Slot["per"], name: string, max: number): ClaimOf<"hold"> | undefined {
    const ms = this.services.leases?.terms.holdMs;
    if (ms === undefined) return undefined;
    return { op: "hold", per, name: `slots:${name}`, member: this.member, ms, max };
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import type { ToolOutput } from "@toolrail/core";
import { type Grant, seekApproval } from "../approvals/seek-approval.ts";
import { CUT_OFF, stateOf } from "../once/call-record.ts";
import { outcomeUnknown } from "../once/reconcile.ts";
import { applicable } from "../rules/approval.ts";
import {
  type ApprovalNeed,
  blocked,
  type Condition,
  type Judge,
  type Refusal,
} from "../rules/rule.ts";
import { ALL_CALLS } from "../run/tallies.ts";
import type { Claim, Entry } from "../store/claims.ts";
import type { Answer } from "../store/store.ts";
import type { Admitted } from "./execution.ts";
import type { GuardedCall } from "./guarded-call.ts";
import type { Gate, Plan } from "./plan.ts";
import { explain, gravest } from "./refusals.ts";

const MAX_POLL_MS = 100;
const NONE: readonly Condition[] = [];

/** The call has started, or it is a duplicate and has its answer. */
export interface Decision {
  readonly output: ToolOutput | Promise<ToolOutput>;
}

/** The call lets go of its lanes, waits for this, and begins again. */
interface Setback {
  readonly wait: Promise<void> | undefined;
}

type Result = Decision | Setback;
/** A dry run or a gate that finds nothing in the way gives nothing. */
type Pending = Result | undefined | Promise<Result | undefined>;

const AGAIN: Setback = { wait: undefined };

/**
 * Takes one call past the rules. One step of the store decides it, after every wait and question.
 *
 * Calls cannot deadlock, because all go the same way: they wait for other calls while they hold no
 * lane, and take their lanes in one order.
 */
export class Admission {
  /** The record that a cut-off execution left. */
  #orphan: string | undefined;
  #needs: ApprovalNeed[] | undefined;
  #wasAsked = false;
  #grant: Grant | undefined;
  #stillAsChecked: Claim | undefined;
  #polls = 0;

  /** `start` is called the moment the store has granted the call, so calls start in that order. */
  constructor(
    private readonly guarded: GuardedCall,
    private readonly start: (admitted: Admitted) => Promise<ToolOutput>,
  ) {}

  /** A promise only if something has to be waited for, as is each of its stages. */
  admit(): Decision | Promise<Decision> {
    const result = this.#from(0);
    return result instanceof Promise || !result || "wait" in result
      ? this.#persist(result)
      : result;
  }

  async #persist(first: Pending): Promise<Decision> {
    for (let result = await first; ; result = await this.#from(0)) {
      if (result && !("wait" in result)) return result;
      this.guarded.leaveLanes();
      await this.guarded.wait(result?.wait);
    }
  }

  /** Passes the gates from this one on, and then asks the store. */
  #from(first: number): Pending {
    const { gates } = this.guarded.plan;
    for (let index = first; index < gates.length; index++) {
      const passing = this.#pass(gates[index] as Gate);
      if (passing) return passing.then((result) => result ?? this.#from(index + 1));
    }
    return this.#ask(false);
  }

  #pass(gate: Gate): Promise<Result | undefined> | undefined {
    if (typeof gate === "object") return this.#waitInLane(this.guarded.queueFor(gate));
    if (this.#orphan) return undefined;
    return gate === "approval" ? this.#getApproval() : this.#passChecks();
  }

  /** A call that would be refused anyway hears it at once. */
  #waitInLane(turn: Promise<void> | undefined): Promise<Result | undefined> | undefined {
    if (!turn) return undefined;
    const ready = (result: Result | undefined): Result | Promise<undefined> =>
      result ?? (this.guarded.wait(turn) as Promise<undefined>);
    const look = this.#ask(true);
    return Promise.resolve(look instanceof Promise ? look.then(ready) : ready(look));
  }

  /** One question at a time, and none about a call that would be refused anyway. */
  async #getApproval(): Promise<Result | undefined> {
    const { guarded } = this;
    const { call, account, plan, record, services } = guarded;
    const found = this.#needs ?? applicable(plan.approvals, guarded);
    this.#needs = found instanceof Promise ? await guarded.wait(found) : found;
    if (this.#needs.length === 0) return undefined;
    const result =
      (await this.#waitInLane(guarded.queueAlone("approvals"))) ?? (await this.#ask(true));
    if (result) return result;
    await this.#check();

    const needs = this.#needs.filter(({ ask }) => !ask);
    if (needs.length > 0) {
      // A duplicate elsewhere may have used the approval just now.
      const conditions = record ? [record.isNew] : [];
      this.#grant = await seekApproval(services.desk, { call, account, needs, conditions });
      if (!this.#grant) return AGAIN;
    }
    for (const { ask } of this.#wasAsked ? [] : this.#needs) if (ask) await this.#enforce(ask);
    this.#wasAsked = true;
    return undefined;
  }

  /** No call of the run starts between a check's look at the run and its verdict. */
  async #passChecks(): Promise<Result | undefined> {
    const { guarded } = this;
    const result = await this.#waitInLane(guarded.queueAlone("checks"));
    if (result || guarded.plan.checks.length === 0) return result;
    return (await this.#ask(true)) ?? (await this.#check());
  }

  async #check(): Promise<undefined> {
    const { account, plan, services } = this.guarded;
    if (plan.checks.length > 0 && services.leases) {
      await account.refresh(plan.tallyNames);
      // Other processes cannot be held still, so the verdict stands only if they started nothing.
      const seen = account.record.tally(ALL_CALLS);
      this.#stillAsChecked = {
        op: "compare",
        per: "run",
        name: "",
        plus: [ALL_CALLS],
        min: seen,
        max: seen,
      };
    }
    for (const check of plan.checks) await this.#enforce(check);
  }

  async #enforce(judge: Judge): Promise<void> {
    const refusal = await this.guarded.wait(judge(this.guarded));
    if (refusal) throw blocked(refusal);
  }

  #ask(isDryRun: boolean, waived: readonly Condition[] = NONE): Pending {
    const { claims, refusal } = this.#claims(isDryRun, waived);
    if (refusal) throw blocked(refusal);
    const answer = this.guarded.account.take(claims, isDryRun);
    // Stores take steps in the order in which they were asked.
    if (!isDryRun && this.guarded.plan.isDecidedAtOnce) this.guarded.reach("started");
    if (!(answer instanceof Promise)) return this.#read(answer, claims, isDryRun, waived);
    return answer.then(
      (given) => this.#read(given, claims, isDryRun, waived),
      (error) => {
        if (!isDryRun) this.#withdraw();
        throw error;
      },
    );
  }

  #claims(isDryRun: boolean, waived: readonly Condition[] = NONE): ReturnType<Plan["claimsFor"]> {
    const { plan, record, holds } = this.guarded;
    const own: Claim[] = isDryRun || holds.length === 0 ? [] : holds.map(({ claim }) => claim);
    if (record)
      own.push(this.#orphan ? record.is(this.#orphan) : record.isNew, record.set(record.started));
    if (this.#orphan) return { claims: own };
    if (!isDryRun && this.#grant) own.push(...this.#grant.claims);
    if (!isDryRun && this.#stillAsChecked) own.push(this.#stillAsChecked);
    const ofRules = plan.claimsFor(this.guarded);
    if (own.length + waived.length === 0) return ofRules;
    if (waived.length === 0)
      return { claims: ofRules.claims.concat(own), refusal: ofRules.refusal };
    const isKept = ({ op, name }: Claim): boolean =>
      !waived.some((each) => each.op === op && each.name === name);
    return { claims: [...ofRules.claims.filter(isKept), ...own], refusal: ofRules.refusal };
  }

  #read(
    { denials, now }: Answer,
    claims: readonly Claim[],
    isDryRun: boolean,
    waivedBefore: readonly Condition[],
  ): Pending {
    if (denials.length === 0) {
      if (isDryRun) return undefined;
      const isRecovery = this.#orphan !== undefined;
      const grant = isRecovery ? undefined : this.#grant;
      return { output: this.start({ claims, at: now, grant, isRecovery }) };
    }
    const duplicate = this.#asDuplicate(denials);
    if (duplicate) return duplicate;

    const { refusals, waived } = explain(denials);
    if (refusals.length > 0) return { wait: hopeFor(refusals) };
    const rest = denials.filter(({ claim }) => !waived.includes(claim));
    if (rest.length === 0)
      return isDryRun ? undefined : this.#ask(false, [...waivedBefore, ...waived]);
    if (rest.some(({ claim }) => claim.op !== "hold")) return AGAIN;
    // Other processes have the slots. The call keeps its place in this one's lanes.
    return this.guarded.wait(this.#pause()).then(() => this.#ask(isDryRun));
  }

  #asDuplicate(denials: Answer["denials"]): Result | undefined {
    const { call, record, isIdempotent, services } = this.guarded;
    const denial = denials.find(
      ({ claim }) => claim.op === "expect" && claim.name === record?.name,
    );
    if (!denial || !record) return undefined;
    const entry = denial.found as Entry;
    const [value] = entry;
    this.#orphan = undefined;
    if (value === "") return AGAIN;
    const state = stateOf(entry, services.leases?.terms);
    if (state === "ended") return { output: record.replay(value) };
    if (state === "running") return { wait: this.#pause() };
    if (!isIdempotent && !call.tool.reconcile) throw outcomeUnknown(call);
    this.#orphan = value;
    return AGAIN;
  }

  /** The step may have been granted although its answer was lost. The tool has not run, though. */
  #withdraw(): void {
    const { record, account } = this.guarded;
    const unmade = record
      ? [record.is(record.started), record.set(this.#orphan ? CUT_OFF : "")]
      : [];
    const claims = [...unmade, ...this.guarded.release("stopped")];
    if (claims.length > 0) void account.deliver(claims);
  }

  /** At random within a growing span, so that waiting processes take turns. */
  #pause(): Promise<void> {
    return sleep(Math.min(2 ** this.#polls++, MAX_POLL_MS) * (0.5 + Math.random() / 2));
  }
}

/** The wait after which all these refusals may be lifted. Without one, the call is refused. */
function hopeFor(refusals: readonly Refusal[]): Promise<void> {
  const final = gravest(refusals.filter(({ hope }) => !hope));
  const wait = final ? undefined : refusals[0]?.hope?.();
  if (wait) return wait;
  throw blocked(gravest(refusals) as Refusal);
}

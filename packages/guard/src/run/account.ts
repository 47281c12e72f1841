import { type Claim, isAboutCounts } from "../store/claims.ts";
import type { Answer, Owner, Store } from "../store/store.ts";
import type { RunRecord } from "./run-record.ts";
import { addTo } from "./tallies.ts";
import type { ToolExecutionContext } from "./tool-execution-context.ts";

/** The pauses between tries to deliver, which add up to about a minute. */
const RETRY_MS = [100, 250, 500, 1000, 1000, 2000, 4000, 8000, 16_000, 32_000];

/** One run's way to the store. With a shared store, it keeps the run's context in step. */
export class Account {
  readonly record: RunRecord;
  readonly owner: Owner;
  /** No step overtakes the edits of the context. */
  #sending: Promise<unknown> | undefined;

  constructor(
    readonly store: Store,
    private readonly keepMs: number,
    readonly context: ToolExecutionContext,
    readonly scope: string | undefined,
    readonly runId: string,
  ) {
    this.record = context.record;
    // The memory store never asks for the run's name.
    const run = store.leases ? JSON.stringify(runId) : "";
    this.owner = { scope: scopeKey(scope), run, ledger: this.record.ledger };
  }

  take(claims: readonly Claim[], isDryRun = false): Answer | Promise<Answer> {
    const { store, owner, keepMs } = this;
    if (store.leases) return this.#takeShared(claims, isDryRun);
    return store.take({ owner, claims, keepMs, isDryRun });
  }

  /** Takes claims that only tell of a call that was let through earlier. */
  report(claims: readonly Claim[]): Answer | Promise<Answer> {
    return this.store.leases ? this.#takeShared(claims, false, true) : this.take(claims);
  }

  /** Goes on trying in the background. The claims must be safe to take twice. */
  async deliver(claims: readonly Claim[]): Promise<void> {
    for (const ms of RETRY_MS) {
      await new Promise((resolve) => setTimeout(resolve, ms).unref());
      try {
        await this.report(claims);
        return;
      } catch {
        // Still unavailable. In the end, slots lapse and the call's outcome counts as unknown.
      }
    }
  }

  /** Brings these tallies of the context up to date with what other processes have done. */
  async refresh(names: string[]): Promise<void> {
    const { denials } = await this.take([{ op: "tallies", per: "run", name: "", names }], true);
    const stored = denials[0]?.found as number[];
    const behind = names.map((name, at) =>
      addTo(name, (stored[at] ?? 0) - this.record.tally(name)),
    );
    this.record.apply(behind.filter((claim) => claim.op === "tally" && claim.by !== 0));
  }

  async #takeShared(all: readonly Claim[], isDryRun: boolean, isReport = false): Promise<Answer> {
    const { store, owner, keepMs, record } = this;
    const { resets } = record;
    const claims = all.filter(({ isLocal }) => !isLocal);
    if (this.context.unsent?.length) this.#sendEdits(this.context.unsent);
    if (this.#sending) await this.#sending;
    const answer =
      claims.length > 0
        ? await store.take({ owner, claims, keepMs, isDryRun, isReport })
        : { now: Date.now(), denials: [] };
    if (isDryRun || answer.denials.length > 0 || record.resets !== resets) return answer;
    for (const claim of all) {
      if (claim.per === "run" && isAboutCounts(claim))
        record.ledger.apply(claim, answer.now, keepMs);
    }
    return answer;
  }

  #sendEdits(unsent: Claim[]): void {
    const { store, owner, keepMs } = this;
    const claims = unsent.splice(0);
    const sending = Promise.resolve(store.take({ owner, claims, keepMs, isDryRun: false }))
      .catch((error) => {
        this.context.unsent = claims.concat(this.context.unsent ?? []);
        throw error;
      })
      .finally(() => {
        if (this.#sending === sending) this.#sending = undefined;
      });
    this.#sending = sending;
  }
}

export function scopeKey(scope: string | undefined): string {
  return scope === undefined ? "null" : JSON.stringify(scope);
}

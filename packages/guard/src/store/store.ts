import { ToolError } from "@toolrail/core";
import type { Claim } from "./claims.ts";
import type { Ledger } from "./ledger.ts";

/** Where a guard's state is kept. It knows claims, and nothing of rules. */
export interface Store {
  /** Absent where no other process can see the state. */
  readonly leases?: LeaseTerms;
  /** Takes all of a step's claims or none. Only memory answers without a promise. */
  take(step: Step): Answer | Promise<Answer>;
  close(): Promise<void>;
}

export interface LeaseTerms {
  /** Stands for this process. The name of each slot's member starts with it and a space. */
  readonly holder: string;
  /** How long to claim a concurrency slot for. */
  readonly holdMs: number;
  /** How often a living process claims its slots anew. */
  readonly renewMs: number;
  /** Whether the process behind a member still runs, given how long it has renewed nothing. */
  isAlive(member: string, silentMs: number): boolean;
}

export interface Owner {
  /** Each as JSON, so that joining the two is unambiguous. */
  readonly scope: string;
  readonly run: string;
  /** The run's state in this process. For the memory store there is no other. */
  readonly ledger: Ledger;
}

export interface Step {
  readonly owner: Owner;
  readonly claims: readonly Claim[];
  /** How long the counts that it changes are kept from now, unless they have a window. */
  readonly keepMs: number;
  /** Only check. */
  readonly isDryRun: boolean;
  /** It tells of what has happened and allows nothing new, so it need not wait for replicas. */
  readonly isReport?: boolean;
}

export interface Answer {
  /** The store's clock, in milliseconds since 1970. */
  readonly now: number;
  /** Empty when the step was granted. */
  readonly denials: readonly Denial[];
}

export interface Denial {
  readonly claim: Claim;
  readonly found: unknown;
}

export function unavailable(cause: unknown): ToolError {
  const { code, message } = ToolError.from(cause);
  if (code === "MISSING_DEPENDENCY" || code === "GUARD_UNAVAILABLE") return cause as ToolError;
  return new ToolError({
    code: "GUARD_UNAVAILABLE",
    message: `The guard cannot use its store, and allows nothing unchecked. ${message}`,
    suggestion: "Try again in a few seconds. If it lasts, tell the user.",
    cause,
  });
}

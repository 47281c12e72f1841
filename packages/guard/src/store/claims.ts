/** Whose state a claim is about. */
export type Per = "run" | "scope";

/** A finished call and its result, each as a `valueKey`. */
export type RecentCall = readonly [call: string, result: string];

/**
 * One thing that a call needs of a store, or does to it. A store checks all the claims of a step
 * against the state before that step, and then carries out all of them in order, or none.
 */
export type Claim = Operation & {
  readonly per: Per;
  readonly name: string;
  /** No rule reads it, so only the run's context keeps it, and a shared store is not told. */
  readonly isLocal?: boolean;
};

/** Where one can be denied, its comment ends with what the store then reports as `found`. */
type Operation =
  /**
   * Adds to a sum, which may not pass `max`. With `windowMs` the amount counts only for that long,
   * from `at` or from now. Found: the milliseconds until it fits, or -1 for never.
   */
  | { op: "add"; amount: bigint; max?: bigint; windowMs?: number | undefined; at?: number }
  /** Takes back what was added `at` that time. */
  | { op: "refund"; amount: bigint; windowMs?: number | undefined; at: number }
  /** Changes a tally, which is a plain count that never goes below 0. */
  | { op: "tally"; by: number }
  /** The tallies in `plus`, less those in `minus`, must lie within the bounds. Found: the result. */
  | { op: "compare"; plus: string[]; minus?: string[]; min?: number; max?: number }
  /** Notes the name as a fact. */
  | { op: "remember" }
  /** The name must be a fact. Found: 0. */
  | { op: "recall" }
  /** Adds to the list of recent calls and keeps the latest `keep`. Without a call, empties it. */
  | { op: "push"; item: RecentCall | undefined; keep: number }
  /** The name must be there under `times` times `among` the latest calls. Found: those calls. */
  | { op: "rare"; times: number; among: number }
  /** Forgets the sums, the tallies, the facts and the recent calls. */
  | { op: "clear" }
  /** Joins a set for `ms`, or stays longer. It may have `max` members. Found: as for `members`. */
  | { op: "hold"; member: string; ms: number; max?: number }
  | { op: "release"; member: string }
  /** An entry must have this value, or be absent for "". Found: an `Entry`. */
  | { op: "expect"; value: string }
  /** Sets an entry for `ms`, or removes it for "". To save memory, it may later become `fallback`. */
  | { op: "set"; value: string; ms: number; fallback?: string | undefined }
  // The rest only read, and so are always denied.
  /** Found: an entry's value, or "". */
  | { op: "get" }
  /** Found: the `Member`s of a set. */
  | { op: "members" }
  /** Found: these tallies. */
  | { op: "tallies"; names: string[] };

export type ClaimOf<Op extends Claim["op"]> = Extract<Claim, { op: Op }>;

export type Entry = readonly [value: string, msLeft: number];
export type Member = readonly [member: string, until: number];

const ABOUT_OTHERS = new Set<Claim["op"]>(["hold", "release", "members", "expect", "set", "get"]);

/** Sets and entries expire each by itself. Everything else is part of its owner's counts. */
export function isAboutCounts({ op }: Claim): boolean {
  return !ABOUT_OTHERS.has(op);
}

/** The claims that take back what `claims` added when they were granted `at` that time. */
export function refundsOf(claims: readonly Claim[], at: number): Claim[] {
  return claims.flatMap((claim): Claim | [] => {
    if (claim.op === "tally") return { ...claim, by: -claim.by };
    return claim.op === "add" ? { ...claim, op: "refund", at } : [];
  });
}

/** Amounts become strings of digits, and what a rule has attached as functions is left out. */
export function claimToJson(claim: Claim): string {
  if (claim.op !== "add" && claim.op !== "refund") return JSON.stringify(claim);
  const max = "max" in claim ? claim.max?.toString() : undefined;
  return JSON.stringify({ ...claim, amount: `${claim.amount}`, max });
}

/** Takes what `JSON.parse` made of the above. */
export function reviveClaim(claim: Claim): Claim {
  if (claim.op === "add" && claim.max !== undefined) claim.max = BigInt(claim.max);
  if (claim.op === "add" || claim.op === "refund") claim.amount = BigInt(claim.amount);
  return claim;
}

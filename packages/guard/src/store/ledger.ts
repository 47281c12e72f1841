import type { Claim, Member, Per } from "./claims.ts";
import { Counts } from "./counts.ts";
import { Entries } from "./entries.ts";
import type { Answer, Denial, Step } from "./store.ts";
import { SweptMap } from "./swept-map.ts";

const NOTHING = new Counts();
const GRANTED: readonly Denial[] = [];

/** Takes all of a step's claims from a run's ledger and a scope's, or none. */
export function takeFrom(
  run: Ledger,
  scope: Ledger,
  { claims, keepMs, isDryRun }: Omit<Step, "owner">,
  now: number,
): Answer {
  let denials: Denial[] | undefined;
  for (const claim of claims) {
    const found = (claim.per === "run" ? run : scope).check(claim, now);
    if (found === undefined) continue;
    denials ??= [];
    denials.push({ claim, found });
  }
  if (!denials && !isDryRun) {
    for (const claim of claims) (claim.per === "run" ? run : scope).apply(claim, now, keepMs);
  }
  return { now, denials: denials ?? GRANTED };
}

/** The state of one run or one scope, in memory. `redis-store/script.ts` does the same inside Redis. */
export class Ledger {
  #counts: Counts | undefined;
  #countsUntil = 0;
  #entries: Entries | undefined;
  /** Each set holds the time until which its members belong to it. */
  #sets: SweptMap<SweptMap<number>> | undefined;

  countsAt(now: number): Counts {
    return (now < this.#countsUntil && this.#counts) || NOTHING;
  }

  /** What stands in the claim's way, if anything. It changes nothing, not even what has lapsed. */
  check(claim: Claim, now: number): unknown {
    const counts = this.countsAt(now);
    switch (claim.op) {
      case "add":
        return counts.waitFor(claim, now) || undefined;
      case "compare": {
        let sum = 0;
        for (const name of claim.plus) sum += counts.tally(name);
        if (claim.minus) for (const name of claim.minus) sum -= counts.tally(name);
        return sum < (claim.min ?? sum) || sum > (claim.max ?? sum) ? sum : undefined;
      }
      case "recall":
        return counts.knows(claim.name) ? undefined : 0;
      case "rare": {
        const { recent } = counts;
        const first = Math.max(0, recent.length - claim.among);
        let times = 0;
        for (let at = first; at < recent.length; at++) if (recent[at]?.[0] === claim.name) times++;
        return times < claim.times ? undefined : recent.slice(first);
      }
      case "hold": {
        if (claim.max === undefined) return undefined;
        if ((this.#sets?.get(claim.name)?.size ?? 0) < claim.max) return undefined;
        const members = this.#members(claim.name, now);
        return members.length < claim.max ? undefined : members;
      }
      case "expect": {
        const value = this.#entry(claim.name, now);
        if (value === claim.value) return undefined;
        return [value, (this.#entries?.get(claim.name)?.until ?? now) - now];
      }
      case "get":
        return this.#entry(claim.name, now);
      case "members":
        return this.#members(claim.name, now);
      case "tallies":
        return claim.names.map((name) => counts.tally(name));
      default:
        return undefined;
    }
  }

  /** Carries a claim out without checking it. */
  apply(claim: Claim, now: number, keepMs: number): void {
    const { name } = claim;
    switch (claim.op) {
      case "add":
        this.#keepCounts(now, claim.windowMs ?? keepMs).add(claim, now);
        break;
      case "tally":
        this.#keepCounts(now, keepMs).changeTally(claim);
        break;
      case "refund":
        this.#keepCounts(now, claim.windowMs ?? keepMs).refund(claim);
        break;
      case "remember":
        this.#keepCounts(now, keepMs).remember(name);
        break;
      case "push":
        this.#keepCounts(now, keepMs).push(claim);
        break;
      case "clear":
        this.#counts = undefined;
        break;
      case "hold": {
        this.#sets ??= new SweptMap((set, time) => set.sweep(time));
        const set =
          this.#sets.get(name) ??
          this.#sets.put(name, new SweptMap<number>((until, time) => until <= time), now);
        set.put(claim.member, now + claim.ms, now);
        break;
      }
      case "release":
        this.#sets?.get(name)?.delete(claim.member);
        break;
      case "set": {
        const { value, ms, fallback } = claim;
        this.#entries ??= new Entries();
        if (value === "") this.#entries.delete(name);
        else this.#entries.put(name, { value, until: now + ms, fallback }, now);
        break;
      }
    }
  }

  /** Drops what has lapsed, and tells whether nothing is left. */
  sweep(now: number): boolean {
    if (now >= this.#countsUntil) this.#counts = undefined;
    if (this.#entries?.sweep(now)) this.#entries = undefined;
    if (this.#sets?.sweep(now)) this.#sets = undefined;
    return !this.#counts && !this.#entries && !this.#sets;
  }

  /** The step that, taken `now`, makes an empty ledger into this one. */
  toStep(per: Per, now: number): Pick<Step, "claims" | "keepMs"> {
    this.sweep(now);
    const claims = [...this.countsAt(now).toClaims(per, now)];
    for (const [name, { value, until, fallback }] of this.#entries ?? []) {
      claims.push({ op: "set", per, name, value, ms: until - now, fallback });
    }
    for (const [name, set] of this.#sets ?? []) {
      for (const [member, until] of set) {
        claims.push({ op: "hold", per, name, member, ms: until - now });
      }
    }
    return { claims, keepMs: this.#countsUntil - now };
  }

  /** The counts for changing, which keeps them for at least `keepMs` more. */
  #keepCounts(now: number, keepMs: number): Counts {
    if (now >= this.#countsUntil || !this.#counts) this.#counts = new Counts();
    if (now + keepMs > this.#countsUntil) this.#countsUntil = now + keepMs;
    return this.#counts;
  }

  #entry(name: string, now: number): string {
    const entry = this.#entries?.get(name);
    return entry && now < entry.until ? entry.value : "";
  }

  #members(name: string, now: number): Member[] {
    return [...(this.#sets?.get(name) ?? [])].filter(([, until]) => now < until);
  }
}

/** Ledgers by their owners' keys. */
export class Ledgers extends SweptMap<Ledger> {
  constructor() {
    super((ledger, now) => ledger.sweep(now));
  }

  open(key: string, now: number): Ledger {
    return this.get(key) ?? this.put(key, new Ledger(), now);
  }
}

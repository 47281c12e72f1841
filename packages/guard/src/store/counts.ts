import type { Claim, ClaimOf, Per, RecentCall } from "./claims.ts";
import { SlidingWindow } from "./sliding-window.ts";

/** Forgetting an older one is safe: the agent is asked to repeat the prerequisite. */
const MAX_FACTS = 10_000;

/** What a run or a scope has used up and done so far. */
export class Counts {
  /** Oldest first. */
  recent: RecentCall[] = [];
  readonly #tallies = new Map<string, number>();
  readonly #sums = new Map<string, bigint>();
  #windows: Map<string, SlidingWindow> | undefined;
  /** Two generations, so that the older half is dropped at once. */
  #facts: Set<string> | undefined;
  #olderFacts: Set<string> | undefined;

  tally(name: string): number {
    return this.#tallies.get(name) ?? 0;
  }

  changeTally({ name, by }: ClaimOf<"tally">): void {
    this.#tallies.set(name, Math.max(0, this.tally(name) + by));
  }

  /** How long until the amount fits: 0 if it does now, and -1 for never. */
  waitFor({ name, amount, max, windowMs }: ClaimOf<"add">, now: number): number {
    if (max === undefined) return 0;
    if (windowMs === undefined) return (this.#sums.get(name) ?? 0n) + amount > max ? -1 : 0;
    return this.#windows?.get(name)?.waitFor(amount, max, now) ?? (amount > max ? -1 : 0);
  }

  add({ name, amount, windowMs, at }: ClaimOf<"add">, now: number): void {
    if (windowMs === undefined) this.#sums.set(name, (this.#sums.get(name) ?? 0n) + amount);
    else this.#window(name, windowMs).add(amount, at ?? now);
  }

  refund({ name, amount, windowMs, at }: ClaimOf<"refund">): void {
    const sum = this.#sums.get(name) ?? 0n;
    if (windowMs !== undefined) this.#windows?.get(name)?.refund(amount, at);
    else if (sum >= amount) this.#sums.set(name, sum - amount);
  }

  knows(fact: string): boolean {
    return Boolean(this.#facts?.has(fact) || this.#olderFacts?.has(fact));
  }

  remember(fact: string): void {
    this.#facts ??= new Set();
    if (this.#facts.add(fact).size < MAX_FACTS) return;
    this.#olderFacts = this.#facts;
    this.#facts = undefined;
  }

  push({ item, keep }: ClaimOf<"push">): void {
    if (!item) this.recent = [];
    else if (this.recent.push(item) > keep) this.recent.shift();
  }

  /** The claims that make empty counts into these. */
  *toClaims(per: Per, now: number): Generator<Claim> {
    for (const [name, by] of this.#tallies) yield { op: "tally", per, name, by };
    for (const [name, amount] of this.#sums) yield { op: "add", per, name, amount };
    for (const [name, window] of this.#windows ?? []) {
      for (const entry of window.entries(now)) {
        yield { op: "add", per, name, windowMs: window.ms, ...entry };
      }
    }
    for (const facts of [this.#olderFacts, this.#facts]) {
      for (const name of facts ?? []) yield { op: "remember", per, name };
    }
    const keep = this.recent.length;
    for (const item of this.recent) yield { op: "push", per, name: "", item, keep };
  }

  #window(name: string, ms: number): SlidingWindow {
    this.#windows ??= new Map();
    let window = this.#windows.get(name);
    if (!window) {
      window = new SlidingWindow(ms);
      this.#windows.set(name, window);
    }
    return window;
  }
}

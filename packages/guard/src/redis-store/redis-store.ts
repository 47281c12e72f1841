import { type RedisClient, RedisConnection, type RedisServer } from "@toolrail/redis";
import { type Answers, Batches } from "../store/batches.ts";
import { type Claim, claimToJson, isAboutCounts, refundsOf } from "../store/claims.ts";
import type { Answer, Denial, LeaseTerms, Owner, Step, Store } from "../store/store.ts";
import { TAKE } from "./script.ts";

/** Small enough that this process prepares one batch while Redis works on another. */
const MAX_BATCH_SIZE = 25;
const GRANTED: readonly Denial[] = [];

type Reply = [now: number, ...denials: [step: number, claim: number, found: unknown][]];

/** The state of many machines. All keys of a scope share a hash tag, and so a Cluster node. */
export class RedisStore implements Store {
  readonly leases: LeaseTerms;
  readonly #redis: RedisConnection;
  readonly #batches = new Batches(MAX_BATCH_SIZE, (steps) => this.#send(steps));

  constructor(redis: string | RedisClient, leaseMs: number) {
    this.#redis = new RedisConnection(redis);
    this.leases = {
      holder: crypto.randomUUID().slice(-12),
      holdMs: leaseMs,
      renewMs: leaseMs / 4,
      isAlive: (_, silentMs) => silentMs < leaseMs,
    };
  }

  take(step: Step): Promise<Answer> {
    return this.#batches.add(this.#redis.isCluster ? step.owner.scope : "", step);
  }

  close(): Promise<void> {
    return this.#redis.close();
  }

  #send(steps: Step[]): Promise<Answers> {
    return this.#redis.use(this.#scopeKey((steps[0] as Step).owner), (server) =>
      steps.some(mustOutlastFailover)
        ? this.#runReplicated(server, steps)
        : this.#run(server, steps),
    );
  }

  /** A step that lets something happen is granted only once the replicas have it. */
  async #runReplicated(server: RedisServer, steps: Step[]): Promise<Answers> {
    try {
      await server.replicas.check();
    } catch (error) {
      const rest = steps.filter((step) => !mustOutlastFailover(step));
      const answers = rest.length > 0 ? await this.#run(server, rest) : [];
      return steps.map((step) => answers[rest.indexOf(step)] ?? (error as Error));
    }
    const answers = await this.#run(server, steps);
    const granted = steps.filter(
      (step, index) => mustOutlastFailover(step) && answers[index]?.denials.length === 0,
    );
    try {
      if (granted.length > 0) await server.replicas.confirm();
      return answers;
    } catch (error) {
      this.#refund(server, granted, (answers[0] as Answer).now);
      return steps.map((step, index) => (granted.includes(step) ? error : answers[index]) as Error);
    }
  }

  /** Only over the same connection: another primary may never have counted these steps. */
  #refund({ connectedAt }: RedisServer, steps: Step[], at: number): void {
    const refunds = steps.map((step) => ({ ...step, claims: refundsOf(step.claims, at) }));
    this.#redis
      .use(this.#scopeKey((steps[0] as Step).owner), async (server) => {
        if (server.connectedAt === connectedAt) await this.#run(server, refunds);
      })
      .catch(() => {});
  }

  async #run(server: RedisServer, steps: Step[]): Promise<Answer[]> {
    const keys = new Numbering<string>();
    const claims = new Numbering<Claim>();
    const encoded = steps.map(({ owner, claims: own, keepMs, isDryRun }) => {
      const numbers = [isDryRun ? 0 : keepMs];
      let last: Claim | undefined;
      let key = 0;
      for (const claim of own) {
        if (!last || !hasSameKey(claim, last)) key = keys.of(this.#keyOf(owner, claim));
        numbers.push(claims.of(claim), key);
        last = claim;
      }
      return numbers;
    });
    const claimsJson = withoutLoneSurrogates(`[${claims.items.map(toJson)}]`);
    const reply = await server.run(TAKE, keys.items, [claimsJson, JSON.stringify(encoded)]);

    const [now, ...denied] = JSON.parse(reply as string) as Reply;
    const answers = steps.map((): Answer => ({ now, denials: GRANTED }));
    for (const [step, index, found] of denied) {
      const claim = steps[step]?.claims[index] as Claim;
      // Lua has one kind of table, and writes an empty one as an object.
      const isEmptyList = typeof found === "object" && !Array.isArray(found);
      const denial = { claim, found: isEmptyList ? [] : found };
      answers[step] = { now, denials: [...(answers[step] as Answer).denials, denial] };
    }
    return answers;
  }

  #scopeKey({ scope }: Owner): string {
    return `${this.#redis.keyPrefix}toolrail-guard/1:{${scope}}`;
  }

  #keyOf(owner: Owner, claim: Claim): string {
    const scopeKey = this.#scopeKey(owner);
    const key = claim.per === "run" ? `${scopeKey}:run:${owner.run}` : scopeKey;
    return isAboutCounts(claim) ? key : `${key}:${claim.name}`;
  }
}

function mustOutlastFailover({ isDryRun, isReport }: Step): boolean {
  return !isDryRun && !isReport;
}

function hasSameKey(one: Claim, other: Claim): boolean {
  if (one.per !== other.per || isAboutCounts(one) !== isAboutCounts(other)) return false;
  return isAboutCounts(one) || one.name === other.name;
}

/** The key of an entry says whose it is and what it is called, so that need not be sent again. */
function toJson(claim: Claim): string {
  if (claim.op === "expect") return `{"op":"expect","value":${JSON.stringify(claim.value)}}`;
  if (claim.op === "set")
    return `{"op":"set","value":${JSON.stringify(claim.value)},"ms":${claim.ms}}`;
  return claimToJson(claim);
}

/** Sends what steps have in common only once. Numbers start at 1, as in Lua. */
class Numbering<Item> {
  readonly items: Item[] = [];
  readonly #numbers = new Map<Item, number>();

  of(item: Item): number {
    let number = this.#numbers.get(item);
    if (number === undefined) {
      number = this.items.push(item);
      this.#numbers.set(item, number);
    }
    return number;
  }
}

/** Redis's JSON parser refuses half a surrogate pair, so the escape itself becomes the text. */
function withoutLoneSurrogates(json: string): string {
  if (!json.includes("\\ud")) return json;
  return json.replace(/\\(?:\\|ud[89a-f])/g, (found) => (found.length > 2 ? `\\${found}` : found));
}

import { hash } from "node:crypto";
import { join, resolve } from "node:path";
import { isGone, thisOwner } from "@toolrail/validators/state";
import { Batches } from "../store/batches.ts";
import type { Claim, Member } from "../store/claims.ts";
import type { Answer, LeaseTerms, Step, Store } from "../store/store.ts";
import { SharedLog } from "./shared-log.ts";

const MAX_BATCH_SIZE = 256;
/** A slot is freed when its process is seen to be dead. This only keeps it from lasting forever. */
const HOLD_MS = 86_400_000;

/** The state of one machine's processes, in a folder. */
export class FolderStore implements Store {
  readonly leases: LeaseTerms;
  readonly #root: string;
  readonly #logs = new Map<string, SharedLog>();
  readonly #batches = new Batches(MAX_BATCH_SIZE, (steps, name) => this.#send(steps, name));

  constructor(stateDir: string, leaseMs: number) {
    this.#root = join(resolve(stateDir), "guard-v1");
    this.leases = {
      holder: thisOwner(),
      holdMs: HOLD_MS,
      renewMs: leaseMs / 4,
      isAlive: (member, silentMs) => {
        const [holder = ""] = member.split(" ");
        // A process in another container cannot be looked up, so there its silence has to tell.
        const isVisible = holder.split("-")[0] === thisOwner().split("-")[0];
        return isVisible ? !isGone(holder, "") : silentMs < leaseMs;
      },
    };
  }

  /** Scopes are spread over 64 logs, so that a process reads few but its own, and opens few files. */
  take(step: Step): Promise<Answer> {
    const shard = hash("sha256", step.owner.scope, "buffer").readUInt8() % 64;
    return this.#batches.add(`${shard}`, step);
  }

  async close(): Promise<void> {
    for (const log of this.#logs.values()) log.close();
  }

  async #send(steps: Step[], name: string): Promise<Answer[]> {
    const log = this.#logs.get(name) ?? new SharedLog(join(this.#root, name));
    this.#logs.set(name, log);
    const answers = log.take(steps);
    const releases = steps.flatMap((step, index) => {
      const claims = this.#slotsOfTheDead(answers[index] as Answer);
      return claims.length > 0 ? { ...step, claims, isDryRun: false } : [];
    });
    // The calls that were denied these slots ask again shortly.
    if (releases.length > 0) log.take(releases);
    // Starting a call's record, or using an approval, must outlast a power cut. Both `expect`.
    const mustLast = ({ claims, isDryRun }: Step, index: number): boolean =>
      !isDryRun && !answers[index]?.denials.length && claims.some(({ op }) => op === "expect");
    if (steps.some(mustLast)) await log.flush();
    return answers;
  }

  #slotsOfTheDead({ denials, now }: Answer): Claim[] {
    return denials.flatMap(({ claim: { op, per, name }, found }) =>
      (op === "hold" ? (found as Member[]) : [])
        .filter(([member, until]) => !this.leases.isAlive(member, now + HOLD_MS - until))
        .map(([member]): Claim => ({ op: "release", per, name, member })),
    );
  }
}

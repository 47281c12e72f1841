import { ifDenied, outage } from "./errors.ts";
import type { Socket } from "./socket.ts";

/** Short enough that a caller whose commands queued behind one `WAIT` has time for its own. */
const WAIT_MS = 300;
const RECOUNT_MS = 1000;
const RECOUNT_WHILE_BEHIND_MS = 100;
/** A working replica reports to its primary every second. */
const MAX_LAG_SECONDS = 5;
/** How long to wait for a lost replica that no census knows: it is new, or there is nobody to ask. */
const GRACE_MS = 5000;

/** What those who would promote a replica, the Sentinels or the Cluster, know of a primary's. */
export interface Census {
  readonly known: number;
  /** Those that have not been found to be down or out of step. */
  readonly live: number;
  /** The primary has become a replica itself, and knows it. */
  readonly isDemoted?: boolean;
}

/**
 * Rejects if the primary is being replaced. `changedAt` is when its own list of replicas was last
 * seen to change, by `performance.now()`.
 */
export type TakeCensus = (primary: Socket, changedAt: number) => Promise<Census>;

/**
 * Makes sure that a primary's writes have reached every replica that could take its place.
 *
 * To a primary, a replica that has been promoted looks just like one that has died, and it goes on
 * taking writes. So a replica that is missing is waited for until a census has found it to be down.
 */
export class Replicas {
  #needed = 0;
  #known: number | undefined;
  /** How many the primary lists. Absent if the user may not run `INFO`. */
  #online: number | undefined;
  #changedAt = Number.POSITIVE_INFINITY;
  #countedAt = Number.NEGATIVE_INFINITY;
  #isBehind = true;
  #isDemoted = false;
  #counting: Promise<void> | undefined;
  #waiting: Promise<number> | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly takeCensus?: TakeCensus,
  ) {}

  /** Rejects if a write is unlikely to be confirmed, so that it need not be made. */
  check(): Promise<void> | undefined {
    const age = performance.now() - this.#countedAt;
    if (age < RECOUNT_MS && !this.#isBehind) return undefined;
    const counting = age < RECOUNT_WHILE_BEHIND_MS ? undefined : this.#count();
    // A demoted node turns the write away itself, with the redirection that its caller needs.
    return Promise.resolve(counting).then(() =>
      this.#isBehind && !this.#isDemoted ? this.confirm() : undefined,
    );
  }

  /** Resolves once the replicas have every write that the primary has answered on this socket. */
  async confirm(): Promise<void> {
    // One that has come back can be promoted, and must not have to wait for the next count.
    if (this.#needed < (this.#known ?? 0) && this.#online !== undefined) {
      const online = (await this.#readOnline()) ?? 0;
      this.#needed = Math.max(this.#needed, online);
    }
    const reached = this.#needed > 0 ? await this.#wait() : 0;
    if (reached < this.#needed) {
      this.#isBehind = true;
      await this.#count();
    }
    if (this.#isDemoted) throw outage("The primary has been replaced");
    this.#isBehind = reached < this.#needed;
    if (this.#isBehind) throw outage(`Only ${reached} of ${this.#needed} replicas are in step`);
  }

  /** Replies come in order, so a `WAIT` that is unanswered covers every write that is answered. */
  #wait(): Promise<number> {
    this.#waiting ??= this.socket.send((client) => {
      const reply = client.wait(this.#needed, WAIT_MS);
      const forget = (): void => {
        this.#waiting = undefined;
      };
      reply.then(forget, forget);
      return reply;
    });
    return this.#waiting;
  }

  #count(): Promise<void> {
    this.#counting ??= this.#findNeeded().finally(() => {
      this.#counting = undefined;
    });
    return this.#counting;
  }

  async #findNeeded(): Promise<void> {
    const startedAt = performance.now();
    const listed = await this.#readOnline();
    const online = listed ?? 0;
    const areAllThere = listed !== undefined && online >= (this.#known ?? Number.POSITIVE_INFINITY);
    try {
      const census = areAllThere ? undefined : await this.#census();
      this.#isDemoted = census?.isDemoted ?? false;
      this.#known = Math.max(online, census?.known ?? 0);
      this.#needed = Math.max(online, census?.live ?? 0);
      this.#countedAt = startedAt;
    } catch (error) {
      this.#countedAt = Number.NEGATIVE_INFINITY;
      throw error;
    }
  }

  async #census(): Promise<Census> {
    const census = (await this.takeCensus?.(this.socket, this.#changedAt)) ?? { known: 0, live: 0 };
    if (this.#online === undefined || performance.now() > this.#changedAt + GRACE_MS) return census;
    const unlisted = Math.max(0, (this.#known ?? 0) - census.known);
    return { ...census, known: census.known + unlisted, live: census.live + unlisted };
  }

  async #readOnline(): Promise<number | undefined> {
    const info = await this.socket.send((client) => client.info("replication").catch(ifDenied));
    if (!info) return undefined;
    const lags = Array.from(info.matchAll(/^slave\d+:.*state=online.*lag=(\d+)/gm), ([, s]) => s);
    const online = lags.filter((seconds) => Number(seconds) <= MAX_LAG_SECONDS).length;
    if (online !== this.#online) this.#changedAt = performance.now();
    this.#online = online;
    return online;
  }
}

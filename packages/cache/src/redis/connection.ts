import { ToolError } from "@toolrail/core";
import { isOutage, RedisConnection, type RedisServer } from "@toolrail/redis";
import type { RedisSettings } from "../settings/options.ts";
import { KeySpace } from "./key-space.ts";
import { type IdentifiedServer, ServerIdentifier } from "./server-identity.ts";

const RETRY_MS = 100;
/** After an outage, the other processes get this long to deliver their invalidations. */
const QUIET_MS = 600;
/** A caller whose time is used up, perhaps by a busy event loop, still waits for a prompt reply. */
const SHORTEST_WAIT_MS = 20;
const MAX_PENDING = 10_000;

export type Warn = (message: string, cause?: unknown) => void;
type Work<Result> = (server: IdentifiedServer) => Promise<Result>;
/** Runs one step with a timeout of its own, and rejects if it fails. */
export type Send = <Result>(work: Work<Result>) => Promise<Result>;

/** A removal that must reach Redis before anything more is read from it. It can be repeated. */
export interface Removal {
  /** A later removal of the same name replaces it. */
  readonly name: string;
  /** It only spares others a wait, so losing it makes nothing stale. */
  readonly isOptional?: boolean;
  deliver(send: Send): Promise<unknown>;
}

/** Redis as the cache uses it: trouble is a miss, and invalidations are kept until they arrive. */
export class CacheConnection {
  readonly space: KeySpace;
  readonly #identifier: ServerIdentifier;
  readonly #pending = new Map<string, Removal>();
  /** The kinds of error reply that have been reported, such as `OOM`. */
  readonly #reportedReplies = new Set<string>();
  #redis: RedisConnection;
  #loading: Promise<unknown> | undefined;
  /** From a failure until Redis answers and has every pending removal. Nothing is read meanwhile. */
  #isRecovering = false;
  #hasReportedOutage = false;
  /** Only the first connection needs no quiet time. NaN if an outage came before it. */
  #firstConnectedAt: number | undefined;
  #isClosed = false;

  constructor(
    private readonly settings: RedisSettings,
    private readonly removeEverything: Removal,
    private readonly warn: Warn,
  ) {
    const { address, prefix, timeoutMs } = settings;
    this.#redis = new RedisConnection(address, {
      timeoutMs,
      onOutage: (error) => this.#recoverFrom(error),
    });
    this.#loading = this.#redis.loaded;
    this.space = new KeySpace(this.#redis.keyPrefix + prefix, this.#redis.isCluster);
    this.#identifier = new ServerIdentifier(this.space.server);
  }

  /**
   * The result of `work`, or `undefined` if Redis cannot be used, fails, or takes longer than the
   * caller has left. All the uses that one caller makes share one timeout.
   */
  async use<Result>(caller: { waitedMs: number }, work: Work<Result>): Promise<Result | undefined> {
    if (this.#loading) await this.#load();
    if (this.#isRecovering || this.#isClosed) return undefined;
    const { timeoutMs } = this.settings;
    const leftMs = Math.max(timeoutMs - caller.waitedMs, Math.min(timeoutMs, SHORTEST_WAIT_MS));
    const since = performance.now();
    try {
      return await this.#send<Result | undefined>(
        (server) => (this.#isQuiet(server.commands) ? Promise.resolve(undefined) : work(server)),
        leftMs,
      );
    } catch (error) {
      if (!isOutage(error)) this.#report(error);
      // That a caller with little time left ran out of it says nothing about Redis.
      else if (leftMs > timeoutMs / 2) this.#recoverFrom(error);
      return undefined;
    } finally {
      caller.waitedMs += performance.now() - since;
    }
  }

  /** Delivers a removal now if it can, and else first thing after the outage. Says whether it did. */
  async remove(removal: Removal): Promise<boolean> {
    if (this.#loading) await this.#load();
    if (this.#isClosed) return false;
    if (this.#isRecovering && this.#pending.size >= MAX_PENDING) {
      this.#pending.clear();
      this.#pending.set(this.removeEverything.name, this.removeEverything);
    }
    this.#pending.set(removal.name, removal);
    if (this.#isRecovering) return false;
    try {
      await this.#deliver(removal);
      return true;
    } catch (error) {
      this.#recoverFrom(error);
      return false;
    }
  }

  async close(): Promise<void> {
    await this.#loading?.catch(() => {});
    if (this.#isClosed) return;
    this.#isClosed = true;
    await this.#redis.close();
    if (![...this.#pending.values()].some(({ isOptional }) => !isOptional)) return;
    // A new connection, since the old one may have been waiting for its next attempt.
    this.#redis = new RedisConnection(this.settings.address, this.settings);
    await this.#deliverAll().catch(() => {
      this.warn("The cache closed before Redis was back. Entries it invalidated may be served.");
    });
    await this.#redis.close();
  }

  /** Loading ioredis is no wait for Redis. If it is not installed, every caller is told. */
  async #load(): Promise<void> {
    await this.#loading;
    this.#loading = undefined;
  }

  #send<Result>(work: Work<Result>, limitMs?: number): Promise<Result> {
    const identified = (commands: RedisServer): Promise<Result> => {
      const identity = this.#identifier.identify(commands);
      return identity instanceof Promise
        ? identity.then((agreed) => work({ commands, identity: agreed }))
        : work({ commands, identity });
    };
    return this.#redis.use(this.space.server, identified, limitMs);
  }

  #isQuiet({ connectedAt }: RedisServer): boolean {
    this.#firstConnectedAt ??= connectedAt;
    return connectedAt !== this.#firstConnectedAt && performance.now() < connectedAt + QUIET_MS;
  }

  async #deliver(removal: Removal): Promise<void> {
    try {
      await removal.deliver((work) => this.#send(work));
    } catch (error) {
      if (isOutage(error) || !removal.isOptional) throw error;
    }
    if (this.#pending.get(removal.name) === removal) this.#pending.delete(removal.name);
  }

  async #deliverAll(): Promise<void> {
    for (const removal of this.#pending.values()) await this.#deliver(removal);
  }

  #recoverFrom(error: unknown): void {
    if (this.#isClosed) return;
    this.#report(error);
    if (this.#isRecovering) return;
    this.#isRecovering = true;
    void this.#recover();
  }

  async #recover(): Promise<void> {
    if (this.#isClosed) return;
    try {
      await this.#send(({ commands }) => commands.call("MGET", this.space.server));
      while (this.#pending.size > 0) await this.#deliverAll();
      this.#isRecovering = false;
      this.#hasReportedOutage = false;
    } catch (error) {
      if (!this.#isClosed) this.#report(error);
      if (isOutage(error)) this.#firstConnectedAt ??= Number.NaN;
      setTimeout(() => this.#recover(), RETRY_MS).unref();
    }
  }

  #report(error: unknown): void {
    const { message, suggestion, cause } = ToolError.from(error);
    if (isOutage(error)) {
      if (!this.#hasReportedOutage)
        this.warn(`${message} Calls go uncached until it is back.`, cause);
      this.#hasReportedOutage = true;
      return;
    }
    const [kind = ""] = ToolError.from(cause).message.split(" ", 1);
    if (!this.#reportedReplies.has(kind)) this.warn(`${message} ${suggestion}`, cause);
    this.#reportedReplies.add(kind);
  }
}

import { ToolError } from "@toolrail/core";
import type { Redis } from "ioredis";
import type { RedisSettings } from "../options.ts";
import { Session, templateFor } from "./session.ts";
import { within } from "./within.ts";

const RETRY_MS = 200;
/** After an outage, the other processes get this long to deliver their invalidations. */
const QUIET_MS = 3 * RETRY_MS;
/** A caller whose time is used up, perhaps by a busy event loop, still waits for a prompt reply. */
const SHORTEST_WAIT_MS = 10;
const MAX_DEBTS = 10_000;

export type Warn = (message: string, cause?: unknown) => void;

/** A removal that must reach Redis before anything more is read from it. It can be repeated. */
export interface Debt {
  /** A later debt of the same name replaces it. */
  readonly name: string;
  /** It only spares others a wait, so losing it makes nothing stale. */
  readonly isCourtesy?: boolean;
  settle(session: Session): Promise<unknown>;
}

/** Keeps a session to Redis, and answers at once while there is none. */
export class Connection {
  /** Rejects if ioredis is not installed. */
  readonly #template: Promise<Redis>;
  /** The first attempt to connect, for as long as callers should wait for it. */
  #starting: Promise<void> | undefined;
  #session: Session | undefined;
  #hasConnected = false;
  #readableAt = 0;
  #isDown = false;
  #isClosed = false;
  readonly #debts = new Map<string, Debt>();

  constructor(
    private readonly settings: RedisSettings,
    private readonly clearEverything: Debt,
    private readonly warn: Warn,
  ) {
    this.#template = templateFor(settings);
    this.#starting = this.#connect().catch(() => {});
  }

  /**
   * The result of `work`, or `undefined` if Redis cannot be used, fails, or takes longer than the
   * caller has left. All the uses that one caller makes share one timeout.
   */
  async use<Result>(
    caller: { waitedMs: number },
    work: (session: Session) => Promise<Result>,
  ): Promise<Result | undefined> {
    if (this.#starting) caller.waitedMs += await this.#waitForStart();
    const session = this.#session;
    const since = performance.now();
    if (!session || since < this.#readableAt) return undefined;

    const outcome = work(session).catch((cause: unknown) => this.#drop(session, cause));
    const leftMs = Math.max(this.settings.timeoutMs - caller.waitedMs, SHORTEST_WAIT_MS);
    const result = await (caller.waitedMs > 0 ? within(leftMs, outcome, () => undefined) : outcome);
    caller.waitedMs += performance.now() - since;
    return result;
  }

  /** Settles a debt now if it can, and else first thing after the outage. Says whether it did. */
  async pay(debt: Debt): Promise<boolean> {
    if (!this.#session && this.#debts.size >= MAX_DEBTS) {
      this.#debts.clear();
      this.#debts.set(this.clearEverything.name, this.clearEverything);
    }
    this.#debts.set(debt.name, debt);
    if (this.#starting) await this.#waitForStart();
    const session = this.#session;
    if (!session) return false;
    try {
      if (this.#debts.has(debt.name)) await this.#settle(debt, session);
      return true;
    } catch (cause) {
      this.#drop(session, cause);
      return false;
    }
  }

  async close(): Promise<void> {
    const session = this.#session;
    this.#isClosed = true;
    this.#session = undefined;
    await session?.close();
    if (this.#owesInvalidations()) await this.#connect();
    if (this.#owesInvalidations()) {
      this.warn("The cache closed before Redis was back. Entries it invalidated may be served.");
    }
    this.#debts.clear();
  }

  async #waitForStart(): Promise<number> {
    await this.#template;
    const since = performance.now();
    if (this.#starting) await within(this.settings.timeoutMs, this.#starting, () => {});
    this.#starting = undefined;
    return performance.now() - since;
  }

  /** Ends after one attempt; further ones follow in the background. */
  async #connect(): Promise<void> {
    const template = await this.#template;
    if (this.#isClosed && !this.#owesInvalidations()) return;
    const session = new Session(template, this.settings.timeoutMs);
    try {
      await session.open();
      for (const debt of this.#debts.values()) await this.#settle(debt, session);
      if (this.#isClosed) session.client.disconnect();
      else this.#adopt(session);
    } catch (cause) {
      session.client.disconnect();
      if (this.#isClosed) return;
      setTimeout(() => this.#connect(), RETRY_MS).unref();
      this.#report(cause);
    }
  }

  #adopt(session: Session): void {
    if (this.#hasConnected || this.#isDown) this.#readableAt = performance.now() + QUIET_MS;
    this.#hasConnected = true;
    this.#isDown = false;
    this.#session = session;
    session.client.once("end", () => this.#drop(session));
  }

  async #settle(debt: Debt, session: Session): Promise<void> {
    await debt.settle(session);
    if (this.#debts.get(debt.name) === debt) this.#debts.delete(debt.name);
  }

  #owesInvalidations(): boolean {
    return [...this.#debts.values()].some((debt) => !debt.isCourtesy);
  }

  /** Without a cause, the server may only have closed an idle connection: no warning yet. */
  #drop(session: Session, cause?: unknown): undefined {
    if (session !== this.#session) return;
    this.#session = undefined;
    session.client.disconnect();
    void this.#connect();
    if (cause) this.#report(cause);
  }

  #report(cause: unknown): void {
    if (this.#isDown) return;
    this.#isDown = true;
    const reason = ToolError.from(cause).message;
    this.warn(`Redis is unavailable (${reason}). Calls go uncached until it is back.`, cause);
  }
}

import type { ToolError } from "@toolrail/core";
import type { Redis, RedisOptions } from "ioredis";
import { commandError, ifDenied, isOutage, outage, tooSlow } from "./errors.ts";
import { Replicas, type TakeCensus } from "./replicas.ts";
import { ServerClock } from "./server-clock.ts";
import { within } from "./within.ts";

const HANDSHAKE_TIMEOUT_MS = 3000;
/** A long burst goes out in parts, so that the server starts on it before its deadlines pass. */
const BATCH_SIZE = 16;

/** By itself, ioredis would queue commands through an outage and send them when it is over. */
export const FAIL_AT_ONCE = {
  lazyConnect: true,
  retryStrategy: null,
  sentinelRetryStrategy: () => null,
  reconnectOnError: null,
  enableOfflineQueue: false,
  enableAutoPipelining: false,
  enableReadyCheck: false,
  failoverDetector: false,
  maintNotifications: "disabled",
  disconnectTimeout: 0,
  stringNumbers: false,
  keyPrefix: "",
  role: "master",
} satisfies RedisOptions;

/** One connection to one primary, for as long as it works. */
export class Socket {
  readonly clock: ServerClock = new ServerClock();
  readonly replicas: Replicas;
  processId: string | undefined;
  /** Settles when the connection is over: with the reason, unless it was merely closed. */
  readonly ended: Promise<ToolError | undefined>;
  connectedAt = 0;
  repliesRead = 0;
  #isEnded = false;
  #resolveEnded!: (reason: ToolError | undefined) => void;
  #unanswered = 0;
  #silentSince = 0;
  #batched = 0;

  constructor(
    readonly client: Redis,
    takeCensus?: TakeCensus,
  ) {
    this.replicas = new Replicas(this, takeCensus);
    this.ended = new Promise((resolve) => {
      this.#resolveEnded = resolve;
    });
    client.once("end", () => this.end());
  }

  async open(timeoutMs: number): Promise<this> {
    // `connect` only says that the connection closed; the event says why.
    let cause: unknown;
    this.client.on("error", (error) => {
      cause ??= error;
    });
    try {
      await within(Math.max(timeoutMs, HANDSHAKE_TIMEOUT_MS), this.#shakeHands(), tooSlow);
      // ioredis carries on in database 0 when it cannot select the one asked for.
      if (cause) throw cause;
    } catch (error) {
      this.end();
      throw outage(cause ?? error);
    }
    // A command's timer keeps the process alive; an idle connection does not.
    this.client.stream.unref();
    this.connectedAt = performance.now();
    return this;
  }

  /** Sends a command. An outage ends the connection; an error reply does not. */
  send<Reply>(command: (client: Redis) => Promise<Reply>): Promise<Reply> {
    if (this.#unanswered++ === 0) this.#silentSince = performance.now();
    else this.#batchWrites();
    return command(this.client).then(
      (reply) => {
        this.#noteAnswer();
        return reply;
      },
      (cause: Error) => {
        this.#noteAnswer();
        const error = commandError(cause);
        if (isOutage(error)) this.end(error);
        throw error;
      },
    );
  }

  /** A server that is working through a backlog is slow, but only a silent one is gone. */
  endIfSilentFor(limitMs: number): void {
    if (this.#unanswered === 0 || performance.now() - this.#silentSince < limitMs) return;
    this.end(outage("No answer in time"));
  }

  /** Ends after the commands under way, since replies come in order. */
  async close(timeoutMs: number): Promise<void> {
    if (this.#unanswered > 0) await within(timeoutMs, this.client.ping(), tooSlow).catch(() => {});
    this.end();
  }

  end(reason?: ToolError): void {
    if (this.#isEnded) return;
    this.#isEnded = true;
    this.#resolveEnded(reason);
    if (this.client.status !== "end") this.client.disconnect();
  }

  async #shakeHands(): Promise<void> {
    await this.client.connect();
    const sentAt = performance.now();
    const [[seconds, microseconds], ...sections] = await Promise.all([
      this.client.time(),
      ...["server", "replication"].map((section) => this.client.info(section).catch(ifDenied)),
    ]);
    this.clock.observe(Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000), sentAt);
    const info = sections.join("\n");
    this.processId = /^run_id:(\w+)/m.exec(info)?.[1];
    if (/^role:slave/m.test(info)) throw new Error("The server is a replica");
  }

  /** Commands made in one turn of the event loop share system calls. */
  #batchWrites(): void {
    const { stream } = this.client;
    if (this.#batched++ === 0) {
      stream.cork();
      process.nextTick(() => {
        this.#batched = 0;
        stream.uncork();
      });
    } else if (this.#batched % BATCH_SIZE === 0) {
      stream.uncork();
      stream.cork();
    }
  }

  #noteAnswer(): void {
    this.#unanswered--;
    this.repliesRead++;
    this.#silentSince = performance.now();
  }
}

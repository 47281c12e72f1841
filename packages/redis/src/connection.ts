import { setTimeout as sleep } from "node:timers/promises";
import type { ToolError } from "@toolrail/core";
import type { Cluster, Redis } from "ioredis";
import { parseAddress, type RedisClient } from "./address.ts";
import { ClusterTopology } from "./cluster.ts";
import { type Argument, Commands, type RedisServer } from "./commands.ts";
import { isRedirection, outage, tooSlow } from "./errors.ts";
import { Reconnector, type Topology, type TopologySettings } from "./reconnector.ts";
import type { RedisScript } from "./script.ts";
import { openThroughSentinels } from "./sentinel.ts";
import { FAIL_AT_ONCE, Socket } from "./socket.ts";
import { within } from "./within.ts";

const DEFAULT_TIMEOUT_MS = 800;
/** The pause between attempts while a Cluster moves a slot. */
const MOVING_SLOT_MS = 20;

export interface RedisConnectionOptions {
  /** How long a caller waits, connecting included. Default: 800. */
  timeoutMs?: number | undefined;
  /** Hears of each outage once. */
  onOutage?: ((error: ToolError) => void) | undefined;
}

type Work<Result> = (server: RedisServer) => Promise<Result>;

/**
 * ```ts
 * const redis = new RedisConnection("redis://localhost");
 * const count = await redis.run(new RedisScript("return redis.call('INCR', KEYS[1])"), ["calls"]);
 * ```
 * A single Redis, Sentinel or Cluster. Callers get an answer in time, or else `REDIS_UNAVAILABLE`
 * for an outage and `REDIS_REFUSED` for an error reply. Nothing is queued or sent twice.
 */
export class RedisConnection {
  readonly isCluster: boolean;
  /** That of the client which was given. Callers start their keys with it. */
  readonly keyPrefix: string;
  readonly #timeoutMs: number;
  readonly #loading: Promise<Topology>;
  #topology: Topology | undefined;
  #isClosed = false;

  constructor(redis: string | RedisClient | undefined, options: RedisConnectionOptions = {}) {
    const { timeoutMs = DEFAULT_TIMEOUT_MS, onOutage = () => {} } = options;
    const address = parseAddress(redis);
    this.isCluster = address.isCluster;
    this.keyPrefix = address.keyPrefix;
    this.#timeoutMs = timeoutMs;
    this.#loading = address.template().then((template) => {
      this.#topology = topologyOf(template, { timeoutMs, onOutage });
      return this.#topology;
    });
    this.#loading.catch(() => {});
  }

  /** Settles when ioredis is loaded, which no timeout covers. Rejects if it is not installed. */
  get loaded(): Promise<unknown> {
    return this.#loading;
  }

  /** Runs a script in one round trip. On a Cluster, its keys must share a hash tag. */
  run(script: RedisScript, keys: readonly string[], args?: readonly Argument[]): Promise<unknown> {
    return this.use(keys[0] ?? "", (server) => server.run(script, keys, args));
  }

  /** Gives `work` the primary that holds `key`. It starts again if a Cluster has moved the key. */
  use<Result>(key: string, work: Work<Result>, limitMs: number = this.#timeoutMs): Promise<Result> {
    const topology = this.#topology;
    if (!topology) return this.#loading.then(() => this.use(key, work, limitMs));
    return this.#inTime(limitMs, async (serverOn, deadline) => {
      for (let attempt = 0; ; attempt++) {
        const found = topology.socketFor(key);
        try {
          // An open socket is used at once, so commands keep the order in which they were made.
          return await work(serverOn(found instanceof Socket ? found : await found));
        } catch (error) {
          if (!topology.refresh || !isRedirection(error)) throw error;
          if (performance.now() > deadline) tooSlow();
          if (attempt > 0) await sleep(MOVING_SLOT_MS);
          await topology.refresh();
        }
      }
    });
  }

  /** Gives `work` every primary. */
  async useEach<Result>(work: Work<Result>): Promise<Result[]> {
    const topology = await this.#loading;
    return this.#inTime(this.#timeoutMs, async (serverOn) =>
      Promise.all((await topology.sockets()).map((socket) => work(serverOn(socket)))),
    );
  }

  /** Lets the commands under way finish. Later ones are refused. */
  async close(): Promise<void> {
    const topology = await this.#loading.catch(() => undefined);
    this.#isClosed = true;
    await topology?.close();
  }

  #inTime<Result>(
    limitMs: number,
    work: (serverOn: (socket: Socket) => RedisServer, deadline: number) => Promise<Result>,
  ): Promise<Result> {
    if (this.#isClosed) return Promise.reject(outage("The connection has been closed"));
    const deadline = performance.now() + limitMs;
    const used: Socket[] = [];
    const serverOn = (socket: Socket): RedisServer => {
      used.push(socket);
      return new Commands(socket, deadline);
    };
    const onLate = (): never => {
      for (const socket of used) socket.endIfSilentFor(this.#timeoutMs / 2);
      return tooSlow();
    };
    return within(limitMs, work(serverOn, deadline), onLate, () => used.at(-1)?.repliesRead ?? 0);
  }
}

function topologyOf(template: Redis | Cluster, settings: TopologySettings): Topology {
  if (template.isCluster) return new ClusterTopology(template as Cluster, settings);
  const single = template as Redis;
  const open = (): Promise<Socket> =>
    single.options.sentinels
      ? openThroughSentinels(single, settings.timeoutMs)
      : new Socket(single.duplicate(FAIL_AT_ONCE)).open(settings.timeoutMs);
  return new Reconnector(open, settings);
}

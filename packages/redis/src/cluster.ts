import slotOf from "cluster-key-slot";
import type { Cluster, Redis } from "ioredis";
import { outage } from "./errors.ts";
import { RETRY_MS, Reconnector, type Topology, type TopologySettings } from "./reconnector.ts";
import type { Census } from "./replicas.ts";
import { FAIL_AT_ONCE, Socket } from "./socket.ts";

/** Time for a replica that has promoted itself to say so. */
const ANNOUNCE_MS = 1000;

/**
 * A socket to each primary of a Cluster. ioredis finds the nodes, but carries no commands: it
 * would queue and resend them after their callers have been refused.
 */
export class ClusterTopology implements Topology {
  /** By `host:port`. */
  readonly #primaries = new Map<string, Reconnector>();
  /** For each slot, the addresses of its primary and then its replicas. */
  #slots: string[][] = [];
  /** The nodes last seen, since those first given may be gone by now. */
  #knownNodes: { host?: string; port?: number }[] = [];
  #refreshing: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;
  /** Why the nodes could not be found the last time. */
  #failure: unknown;
  #isClosed = false;

  constructor(
    private readonly template: Cluster,
    private readonly settings: TopologySettings,
  ) {
    void this.refresh();
  }

  socketFor(key: string): Socket | Promise<Socket> {
    const primary = this.#primaryOf(key);
    if (primary) return primary.socketFor();
    if (this.#failure) throw outage(this.#failure);
    return this.refresh().then(() => {
      const found = this.#primaryOf(key);
      if (!found) throw outage(this.#failure ?? "No node of the Cluster serves the key");
      return found.socketFor();
    });
  }

  async sockets(): Promise<Socket[]> {
    await this.refresh();
    if (this.#failure) throw outage(this.#failure);
    return Promise.all(Array.from(this.#primaries.values(), async (each) => each.socketFor()));
  }

  /** Repeats by itself while a primary is down, to learn of the replica that takes its place. */
  refresh(): Promise<void> {
    clearTimeout(this.#retry);
    this.#refreshing ??= this.#findNodes().then(() => {
      this.#refreshing = undefined;
      const isWell = !this.#failure && ![...this.#primaries.values()].some(({ isDown }) => isDown);
      if (isWell || this.#isClosed) return;
      this.#retry = setTimeout(() => this.refresh(), RETRY_MS).unref();
    });
    return this.#refreshing;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    await Promise.all(Array.from(this.#primaries.values(), (primary) => primary.close()));
  }

  #primaryOf(key: string): Reconnector | undefined {
    return this.#primaries.get(this.#slots[slotOf(key)]?.[0] ?? "");
  }

  async #findNodes(): Promise<void> {
    const finder = this.template.duplicate(this.#knownNodes, {
      lazyConnect: true,
      clusterRetryStrategy: null,
      enableReadyCheck: false,
      redisOptions: { ...this.template.options.redisOptions, disconnectTimeout: 0 },
    });
    let cause: unknown;
    finder.on("error", (error: Error & { lastNodeError?: Error }) => {
      cause ??= error.lastNodeError ?? error;
    });
    try {
      await finder.connect();
      if (!this.#isClosed) this.#adopt(finder);
      this.#failure = undefined;
    } catch (error) {
      this.#knownNodes = [];
      const isFirstNews = !this.#failure && this.#primaries.size === 0 && !this.#isClosed;
      this.#failure = cause ?? error;
      if (isFirstNews) this.settings.onOutage(outage(this.#failure));
    } finally {
      finder.disconnect();
    }
  }

  #adopt(finder: Cluster): void {
    this.#slots = finder.slots;
    this.#knownNodes = finder.nodes().map(({ options: { host, port } }) => ({ host, port }));
    const nodes = new Map(
      finder.nodes("master").map((node) => [`${node.options.host}:${node.options.port}`, node]),
    );
    for (const [address, primary] of this.#primaries) {
      if (nodes.has(address)) continue;
      this.#primaries.delete(address);
      void primary.close();
    }
    for (const [address, node] of nodes) {
      if (!this.#primaries.has(address)) this.#primaries.set(address, this.#connectTo(node));
    }
  }

  #connectTo(node: Redis): Reconnector {
    const { timeoutMs, onOutage } = this.settings;
    const open = (): Promise<Socket> =>
      new Socket(node.duplicate(FAIL_AT_ONCE), takeCensus).open(timeoutMs);
    return new Reconnector(open, {
      timeoutMs,
      onOutage: (error) => {
        onOutage(error);
        void this.refresh();
      },
    });
  }
}

/**
 * A replica is down once most primaries agree on `fail`. One that has left replication, and has
 * answered a ping since without claiming the slots, is merely out of step.
 */
async function takeCensus(primary: Socket, changedAt: number): Promise<Census> {
  const reply = (await primary.send((client) => client.cluster("NODES"))) as string;
  const nodes = reply.split("\n").map((line) => {
    const [id, , flags = "", primaryId, , pongAt] = line.split(" ");
    return { id, flags: flags.split(","), primaryId, pongAt: Number(pongAt) };
  });
  const self = nodes.find(({ flags }) => flags.includes("myself"));
  if (!self?.flags.includes("master")) return { known: 1, live: 1, isDemoted: true };
  const replicas = nodes.filter(({ primaryId }) => primaryId === self.id);
  const announcedBy = primary.clock.at(changedAt + ANNOUNCE_MS);
  const live = replicas.filter(
    ({ flags, pongAt }) => !flags.includes("fail") && pongAt < announcedBy,
  );
  return { known: replicas.length, live: live.length };
}

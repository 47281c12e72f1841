import { setTimeout as sleep } from "node:timers/promises";
import { startRedis } from "./redis-server.ts";

export { startRedis };

type Server = Awaited<ReturnType<typeof startRedis>>;

/** For `describe.each`. Whoever starts one stops it. */
export const TOPOLOGIES = [
  ["a single server", startRedis],
  ["Sentinel", startSentinel],
  ["Cluster", startCluster],
] as const;

const REPLICATES_AT_ONCE = ["repl-diskless-sync-delay 0", "repl-diskless-load swapdb", "hz 100"];

/** A primary, its replica and a Sentinel, which fails over only when told to. */
export async function startSentinel() {
  const first = await startRedis(REPLICATES_AT_ONCE);
  const second = await startRedis([...REPLICATES_AT_ONCE, `replicaof 127.0.0.1 ${first.port}`]);
  await streaming(first, second);
  const sentinel = await startRedis(
    [`sentinel monitor main 127.0.0.1 ${first.port} 1`],
    ["--sentinel"],
  );
  await sentinel.call("SENTINEL", "DEBUG", "INFO-PERIOD", 100, "PING-PERIOD", 100);
  const primary = async (_key?: string) => {
    const address = await sentinel.call("SENTINEL", "GET-MASTER-ADDR-BY-NAME", "main");
    return address.endsWith(`\n${first.port}`) ? first : second;
  };
  return {
    url: `redis+sentinel://127.0.0.1:${sentinel.port}/main`,
    sentinel,
    primary,
    /** Until the first failover. */
    replica: second,
    async failOver(_key?: string, { crash = false } = {}) {
      const old = await primary();
      const next = old === first ? second : first;
      if (!next.isRunning()) await next.restart();
      await next.call("REPLICAOF", "127.0.0.1", old.port);
      await caughtUp(old, next);
      if (crash) await old.kill();
      // Sentinel can give up a failover that it has accepted, if the replica is slow to answer.
      await until(async () => {
        const state = await sentinel.call("SENTINEL", "MASTER", "main");
        if (state.includes(`\nport\n${next.port}\n`)) return true;
        if (!state.includes("in_progress")) await sentinel.call("SENTINEL", "FAILOVER", "main");
        return false;
      });
    },
    stop: async () =>
      void (await Promise.all([sentinel, first, second].map((each) => each.stop()))),
  };
}

/** Two primaries with a replica each, which take over only when told to. */
export async function startCluster() {
  const settings = [...REPLICATES_AT_ONCE, "cluster-enabled yes"];
  const start = () => startRedis(settings);
  const nodes = await Promise.all([start(), start(), start(), start()]);
  const shards = [
    { primary: nodes[0], replica: nodes[2] },
    { primary: nodes[1], replica: nodes[3] },
  ] satisfies [object, object];
  const everyNode = (check: (node: Server) => Promise<boolean>) =>
    until(async () =>
      (await Promise.all(nodes.filter((each) => each.isRunning()).map(check))).every(Boolean),
    );

  await nodes[0].call("CLUSTER", "ADDSLOTSRANGE", 0, 8191);
  await nodes[1].call("CLUSTER", "ADDSLOTSRANGE", 8192, 16383);
  // Gossip would take seconds to introduce them.
  for (const [index, node] of nodes.entries()) {
    await node.call("CLUSTER", "SET-CONFIG-EPOCH", index + 1);
    const busPort = /@(\d+)/.exec(await node.call("CLUSTER", "NODES"))?.[1] ?? "";
    await Promise.all(
      nodes
        .slice(0, index)
        .map((other) => other.call("CLUSTER", "MEET", "127.0.0.1", node.port, busPort)),
    );
  }
  for (const { primary, replica } of shards) {
    const id = await primary.call("CLUSTER", "MYID");
    await until(async () => (await replica.call("CLUSTER", "REPLICATE", id)) === "OK");
  }
  await everyNode(async (node) => (await node.call("CLUSTER", "INFO")).includes("state:ok"));
  await everyNode(
    async (node) => (await node.call("CLUSTER", "NODES")).match(/slave/g)?.length === 2,
  );

  await Promise.all(shards.map(({ primary, replica }) => streaming(primary, replica)));

  const shardOf = async (key = "") => {
    const slot = await nodes.find((each) => each.isRunning())?.call("CLUSTER", "KEYSLOT", key);
    return shards[Number(slot) < 8192 ? 0 : 1];
  };
  return {
    url: `redis+cluster://${nodes.map(({ port }) => `127.0.0.1:${port}`)}`,
    nodes,
    primary: async (key?: string) => (await shardOf(key)).primary,
    async failOver(key?: string, { crash = false } = {}) {
      const shard = await shardOf(key);
      const { primary: old, replica: next } = shard;
      if (!next.isRunning()) await next.restart();
      await caughtUp(old, next);
      if (crash) await old.kill();
      await next.call("CLUSTER", "FAILOVER", "TAKEOVER");
      Object.assign(shard, { primary: next, replica: old });
      const promoted = new RegExp(`:${next.port}@\\S+ (myself,)?master .* \\d+-\\d+`);
      await everyNode(async (node) => promoted.test(await node.call("CLUSTER", "NODES")));
    },
    stop: async () => void (await Promise.all(nodes.map((node) => node.stop()))),
  };
}

/** A new replica is listed as online up to a second before it is sent any writes. */
async function streaming(primary: Server, replica: Server) {
  await until(async () => (await primary.call("INFO", "replication")).includes("state=online"));
  await primary.call("FLUSHALL");
  await caughtUp(primary, replica);
}

/** Waits until the replica has all that the primary holds now. */
async function caughtUp(primary: Server, replica: Server) {
  const offset = async (server: Server) => {
    const info = await server.call("INFO", "replication");
    return info.includes("link_status:down")
      ? -1
      : Number(/master_repl_offset:(\d+)/.exec(info)?.[1]);
  };
  await until(async () => (await primary.call("INFO", "replication")).includes("state=online"));
  const goal = await offset(primary);
  await until(async () => (await offset(replica)) >= goal);
}

async function until(isDone: () => Promise<boolean>) {
  const deadline = Date.now() + 40_000;
  while (!(await isDone())) {
    if (Date.now() > deadline) throw new Error(`Redis never got to: ${isDone}`);
    await sleep(30);
  }
}

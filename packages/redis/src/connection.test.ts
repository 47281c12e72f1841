import { Cluster, Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { hasProgram } from "../../../test/outside-program.ts";
import { startRedis, TOPOLOGIES } from "../../../test/redis-servers.ts";
import { RedisConnection, RedisScript } from "./index.ts";

const ADD = new RedisScript("return redis.call('INCRBY', KEYS[1], ARGV[#ARGV])");
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });
const hasRedis = hasProgram("redis-server");

function connect(redis, options) {
  const connection = new RedisConnection(redis, { timeoutMs: 30_000, ...options });
  onTestFinished(() => connection.close());
  return connection;
}

// They take seconds to form, so they do that side by side.
const starting = new Map();
beforeAll(() => {
  if (hasRedis) for (const [name, start] of TOPOLOGIES) starting.set(name, start());
});
afterAll(() => Promise.all([...starting.values()].map(async (each) => (await each).stop())));

describe.runIf(hasRedis).each(TOPOLOGIES)("on %s", (name) => {
  const servers = {};
  beforeAll(async () => void Object.assign(servers, await starting.get(name)));

  it("runs scripts on the primary of their keys, and scans every primary", async () => {
    const redis = connect(servers.url);
    const keys = [..."abcdef"].map((letter) => `spread*${letter}`);
    expect(await Promise.all(keys.map((key) => redis.run(ADD, [key], [2])))).toEqual(
      keys.map(() => 2),
    );
    await (await servers.primary(keys[0])).call("SCRIPT", "FLUSH");
    expect(await redis.run(ADD, [keys[0]], [2])).toBe(4);
    const found = await redis.useEach(
      async (server) => (await server.scan("spread*").next()).value,
    );
    expect(found.flat().sort()).toEqual(keys);
  });

  it("takes the settings of a client", async () => {
    const { port } = servers.sentinel ?? (await servers.primary());
    const [nodes, options] = [
      [{ host: "127.0.0.1", port }],
      { lazyConnect: true, keyPrefix: "app:" },
    ];
    const client =
      name === "Cluster"
        ? new Cluster(nodes, options)
        : new Redis({
            ...options,
            ...(servers.sentinel ? { sentinels: nodes, name: "main" } : nodes[0]),
          });
    const redis = connect(client);
    expect([redis.keyPrefix, await redis.run(ADD, ["client"], [1])]).toEqual(["app:", 1]);
  });

  it("tells an error reply from an outage, and keeps the connection", async () => {
    const onOutage = vi.fn();
    const redis = connect(servers.url, { onOutage });
    const clientId = () => redis.use("key", (server) => server.call("CLIENT", "ID"));
    const before = await clientId();
    await expect(redis.run(ADD, ["key"], ["x"])).rejects.toMatchObject({ code: "REDIS_REFUSED" });
    expect([await clientId(), onOutage.mock.calls]).toEqual([before, []]);
  });

  it("refuses while the server is frozen, and what it refused never runs", async () => {
    const redis = connect(servers.url, { timeoutMs: 300 });
    await eventually(() => redis.run(ADD, ["frozen"], [0]));
    const primary = await servers.primary("frozen");
    primary.freeze();
    const outcomes = await Promise.allSettled([1, 2].map(() => redis.run(ADD, ["frozen"], [1])));
    primary.thaw();
    expect(outcomes.map(({ reason }) => reason?.code)).toEqual([
      "REDIS_UNAVAILABLE",
      "REDIS_UNAVAILABLE",
    ]);
    expect(await eventually(() => redis.run(ADD, ["frozen"], [0]))).toBe(0);
  });

  it.runIf(name === "Cluster")("follows a slot that moves", async () => {
    const redis = connect(servers.url);
    await redis.use("moved", (server) => server.call("GET", "moved"));
    const from = await servers.primary("moved");
    const to = servers.nodes.slice(0, 2).find((node) => node !== from);
    const [slot, id] = [
      await to.call("CLUSTER", "KEYSLOT", "moved"),
      await to.call("CLUSTER", "MYID"),
    ];
    await to.call("CLUSTER", "SETSLOT", slot, "IMPORTING", await from.call("CLUSTER", "MYID"));
    await from.call("CLUSTER", "SETSLOT", slot, "MIGRATING", id);
    const adding = redis.run(ADD, ["moved"], [1]);
    for (const node of [to, from]) await node.call("CLUSTER", "SETSLOT", slot, "NODE", id);
    expect([await adding, await to.call("GET", "moved")]).toEqual([1, "1"]);
  });

  it.runIf(name !== "a single server").each([{ crash: false }, { crash: true }])(
    "moves to the new primary after a failover (%o)",
    async (how) => {
      const redis = connect(servers.url);
      const key = `failover:${how.crash}`;
      await redis.run(ADD, [key], [1]);
      await servers.failOver(key, how);
      expect(await eventually(() => redis.run(ADD, [key], [1]))).toBe(2);
      expect(await (await servers.primary(key)).call("GET", key)).toBe("2");
    },
  );
});

describe.runIf(hasRedis)("a connection", () => {
  async function ownServer() {
    const server = await startRedis();
    onTestFinished(() => server.stop());
    return server;
  }

  it("reports an outage once, and resumes after a restart", async () => {
    const [server, onOutage] = [await ownServer(), vi.fn()];
    const redis = connect(server.url, { onOutage });
    await redis.run(ADD, ["key"], [5]);
    await server.kill();
    for (const _ of [1, 2, 3]) {
      await expect(redis.run(ADD, ["key"], [1])).rejects.toMatchObject({
        code: "REDIS_UNAVAILABLE",
      });
    }
    await server.restart();
    expect(await eventually(() => redis.run(ADD, ["key"], [1]))).toBe(1);
    expect(onOutage).toHaveBeenCalledTimes(1);
  });

  it("does not take a closed idle connection for an outage", async () => {
    const [server, onOutage] = [await ownServer(), vi.fn()];
    const redis = connect(server.url, { onOutage });
    await redis.run(ADD, ["key"], [1]);
    await server.call("CLIENT", "KILL", "TYPE", "normal");
    await eventually(async () => expect(await server.call("INFO")).toMatch(/connected_clients:2/));
    expect([await redis.run(ADD, ["key"], [1]), onOutage.mock.calls]).toEqual([2, []]);
  });

  it("runs a script once although the clocks have jumped apart", async () => {
    const redis = connect((await ownServer()).url);
    await redis.run(ADD, ["key"], [1]);
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => vi.useRealTimers());
    vi.spyOn(performance, "now").mockReturnValue(-3_600_000);
    expect(await redis.run(ADD, ["key"], [1])).toBe(2);
  });

  it.each([
    ["a wrong password", (url) => url.replace("//", "//agent:wrong@"), /WRONGPASS/],
    ["a database that does not exist", (url) => `${url}/99`, /out of range/],
    [
      "a server that is no Cluster",
      (url) => url.replace("redis", "redis+cluster"),
      /cluster support/,
    ],
    [
      "a server that is no Sentinel",
      (url) => `${url.replace("redis", "redis+sentinel")}/main`,
      /unknown command/,
    ],
  ])("names %s", async (_, change, reason) => {
    const redis = connect(change((await ownServer()).url));
    await expect(redis.run(ADD, ["key"], [1])).rejects.toThrow(reason);
  });
});

it.each([
  undefined,
  {},
  "localhost:6379",
  "redis+sentinel://:secret@127.0.0.1:1",
  "redis+sentinel://127.0.0.1:1/main?tls=true",
  "redis+cluster://127.0.0.1:1/3",
  "redis+cluster://127.0.0.1:port",
])("refuses the address %j without repeating it", (address) => {
  expect(() => new RedisConnection(address)).toThrow(/^The redis option is missing, or is neither/);
});

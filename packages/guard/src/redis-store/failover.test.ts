import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { startCluster, startRedis, startSentinel } from "../../../../test/redis-servers.ts";
import { guarded, hasRedis, outcomes } from "../../test/guarded.ts";

const SHOP = '{"shop"}';
const PATIENTLY = { timeout: 30_000, interval: 20 };

async function started(start) {
  const redis = await start();
  onTestFinished(() => redis.stop());
  return redis;
}

/** A guard with its own connection. `refund` gives "ok" or the error's code. */
function worker({ url }, max) {
  const { run, world } = guarded([{ kind: "maxCalls", max, per: "scope" }], {
    effect: "write",
    options: { redis: url },
    runOptions: { id: "run", scope: "shop" },
  });
  const refund = async (callId) => (await outcomes(run.call("a", {}, { callId })))[0];
  const eventually = (callId) => expect.poll(() => refund(callId), PATIENTLY);
  return { refund, eventually, started: world.started };
}

describe.runIf(hasRedis)("a guard on replicated Redis", () => {
  it("starts nothing on a primary whose replica Sentinel has promoted", async () => {
    const redis = await started(startSentinel);
    const [old, first] = [await redis.primary(), worker(redis, 2)];
    await first.eventually("1").toBe("ok");
    const sentinel = (...command) => redis.sentinel.call("SENTINEL", ...command);
    await expect.poll(() => sentinel("REPLICAS", "main"), PATIENTLY).toMatch(/link-status\nok/);
    // Without INFO from the replica, Sentinel does not see that its promotion has worked.
    await redis.replica.call("ACL", "SETUSER", "default", "-info");
    const failOver = () => sentinel("FAILOVER", "main").then(() => old.call("INFO"));
    await expect.poll(failOver, PATIENTLY).toContain("connected_slaves:0");

    const newcomer = worker(redis, 2);
    expect(await Promise.all([first.refund("2"), newcomer.refund("3")])).toEqual([
      "GUARD_UNAVAILABLE",
      "GUARD_UNAVAILABLE",
    ]);
    await redis.replica.call("ACL", "SETUSER", "default", "+info");
    await first.eventually("4").toBe("ok");
    await newcomer.eventually("5").toBe("BLOCKED");
    expect([first.started.length, newcomer.started.length]).toEqual([2, 0]);
  });

  it("goes on without a replica that Sentinel finds to be down", async () => {
    const redis = await started(startSentinel);
    const { eventually } = worker(redis, 2);
    await eventually("1").toBe("ok");
    await redis.replica.kill();
    await eventually("2").toBe("ok");
    await eventually("3").toBe("BLOCKED");
  });

  it("follows a Cluster's failover, waits for a lost replica, and counts no refused call", async () => {
    const redis = await started(startCluster);
    const { refund, eventually } = worker(redis, 3);
    await eventually("1").toBe("ok");
    const old = await redis.primary(SHOP);
    await redis.failOver(SHOP);
    const promoted = await redis.primary(SHOP);
    await expect.poll(() => promoted.call("INFO"), PATIENTLY).toContain("state=online");
    // By now the guard counts the old primary's replicas again before it sends anything.
    await sleep(1000);
    await eventually(undefined).toBe("ok");

    await old.kill();
    expect([await refund("2"), await refund("3")]).toEqual([
      "GUARD_UNAVAILABLE",
      "GUARD_UNAVAILABLE",
    ]);
    for (const node of redis.nodes.filter((each) => each !== old)) {
      await node.call("CONFIG", "SET", "cluster-node-timeout", 500);
    }
    await eventually("2").toBe("ok");
    await eventually("3").toBe("BLOCKED");
  });

  it("waits for the replica of a server that is named directly", async () => {
    const primary = await started(() => startRedis(["repl-diskless-sync-delay 0", "hz 100"]));
    const replica = await started(() => startRedis([`replicaof 127.0.0.1 ${primary.port}`]));
    await expect.poll(() => primary.call("INFO"), PATIENTLY).toContain("state=online");
    const { refund, eventually } = worker(primary, 2);
    await eventually("1").toBe("ok");
    replica.freeze();
    expect(await refund("2")).toBe("GUARD_UNAVAILABLE");
    replica.thaw();
    await eventually("2").toBe("ok");
  });
});

import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { hasProgram } from "../../../../test/outside-program.ts";
import { startCluster, startRedis, startSentinel } from "../../../../test/redis-servers.ts";
import { hasRelease, released } from "../../../../test/released.ts";
import { eventually, openCache, recovery } from "../../test/caches.ts";

async function started(start) {
  const servers = await start();
  onTestFinished(() => servers.stop());
  return servers;
}

const open = (redis) => openCache({ redis, logger: () => {} });

describe.runIf(hasProgram("redis-server"))("entries", () => {
  // They take seconds to form, so they do that while the first tests run.
  const starting = {};
  beforeAll(
    () => void Object.assign(starting, { sentinel: startSentinel(), cluster: startCluster() }),
  );
  afterAll(() => Promise.all(Object.values(starting).map(async (each) => (await each).stop())));

  it.each([
    ["may run INFO", "+info"],
    ["may not run INFO", "-@dangerous"],
  ])("are shared, but not revived by an old dump, for a user who %s", async (_, rule) => {
    const server = await started(() => startRedis([`user agent on >secret ~* +@all ${rule}`]));
    const url = server.url.replace("//", "//agent:secret@");
    const cache = open(url);
    await cache.set("key", "old");
    expect(await open(url).get("key")).toBe("old");
    await server.call("SAVE");
    await cache.invalidate("key");
    await server.restart();
    expect(await server.call("EXISTS", "toolrail:entry:key:key")).toBe("1");
    expect(await open(url).get("key")).toBeUndefined();
    await recovery(cache);
    expect(await cache.getOrSet("key", () => "new")).toBe("new");
  });

  it("are not served from the old primary after a Sentinel failover", async () => {
    const servers = await starting.sentinel;
    const cache = open(servers.url);
    await cache.set("key", "old");
    await servers.failOver();
    expect(await open(servers.url).invalidate("key")).toBe(true);
    expect(await cache.get("key")).toBeUndefined();
  });

  it("work on a Cluster, and do not outlive a failover and back", async () => {
    const servers = await starting.cluster;
    const cache = open(servers.url);
    for (const key of "abc") await cache.getOrSet(key, () => key, { tags: [key, "all"] });
    await cache.invalidateTag("a");
    expect([await cache.get("a"), await cache.get("b"), (await cache.stats()).size]).toEqual([
      undefined,
      "b",
      2,
    ]);

    for (const _ of ["away", "back"]) await servers.failOver("{cache:toolrail:}");
    expect(await open(servers.url).get("b")).toBeUndefined();
    // This one slept through both, and still has its first connection.
    await eventually(async () => expect(await cache.get("b")).toBeUndefined());
    await recovery(cache);
    expect([await cache.clear(), (await cache.stats()).size]).toEqual([true, 0]);
  });

  describe.runIf(hasRelease)("that the last release wrote", () => {
    const release = released("cache");

    it("are still served and invalidated", async () => {
      const { url } = await started(startRedis);
      const old = new release.CacheManager({ redis: url, redisTimeoutMs: 30_000 });
      const values = [{ list: [1, "two"] }, new Map([[1n, [new Date(0), Buffer.from("a")]]])];
      for (const [key, value] of values.entries())
        await old.set(`${key}`, value, { tags: ["tag"] });
      await old.close();
      const cache = open(url);
      expect([await cache.get("0"), await cache.get("1")]).toStrictEqual(values);
      await cache.invalidateTag("tag");
      expect(await cache.get("0")).toBeUndefined();
    });
  });
});

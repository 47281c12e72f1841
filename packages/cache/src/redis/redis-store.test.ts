import { createToolkit, defineTool } from "@toolrail/core";
import { beforeEach, expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { describeOnRedis, heldComputation, openCache } from "../../test/caches.ts";

describeOnRedis("the Redis store", (redis) => {
  const open = (options) => openCache({ redis: redis.url, ...options });
  const allKeys = async () => (await redis.client.keys("*")).sort();
  beforeEach(async () => void (await redis.client.flushall()));

  it("shares entries and invalidations between caches", async () => {
    const [one, other] = [open(), open()];
    await one.set("key", new Set([1n]), { tags: ["tag"] });
    expect(await other.get("key")).toEqual(new Set([1n]));
    await other.invalidateTag("tag");
    expect(await one.get("key")).toBeUndefined();
  });

  it("makes every key expire on the server, a tag's no sooner than its entries", async () => {
    const cache = open();
    await cache.getOrSet("long", () => 1, { ttl: 600, tags: ["tag"] });
    await cache.set("short", 1, { ttl: 300, tags: ["tag"] });
    const keys = await allKeys();
    const minutes = await Promise.all(keys.map(async (key) => (await redis.client.ttl(key)) / 60));
    expect(keys).toEqual([
      "toolrail:entry:key:long",
      "toolrail:entry:key:short",
      "toolrail:tag:tag",
    ]);
    expect(minutes.map(Math.ceil)).toEqual([10, 5, 10]);
  });

  it("clears only its own prefix, even one that looks like a pattern", async () => {
    const caches = ["a*", "ab", "a*b:"].map((prefix) => open({ prefix }));
    for (const cache of caches) await cache.set("key", 1);
    await redis.client.set("a*session", "theirs");
    await Promise.all(Array.from({ length: 2500 }, (_, key) => caches[0].set(`${key}`, 1)));
    await caches[0].clear();
    expect(await allKeys()).toEqual(["a*b:entry:key:key", "a*session", "abentry:key:key"]);
  });

  it("takes the settings of a client, and leaves it open", async () => {
    const client = redis.client.duplicate({ keyPrefix: "app:" });
    onTestFinished(() => client.disconnect());
    const cache = open({ redis: client });
    await cache.set("key", 1, { tags: ["tag"] });
    expect(await allKeys()).toEqual(["app:toolrail:entry:key:key", "app:toolrail:tag:tag"]);
    await cache.clear();
    await cache.close();
    expect(await allKeys()).toEqual([]);
    expect(await client.ping()).toBe("PONG");
  });

  const KEY = "toolrail:entry:key:key";
  const rewrite = async (change) => redis.client.set(KEY, change(await redis.client.get(KEY)));

  it.each([
    ["is cut short", () => rewrite((record) => record.slice(0, -2))],
    ["has one digit changed", () => rewrite((record) => record.replace(/1000$/, "9000"))],
    [
      "is of another version",
      () => rewrite((record) => record.replace("toolrail/1", "toolrail/2")),
    ],
    ["is empty", () => rewrite(() => "")],
    ["is another program's JSON", () => rewrite(() => '{"value":1}')],
    ["is not text", () => rewrite(() => Buffer.alloc(100, 0xff))],
    ["is a list", () => redis.client.multi().del(KEY).lpush(KEY, "item").exec()],
    ["has lost its tag's key to eviction", () => redis.client.del("toolrail:tag:tag")],
  ])("misses and then replaces an entry that %s", async (_, damage) => {
    const cache = open();
    await cache.set("key", 1000, { tags: ["tag"] });
    await damage();
    expect(await cache.getOrSet("key", () => "new")).toBe("new");
    expect(await cache.get("key")).toBe("new");
  });

  it("keeps a local tool's results out of Redis", async () => {
    let count = 0;
    const tool = defineTool({
      name: "read",
      description: "",
      input: z.object({}),
      execute: () => ++count,
      cache: { local: true },
    });
    const run = createToolkit({ tools: [tool], cache: open() }).startRun();
    expect([(await run.call("read")).value, (await run.call("read")).value]).toEqual([1, 1]);
    expect(await allKeys()).toEqual([]);
  });

  it("shares a value that is too large for Redis with those who waited, and stores none of it", async () => {
    const cache = open();
    const held = heldComputation();
    const calls = [1, 2].map(() => cache.getOrSet("key", held.compute));
    held.finish(Buffer.alloc(17 * 2 ** 20));
    expect((await Promise.all(calls)).map(({ length }) => length / 2 ** 20)).toEqual([17, 17]);
    expect(held.compute).toHaveBeenCalledTimes(1);
    await cache.set("key", await calls[0]);
    expect(await allKeys()).toEqual([]);
  });

  it.each([
    ["key", (cache) => cache.invalidate("key")],
    ["tag", (cache) => cache.invalidateTag("tag")],
    ["prefix", (cache) => cache.clear()],
  ])("neither stores nor shares a result whose %s was invalidated elsewhere", async (_, act) => {
    const cache = open();
    const held = heldComputation();
    const running = cache.getOrSet("key", held.compute, { tags: ["tag"] });
    await held.started;
    await act(open());
    const later = cache.getOrSet("key", () => "new", { tags: ["tag"] });
    await cache.get("a round trip, by which the later call has joined");
    held.finish("old");
    expect([await running, await later, await cache.get("key")]).toEqual(["old", "new", "new"]);
  });
});

import { join } from "node:path";
import { createToolkit, defineTool } from "@toolrail/core";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { valueFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import {
  describeOnRedis,
  eventually,
  heldComputation,
  openCache,
  recovery,
} from "../../test/caches.ts";
import { startLink } from "../../test/link.ts";
import { cachedTool } from "../index.ts";

describeOnRedis("in an outage", (redis) => {
  beforeEach(async () => void (await redis.client.flushall()));

  async function linkedCache(options = {}) {
    const { port } = redis;
    const link = await startLink(port);
    onTestFinished(() => link.close());
    const logger = vi.fn();
    const cache = openCache({ redis: link.url, logger, ...options });
    await recovery(cache);
    const mend = () => Object.assign(link, { port, delayMs: 0 });
    return { link, cache, logger, mend };
  }

  it("answers when Redis was never there, and warns the toolkit's logger once", async () => {
    let count = 0;
    const input = z.object({});
    const tool = defineTool({ name: "count", description: "", input, execute: () => ++count });
    const logger = vi.fn();
    const cache = openCache({ redis: join(tempFolder(), "missing.sock") });
    const run = createToolkit({ tools: [cachedTool(tool)], cache, logger }).startRun();
    expect([await valueFrom(run.call("count")), await valueFrom(run.call("count"))]).toEqual([
      1, 2,
    ]);
    expect(logger.mock.calls.flat().filter(({ type }) => type === "warning")).toMatchObject([
      { message: expect.stringMatching(/Redis is unavailable.*ENOENT/) },
    ]);
  });

  it.each([
    ["is cut off", (link) => link.cut()],
    ["stops answering", (link) => Object.assign(link, { delayMs: Number.POSITIVE_INFINITY })],
  ])("answers while Redis %s, and resumes by itself", async (_, breakLink) => {
    const { link, cache, mend } = await linkedCache({ redisTimeoutMs: 200 });
    await cache.set("key", "cached");
    breakLink(link);
    const compute = vi.fn(async () => "computed");
    expect(await cache.getOrSet("key", compute)).toBe("computed");
    await Promise.all([1, 2, 3].map(() => cache.getOrSet("key", compute)));
    expect(compute).toHaveBeenCalledTimes(2);
    expect((await cache.stats()).size).toBe(0);
    link.cut();
    mend();
    await recovery(cache);
  });

  it("spends one timeout on a call, not one on each of its commands", async () => {
    const { link, cache } = await linkedCache({ redisTimeoutMs: 600 });
    link.delayMs = 400;
    expect(await cache.getOrSet("key", () => "computed")).toBe("computed");
    // It gave up on the lease, whose reply was due at 800 ms, and so had no right to store.
    await eventually(async () => expect(await redis.client.keys("*key:key")).toEqual([]));
  });

  it("does not mistake a blocked event loop for an outage", async () => {
    const cache = openCache({ redis: redis.url, redisTimeoutMs: 200, logger: () => {} });
    await recovery(cache);
    const reading = cache.get("probe");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
    expect(await reading).toBe(true);
  });

  it.each([
    ["invalidate", (cache) => cache.invalidate("key"), false],
    ["invalidateTag", (cache) => cache.invalidateTag("tag"), false],
    ["clear", (cache) => cache.clear(), false],
    ["set", (cache) => cache.set("key", "new"), undefined],
    [
      "more invalidations than it can remember",
      (cache) =>
        Promise.all(
          Array.from({ length: 10_001 }, (_, index) =>
            cache.invalidate(index ? `${index}` : "key"),
          ),
        ).then((results) => results.some(Boolean)),
      false,
    ],
  ])("serves nothing stale after %s", async (_, act, answer) => {
    const { link, cache, mend } = await linkedCache();
    await cache.set("key", "old", { tags: ["tag"] });
    link.cut();
    expect(await act(cache)).toBe(answer);
    mend();
    await recovery(cache);
    expect(await cache.get("key")).toBeUndefined();
    expect(await openCache({ redis: redis.url }).get("key")).toBeUndefined();
  });

  it("reads nothing just after reconnecting, while other processes may owe invalidations", async () => {
    const { link, cache, mend } = await linkedCache();
    await cache.set("key", "old");
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => vi.useRealTimers());
    link.cut();
    await cache.get("key");
    mend();
    await eventually(async () => expect(await cache.invalidate("other")).toBe(true));
    expect(await cache.get("key")).toBeUndefined();
    vi.advanceTimersByTime(1000);
    expect(await cache.get("key")).toBe("old");
  });

  it("delivers what it owes when it closes, or warns that it could not", async () => {
    const [lucky, unlucky] = [await linkedCache(), await linkedCache()];
    await lucky.cache.set("key", "old");
    for (const { link, cache } of [unlucky, lucky]) {
      link.cut();
      await cache.invalidate("key");
    }
    lucky.mend();
    await Promise.all([lucky.cache.close(), unlucky.cache.close()]);
    expect(await redis.client.keys("*key:key")).toEqual([]);
    expect(unlucky.logger.mock.lastCall[0].message).toMatch(/closed before Redis was back/);
  });

  it("returns a result that was computed across an outage, and frees its lease", async () => {
    const { link, cache, mend } = await linkedCache();
    const held = heldComputation();
    const running = cache.getOrSet("key", held.compute);
    await held.started;
    link.cut();
    held.finish("done");
    expect(await running).toBe("done");
    await redis.client.persist("toolrail:entry:key:key");
    mend();
    await recovery(cache);
    expect(await redis.client.keys("*key:key")).toEqual([]);
  });

  it("names a wrong password", async () => {
    const logger = vi.fn();
    await openCache({ redis: redis.url.replace("//", "//nobody:wrong@"), logger }).get("key");
    expect(logger.mock.lastCall[0].message).toMatch(/WRONGPASS/);
  });

  it("goes on serving while Redis is out of memory, and reports no outage", async () => {
    const { cache, logger } = await linkedCache();
    await cache.set("key", "cached");
    await redis.client.config("SET", "maxmemory", 1);
    onTestFinished(() => redis.client.config("SET", "maxmemory", 0));
    for (const key of ["one", "two"]) expect(await cache.getOrSet(key, () => key)).toBe(key);
    expect(await cache.get("key")).toBe("cached");
    await cache.set("key", "not stored");
    expect(await cache.get("key")).toBeUndefined();
    expect(logger.mock.calls).toMatchObject([[{ message: expect.stringMatching(/refused.*OOM/) }]]);
  });

  it("serves nothing while Redis refuses an invalidation", async () => {
    await redis.client.acl("SETUSER", "agent", "on", ">secret", "~*", "+@all", "-unlink");
    const cache = openCache({
      redis: redis.url.replace("//", "//agent:secret@"),
      logger: () => {},
    });
    await cache.set("key", "old");
    expect([await cache.invalidate("key"), await cache.get("key")]).toEqual([false, undefined]);
    await redis.client.acl("SETUSER", "agent", "+unlink");
    await recovery(cache);
    expect(await cache.get("key")).toBeUndefined();
  });
});

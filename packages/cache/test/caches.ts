import { randomUUID } from "node:crypto";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, onTestFinished, vi } from "vitest";
import { hasProgram } from "../../../test/outside-program.ts";
import { startRedis } from "../../../test/redis-servers.ts";
import { CacheManager } from "../src/index.ts";

/** A cache that is closed when the test ends. Its timeout is one that a loaded machine can meet. */
export function openCache(options = {}) {
  const cache = new CacheManager({ redisTimeoutMs: 30_000, ...options });
  onTestFinished(() => cache.close());
  return cache;
}

/** Tests that share a real server, and a plain client with which to look behind the cache. */
export function describeOnRedis(name, defineTests) {
  describe.runIf(hasProgram("redis-server"))(name, () => {
    const redis = {};
    beforeAll(async () => {
      const server = await startRedis();
      Object.assign(redis, server, { client: new Redis(server.url) });
    });
    afterAll(async () => {
      redis.client.disconnect();
      await redis.stop();
    });
    defineTests(redis);
  });
}

/** Runs the same tests on both stores. Each cache that `open` gives starts empty. */
export function describeOnBothStores(defineTests) {
  describe("in memory", () => defineTests(openCache));
  describeOnRedis("on Redis", (redis) =>
    defineTests((options) => openCache({ redis: redis.url, prefix: randomUUID(), ...options })),
  );
}

/** A computation that says when it has started, and goes on until it is finished by hand. */
export function heldComputation() {
  const held = {};
  const result = new Promise((finish, fail) => Object.assign(held, { finish, fail }));
  held.started = new Promise((resolve) => {
    held.compute = vi.fn(() => {
      resolve();
      return result;
    });
  });
  return held;
}

export function eventually(check) {
  return vi.waitFor(check, { timeout: 30_000, interval: 20 });
}

/** Waits until `cache` stores and serves again. */
export function recovery(cache) {
  return eventually(async () => {
    await cache.set("probe", true);
    expect(await cache.get("probe")).toBe(true);
  });
}

import { expect, it } from "vitest";
import { CacheManager, cachedTool } from "../index.ts";

const invalid = (message) =>
  expect.objectContaining({ code: "INVALID_CONFIG", message: expect.stringMatching(message) });

it.each([
  [{ cacheType: "disk" }, /no cacheType "disk"/],
  [{ cacheType: "redis" }, /redis option is missing/],
  [{ redis: "" }, /neither a Redis URL/],
  [{ redis: "redis://" }, /neither a Redis URL/],
  [{ redis: { host: "localhost" } }, /neither a Redis URL/],
  [{ ttl: 60 }, /no option named "ttl"/],
  [{ defaultTtl: -1 }, /TTL cannot be -1/],
  [{ defaultTtl: "60" }, /TTL cannot be a string/],
  [{ ttlOverrides: { search: Number.POSITIVE_INFINITY } }, /TTL cannot be Infinity/],
  [{ maxSize: 0 }, /maxSize cannot be 0/],
  [{ maxBytes: 1.5 }, /maxBytes cannot be 1.5/],
])("refuses the options %j", (options, message) => {
  expect(() => new CacheManager(options)).toThrow(invalid(message));
});

it("refuses a bad key, TTL or tag", async () => {
  const cache = new CacheManager();
  await expect(cache.get({})).rejects.toThrow(invalid(/must be a string/));
  await expect(cache.set("key", 1, Number.NaN)).rejects.toThrow(invalid(/NaN/));
  await expect(cache.set("key", 1, { tags: "users" })).rejects.toThrow(invalid(/list of strings/));
  expect(() => cachedTool({ name: "tool" }, { ttl: -5 })).toThrow(invalid(/-5/));
});

it("refuses a misspelt option of an entry or a tool", async () => {
  const cache = new CacheManager();
  await expect(cache.set("key", 1, { tag: "a" })).rejects.toThrow(invalid(/"tag"/));
  await expect(cache.getOrSet("key", () => 1, { TTL: 0 })).rejects.toThrow(invalid(/"TTL"/));
  expect(await cache.warm([{ key: "key", compute: () => 1, tll: 5 }])).toEqual({
    warmed: 0,
    failed: [{ key: "key", error: invalid(/"tll"/) }],
  });
  expect(() => cachedTool({ name: "tool" }, { ttlSeconds: 5 })).toThrow(invalid(/"ttlSeconds"/));
});

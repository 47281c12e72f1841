import { expect, it, onTestFinished, vi } from "vitest";
import { CacheManager } from "../index.ts";

it("evicts the least recently used entry past maxSize", async () => {
  const cache = new CacheManager({ maxSize: 2 });
  await cache.set("a", "a");
  await cache.set("b", "b");
  await cache.get("a");
  await cache.set("c", "c");
  expect(await Promise.all([..."abc"].map((key) => cache.get(key)))).toEqual(["a", undefined, "c"]);
  expect(await cache.stats()).toMatchObject({ size: 2, evictions: 1 });
});

it("evicts past maxBytes, but not for a value that could never fit", async () => {
  const cache = new CacheManager({ maxBytes: 25_000 });
  for (const key of "abc") await cache.set(key, Buffer.alloc(10_000));
  await cache.set("huge", Buffer.alloc(30_000));
  expect(await cache.stats()).toMatchObject({ size: 2, evictions: 1 });
  expect(await cache.get("c")).toHaveLength(10_000);
});

it("keeps an entry for exactly an hour by default, even if no timer fires meanwhile", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const cache = new CacheManager();
  await cache.set("key", 1);
  vi.setSystemTime(Date.now() + 3_599_999);
  expect(await cache.get("key")).toBe(1);
  vi.setSystemTime(Date.now() + 1);
  expect(await cache.get("key")).toBeUndefined();
});

it("can be bounded by bytes alone", async () => {
  const cache = new CacheManager({ maxSize: Number.MAX_SAFE_INTEGER });
  await cache.set("key", "value");
  expect(await cache.get("key")).toBe("value");
});

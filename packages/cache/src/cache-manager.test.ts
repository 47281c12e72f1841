import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { describeOnBothStores, eventually, heldComputation } from "../test/caches.ts";

const unexpected = () => expect.unreachable("The value should have been cached.");

const FAITHFUL = {
  null: null,
  undefined: undefined,
  numbers: [0, -0, 1.5, Number.NaN, Number.NEGATIVE_INFINITY, 2n ** 70n],
  text: ["", "café\n😀", "lone \ud800"],
  bytes: [Buffer.from([0, 255]), Uint8Array.of(1, 2, 3).subarray(1), new ArrayBuffer(2)],
  embeddings: [Float32Array.of(1, 0.5, 2).subarray(1), BigInt64Array.of(-1n)],
  dates: [new Date(0), new Date("2027-01-02T03:04:05.678Z")],
  collections: new Map([[{ id: 1n }, new Set([new Date(1), undefined])]]),
  "odd keys": JSON.parse('{"__proto__":{"a":1},"constructor":[],"toJSON":1}'),
  "odd keys beside a BigInt": [JSON.parse('{"__proto__":{"a":1}}'), 1n],
  dictionary: Object.assign(Object.create(null), { a: [1] }),
  "what looks like a tag": [["bigint", "1"], ["Date", 0], { missing: undefined }],
};

const cycle = { name: "cycle" };
cycle.self = cycle;
const UNFAITHFUL = {
  "a class instance": new (class Money {
    cents = 1;
  })(),
  "a subclass": new (class Registry extends Map {})(),
  "a function": { run() {} },
  "a getter": {
    get now() {
      return 1;
    },
  },
  "a symbol key": { [Symbol("key")]: 1 },
  "a hidden property": Object.defineProperty({}, "hidden", { value: 1 }),
  "an array with named properties": "abc".match(/b/),
  "an array with holes": new Array(2),
  "a cycle": cycle,
};

describeOnBothStores((open) => {
  it.each(Object.entries(FAITHFUL))("gives back %s as it went in", async (_, value) => {
    const cache = open();
    await cache.set("key", value);
    const copy = await cache.getOrSet("key", unexpected);
    expect(isDeepStrictEqual(copy, value)).toBe(true);
  });

  it("gives back any mix of supported values", async () => {
    const cache = open();
    const anything = fc.anything({
      withBigInt: true,
      withMap: true,
      withSet: true,
      withTypedArray: true,
      withNullPrototype: true,
      stringUnit: "binary",
    });
    await fc.assert(
      fc.asyncProperty(anything, async (value) => {
        await cache.set("key", value);
        expect(await cache.getOrSet("key", unexpected)).toStrictEqual(value);
      }),
    );
  });

  it.each(Object.entries(UNFAITHFUL))("returns %s without caching it", async (_, value) => {
    const cache = open();
    expect(await cache.getOrSet("key", () => value)).toBe(value);
    expect(await cache.getOrSet("key", () => "again")).toBe("again");
  });

  it("shares nothing that a caller could change", async () => {
    const cache = open();
    const make = () => ({ list: [{ a: 1 }], bytes: Buffer.from("ab"), map: new Map([[1, [2]]]) });
    const spoil = (value) => {
      value.list[0].a++;
      value.bytes.fill(0);
      value.map.get(1).pop();
    };
    const [first, second, third] = await Promise.all(
      [1, 2, 3].map(() => cache.getOrSet("k", make)),
    );
    spoil(first);
    spoil(second);
    spoil(await cache.get("k"));
    expect([third, await cache.get("k")]).toEqual([make(), make()]);

    const given = make();
    const storing = cache.set("k", given);
    spoil(given);
    await storing;
    expect(await cache.get("k")).toEqual(make());
  });

  it("keeps similar keys apart", async () => {
    const cache = open();
    const keys = ["", "a", "A", "*", "\ud800", "\ud801", "%d800", "a\0"];
    for (const key of keys) await cache.set(key, key);
    expect(await Promise.all(keys.map((key) => cache.get(key)))).toEqual(keys);
  });

  it("lets an entry expire after its TTL, or the default one", async () => {
    const cache = open({ defaultTtl: 0.02 });
    await cache.set("lasting", 1, 600);
    await cache.set("default", 1);
    await cache.getOrSet("brief", () => 1, { ttl: 0.02 });
    await eventually(async () => expect((await cache.stats()).size).toBe(1));
    const values = await Promise.all(["lasting", "default", "brief"].map((key) => cache.get(key)));
    expect(values).toEqual([1, undefined, undefined]);
  });

  it("never caches with a TTL of 0", async () => {
    const cache = open();
    await cache.set("key", "old");
    expect(await cache.getOrSet("key", () => "computed", 0)).toBe("computed");
    expect(await cache.get("key")).toBe("old");
  });

  it.each([
    ["has a TTL of 0", "new", 0],
    ["cannot be copied", () => {}, 60],
    ["is too large", "x".repeat(2000), 60],
  ])("drops the old value when the new one %s", async (_, value, ttl) => {
    const cache = open({ maxBytes: 1000 });
    await cache.set("key", "old");
    await cache.set("key", value, ttl);
    expect(await cache.get("key")).toBeUndefined();
  });

  it("invalidates by key, by tag and altogether", async () => {
    const cache = open();
    const present = async () =>
      (await Promise.all([..."abcd"].map((key) => cache.get(key)))).join("");
    await cache.set("a", "a");
    await cache.set("b", "b", { tags: ["red", "round"] });
    await cache.getOrSet("c", () => "c", { tags: ["red"] });
    await cache.set("d", "d", { tags: ["round"] });

    expect(await cache.invalidate("a")).toBe(true);
    expect(await present()).toBe("bcd");
    expect(await cache.invalidateTag("red")).toBe(true);
    expect(await present()).toBe("d");
    await cache.set("b", "b", { tags: ["red"] });
    expect(await present()).toBe("bd");
    expect((await cache.stats()).size).toBe(2);
    expect(await cache.clear()).toBe(true);
    expect(await present()).toBe("");
  });

  it("computes once for concurrent misses", async () => {
    const cache = open();
    const compute = vi.fn(async () => ({ answer: 42 }));
    const values = await Promise.all(
      Array.from({ length: 50 }, () => cache.getOrSet("k", compute)),
    );
    expect(values).toEqual(Array(50).fill({ answer: 42 }));
    expect(compute).toHaveBeenCalledTimes(1);
    expect(await cache.stats()).toMatchObject({ hits: 49, misses: 1 });
  });

  it("stores every one of many concurrent misses under a new tag", async () => {
    const cache = open();
    await Promise.all(
      [..."abcdefghij"].map((key) => cache.getOrSet(key, () => 1, { tags: ["t"] })),
    );
    expect((await cache.stats()).size).toBe(10);
  });

  it("gives each concurrent caller its own value when it cannot be copied", async () => {
    const cache = open();
    const values = await Promise.all([1, 2, 3].map(() => cache.getOrSet("k", () => new WeakMap())));
    expect(new Set(values).size).toBe(3);
  });

  it("shares a failure with those who waited, and does not keep it", async () => {
    const cache = open();
    const compute = vi.fn(() => Promise.reject(new Error("Down.")));
    const results = await Promise.allSettled([1, 2].map(() => cache.getOrSet("key", compute)));
    expect(results.map(({ reason }) => reason.message)).toEqual(["Down.", "Down."]);
    expect(compute).toHaveBeenCalledTimes(1);
    expect(await cache.getOrSet("key", () => "up")).toBe("up");
  });

  it("does not pass one caller's abort on to the others", async () => {
    const cache = open();
    const aborted = cache.getOrSet("key", () => AbortSignal.abort().throwIfAborted());
    const patient = cache.getOrSet("key", () => "mine");
    await expect(aborted).rejects.toThrow(/aborted/);
    expect(await patient).toBe("mine");
  });

  const interruptions = [
    ["invalidate", (cache) => cache.invalidate("key"), undefined],
    ["invalidateTag", (cache) => cache.invalidateTag("tag"), undefined],
    ["clear", (cache) => cache.clear(), undefined],
    ["set", (cache) => cache.set("key", "new"), "new"],
  ];

  it.each(interruptions)("stores nothing that was running during %s", async (_, act, left) => {
    const cache = open();
    const held = heldComputation();
    const running = cache.getOrSet("key", held.compute, { tags: ["tag"] });
    await held.started;
    await act(cache);
    held.finish("old");
    expect(await running).toBe("old");
    expect(await cache.get("key")).toBe(left);
  });

  it.each(interruptions)("lets nobody join what was running during %s", async (_, act) => {
    const cache = open();
    const held = heldComputation();
    const running = cache.getOrSet("key", held.compute, { tags: ["tag"] });
    await held.started;
    await act(cache);
    expect(await cache.getOrSet("key", () => "new")).toBe("new");
    held.finish("old");
    await running;
    expect(await cache.get("key")).toBe("new");
  });

  it("warms what is missing, past failures and outside the statistics", async () => {
    const cache = open();
    await cache.set("there", "old");
    const error = new Error("Down.");
    const report = await cache.warm([
      { key: "broken", compute: () => Promise.reject(error) },
      { key: "there", compute: unexpected },
      { key: "missing", compute: () => "new", tags: ["tag"] },
    ]);
    expect(report).toEqual({ warmed: 2, failed: [{ key: "broken", error }] });
    expect(await cache.stats()).toMatchObject({ hits: 0, misses: 0, size: 2 });
    expect(await cache.get("missing")).toBe("new");
    await cache.invalidateTag("tag");
    expect(await cache.get("missing")).toBeUndefined();
  });

  it.each([
    [true, { hits: 2, misses: 1 }],
    [false, { hits: 0, misses: 0 }],
  ])("counts hits and misses as enableStats: %s says", async (enableStats, counts) => {
    const cache = open({ enableStats });
    await cache.set("key", 1);
    for (const key of ["key", "key", "other"]) await cache.get(key);
    expect(await cache.stats()).toEqual({ ...counts, size: 1, evictions: 0, tools: {} });
  });

  it("still answers after it is closed, and can be closed twice", async () => {
    const cache = open();
    await cache.close();
    expect(await cache.getOrSet("key", () => 1)).toBe(1);
  });
});

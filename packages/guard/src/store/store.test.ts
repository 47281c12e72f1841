import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { startRedis } from "../../../../test/redis-servers.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { hasRedis, times } from "../../test/guarded.ts";
import { FolderStore } from "../folder-store/folder-store.ts";
import { RedisStore } from "../redis-store/redis-store.ts";
import { Ledger } from "./ledger.ts";
import { MemoryStore } from "./memory-store.ts";

const HOUR = 3_600_000;
let redis: Awaited<ReturnType<typeof startRedis>>;
beforeAll(async () => {
  if (hasRedis) redis = await startRedis();
});
afterAll(() => redis?.stop());

/** Takes steps for a new scope. Gives what was found for each denied claim. */
function owned(store, scope = JSON.stringify(crypto.randomUUID())) {
  const owner = { scope, run: '"run"', ledger: new Ledger() };
  const answer = (claims, { keepMs = HOUR, isDryRun = false } = {}) =>
    store.take({
      owner,
      claims: claims.map((claim) => ({ per: "scope", name: "x", ...claim })),
      keepMs,
      isDryRun,
    });
  const take = async (claims, options = {}) =>
    (await answer(claims, options)).denials.map(({ found }) => found);
  return { take, now: async () => (await answer([{ op: "get" }])).now };
}

function closing(store) {
  onTestFinished(() => store.close());
  return store;
}

const STORES = {
  memory: () => new MemoryStore(),
  stateDir: () => closing(new FolderStore(tempFolder(), 1000)),
  ...(hasRedis && { redis: () => closing(new RedisStore(redis.url, 1000)) }),
};

describe.each(Object.entries(STORES))("the %s store", (_, open) => {
  it("takes all of a step's claims or none, and reports every denial", async () => {
    const { take } = owned(open());
    const one = { op: "add", amount: 1n, max: 1n };
    const denied = [
      { op: "recall", per: "run" },
      { ...one, name: "y", amount: 2n },
    ];
    expect(await take([one, { op: "set", value: "v", ms: HOUR }, ...denied])).toEqual([0, -1]);
    expect(await take([one], { isDryRun: true })).toEqual([]);
    expect(await take([{ op: "get" }])).toEqual([""]);
    expect([await take([one]), await take([one])]).toEqual([[], [-1]]);
  });

  it("sums amounts of any size exactly", async () => {
    const store = open();
    const amount = fc.oneof(
      fc.bigInt(0n, 10n ** 45n),
      fc.bigInt(10n ** 14n - 3n, 10n ** 14n + 3n),
      fc.bigInt(0n, 9n),
    );
    const property = fc.asyncProperty(fc.array(amount, { minLength: 1 }), async (amounts) => {
      const { take } = owned(store);
      const [first, ...rest] = amounts;
      const max = rest.reduce((sum, each) => sum + each, 0n);
      await take(amounts.map((each) => ({ op: "add", amount: each })));
      await take([{ op: "refund", amount: first, at: 0 }]);
      expect(await take([{ op: "add", amount: 0n, max }])).toEqual([]);
      expect(await take([{ op: "add", amount: 1n, max }])).toEqual([-1]);
    });
    await fc.assert(property, { numRuns: 50 });
  });

  it("slides a window as a plain list of its amounts would, refunds included", async () => {
    const store = open();
    const entry = fc.record({ amount: fc.bigInt(1n, 9n), isRefunded: fc.boolean() });
    const entries = fc.array(entry, { minLength: 1, maxLength: 120, size: "max" });
    const property = fc.asyncProperty(
      entries,
      fc.bigInt(0n, 200n),
      fc.bigInt(0n, 30n),
      async (all, max, amount) => {
        const { take, now } = owned(store);
        // An hour apart, and the window ends between two of them.
        const [start, windowMs] = [await now(), 40.5 * HOUR];
        const timed = all.map((each, index) => ({
          ...each,
          windowMs,
          at: start - (all.length - index) * HOUR,
        }));
        await take(timed.map((each) => ({ op: "add", ...each })));
        await take(
          timed.filter((each) => each.isRefunded).map((each) => ({ op: "refund", ...each })),
        );

        const live = timed.filter((each) => !each.isRefunded && each.at + windowMs > start);
        let expected = amount > max ? -1 : 0;
        while (expected >= 0 && live.reduce((sum, each) => sum + each.amount, amount) > max) {
          expected = (live.shift().at + windowMs - start) / HOUR;
        }
        const [found = 0] = await take([{ op: "add", amount, max, windowMs }]);
        expect(found < 0 ? found : found / HOUR).toBeCloseTo(expected, 1);
      },
    );
    await fc.assert(property, { numRuns: 100 });
  });

  it("lets counts, entries and members lapse", async () => {
    const { take } = owned(open());
    const limit = { op: "add", amount: 1n, max: 1n };
    await take(
      [limit, { op: "set", value: "v", ms: 5 }, { op: "hold", name: "set", member: "m", ms: 5 }],
      { keepMs: 5 },
    );
    await sleep(20);
    expect(await take([limit, { op: "get" }, { op: "members", name: "set" }])).toEqual(["", []]);
  });

  it("keeps any text apart", async () => {
    const { take } = owned(open());
    const names = ["\ud800", "\ud801", "\0", "é}{", "a\nb"];
    for (const name of names) {
      expect(await take([{ op: "recall", name }])).toEqual([0]);
      await take([{ op: "remember", name }]);
      expect(await take([{ op: "recall", name }])).toEqual([]);
    }
  });
});

describe("the state folder", () => {
  const limit = [{ op: "add", amount: 1n, max: 3n }];
  function scene() {
    const folder = tempFolder();
    const open = () => owned(closing(new FolderStore(folder, 1000)), '"shop"').take;
    const logs = () =>
      readdirSync(folder, { recursive: true })
        .filter((name) => name.includes("."))
        .map((name) => join(folder, name));
    return { folder, open, logs };
  }

  it("drops what is no longer needed, and loses nothing that a slower process counts on", async () => {
    const { open, logs } = scene();
    const [busy, idle] = [open(), open()];
    await idle([...limit, { op: "add", name: "w", amount: 1n, windowMs: HOUR }]);
    for (const _ of times(40, String))
      await busy([{ op: "set", value: "v".repeat(100_000), ms: HOUR }]);
    expect(logs()).toHaveLength(1);
    expect(readFileSync(logs()[0]).length).toBeLessThan(1_000_000);
    expect([await idle(limit), await open()(limit), await busy(limit)]).toEqual([[], [], [-1]]);
    expect(
      await open()([{ op: "add", name: "w", amount: 1n, max: 1n, windowMs: HOUR }]),
    ).toHaveLength(1);
  });

  it("passes over what a killed process left half written", async () => {
    const { open, logs } = scene();
    const take = open();
    await take(limit);
    appendFileSync(logs()[0], '\n{"id":"1","time":1,"ste');
    expect([await take(limit), await open()(limit), await take(limit)]).toEqual([[], [], [-1]]);
  });

  it("refuses a log that is not one, and starts afresh once the folder is removed", async () => {
    const { folder, open, logs } = scene();
    const take = open();
    await take(limit);
    writeFileSync(logs()[0], "garbage");
    await expect(take(limit)).rejects.toMatchObject({ code: "GUARD_UNAVAILABLE" });
    rmSync(join(folder, "guard-v1"), { recursive: true });
    expect(await take(limit)).toEqual([]);
  });
});

import { execFile } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";
import { startRedis, TOPOLOGIES } from "../../../test/redis-servers.ts";
import { tempFolder } from "../../../test/temp-folder.ts";
import { guarded, hasRedis, outcomes, times } from "../test/guarded.ts";
import { kills, openLedger, outage, race, startWorker } from "../test/trials.ts";

async function started(start = startRedis) {
  const redis = await start();
  onTestFinished(() => redis.stop());
  return redis;
}

describe.each(["stateDir", ...(hasRedis ? ["redis"] : [])])("real processes on %s", (name) => {
  const setting = async () => ({
    folder: tempFolder(),
    store: name === "redis" ? { redis: (await started()).url } : { stateDir: tempFolder() },
  });

  it("run exactly 100 when 8 of them race 1,000 calls at that limit", async () => {
    expect(await race(await setting())).toEqual({
      refunds: 100,
      outcomes: { ok: 100, BLOCKED: 900 },
    });
  });

  it("make each refund exactly once though they are killed, if the tool can reconcile", async () => {
    expect(await kills(await setting(), 3, true)).toEqual({
      orders: 120,
      refunds: 120,
      repeats: 0,
      outcomes: { ok: 120 },
    });
  });

  it("take over a killed one's slot, and do not repeat its refund", async () => {
    const { folder, store } = await setting();
    const ledger = openLedger(folder);
    const rules = [{ kind: "maxConcurrent", max: 1, per: "scope" }];
    const options = { ...store, rules, ledger: ledger.path, leaseSeconds: 0.3 };
    const [killed, next] = await Promise.all(times(2, () => startWorker(options)));
    onTestFinished(next.kill);
    void killed.refund(["first"], { takesMs: 60_000 });
    await killed.nextRefund();
    await killed.kill();
    expect(await next.refund(["second"])).toEqual(["ok"]);
    expect(await next.refund(["first"], { takesMs: 60_000 })).toEqual(["OUTCOME_UNKNOWN"]);
    expect(ledger.read()).toEqual(["first", "second"]);
  });
});

it("refuses calls when the state folder cannot be written", async () => {
  const stateDir = join(tempFolder({ file: "" }), "file");
  const { inTurn, world } = guarded([{ kind: "maxCalls", max: 5 }], { options: { stateDir } });
  expect([await inTurn("a"), world.started]).toEqual([["GUARD_UNAVAILABLE"], []]);
});

describe.runIf(hasRedis)("Redis", () => {
  it("counts nothing that was refused while it was frozen", async () => {
    const redis = await started();
    const rules = [{ kind: "maxCalls", max: 2, per: "scope" }];
    const { run, world } = guarded(rules, { effect: "write", options: { redis: redis.url } });
    const call = async (callId) => (await outcomes(run.call("a", {}, { callId })))[0];
    await call("1");
    redis.freeze();
    expect(await call("2")).toBe("GUARD_UNAVAILABLE");
    await sleep(100);
    redis.thaw();
    await expect.poll(() => call("2"), { timeout: 30_000 }).toBe("ok");
    expect([await call("3"), world.started]).toEqual(["BLOCKED", ["a", "a"]]);
  });

  it("repeats nothing and keeps the limit through a restart in mid-run", async () => {
    const redis = await started(() => startRedis(["appendonly yes"]));
    const setting = { folder: tempFolder(), store: { redis: redis.url } };
    const { refunds, repeats } = await outage(setting, 40, redis.restart);
    expect([repeats, refunds <= 40, refunds > 20]).toEqual([0, true, true]);
  });

  it.each(TOPOLOGIES.slice(1))(
    "keeps limits, results and approvals through a failover of %s",
    async (_, start) => {
      const redis = await started(start);
      const rules = [
        { kind: "maxCalls", tool: "a", max: 1, per: "scope" },
        { kind: "approval", tool: "b" },
      ];
      const options = { redis: redis.url };
      const { run, guard, world } = guarded(rules, {
        effect: "write",
        options,
        runOptions: { scope: "shop" },
      });
      await run.call("a", {}, { callId: "1" });
      const { error } = await run.call("b");
      await redis.failOver('{"shop"}');
      await expect
        .poll(() => outcomes(run.call("a", {}, { callId: "1" })), { timeout: 30_000 })
        .toEqual(["ok"]);
      await guard.approve(error.approval.id);
      expect(await outcomes(run.call("a"), run.call("b"))).toEqual(["BLOCKED", "ok"]);
      expect(world.started).toEqual(["a", "b"]);
    },
  );

  it("decides a call in one round trip, and keeps no key forever", async () => {
    const redis = await started();
    const rules = [
      ...[60, 3600].map((windowSeconds) => ({
        kind: "maxCalls",
        max: 9,
        per: "scope",
        windowSeconds,
      })),
      { kind: "maxCalls", max: 9 },
      { kind: "budget", argument: "amount", max: 9 },
      { kind: "exclusive", tools: ["a", "b"] },
      { kind: "approval", tool: "c" },
    ];
    const { run, inTurn } = guarded(rules, { effect: "write", options: { redis: redis.url } });
    await run.call("a", { amount: 1 }, { callId: "1" });
    await run.call("c", { amount: 1 });
    await redis.call("CONFIG", "RESETSTAT");
    await inTurn(...times(3, () => ["a", { amount: 1 }]));
    expect(await redis.call("INFO", "commandstats")).toContain("cmdstat_evalsha:calls=3,");
    expect(await redis.call("INFO", "keyspace")).toMatch(/keys=(\d+),expires=\1,/);
  });

  it("runs the refund service of the guide, with two workers", async () => {
    const page = readFileSync(new URL("../../../docs/refund-service.md", import.meta.url), "utf8");
    const folder = tempFolder({ "package.json": '{ "type": "module" }' });
    for (const [, code, file] of page.matchAll(/^```js\n(\/\/ (\S+)\n[\s\S]*?)^```$/gm)) {
      writeFileSync(join(folder, file), code);
    }
    // The bench package has every package that a user would install.
    symlinkSync(
      fileURLToPath(new URL("../../../bench/node_modules", import.meta.url)),
      join(folder, "node_modules"),
    );
    const env = { ...process.env, REDIS_URL: (await started()).url };
    const { stdout } = await promisify(execFile)(process.execPath, ["try-it.js"], {
      cwd: folder,
      env,
    });
    expect(stdout).toBe(/^```text\n([\s\S]*?)^```$/m.exec(page)[1]);
  });
});

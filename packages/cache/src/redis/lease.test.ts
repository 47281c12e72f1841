import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { describeOnRedis, eventually, heldComputation, openCache } from "../../test/caches.ts";

const script = fileURLToPath(new URL("../../test/compute-in-process.ts", import.meta.url));
const repository = fileURLToPath(new URL("../../../..", import.meta.url));

describeOnRedis("a lease", (redis) => {
  function askInProcess(key) {
    const child = spawn(process.execPath, ["--import", "tsx", script, redis.url, key], {
      cwd: repository,
      stdio: ["pipe", "pipe", "inherit"],
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    const asker = { child, said: "", exited: once(child, "close") };
    child.stdout.on("data", (text) => {
      asker.said += text;
    });
    return asker;
  }

  it("lets one of several processes compute, and keeps none of them alive afterwards", async () => {
    const askers = [1, 2, 3].map(() => askInProcess("shared"));
    await eventually(() => expect(askers.every(({ said }) => said.includes("asked"))).toBe(true));
    await eventually(() =>
      expect(askers.some(({ said }) => said.includes("computing"))).toBe(true),
    );
    askers.find(({ said }) => said.includes("computing")).child.stdin.end("42");
    await Promise.all(askers.map(({ exited }) => exited));
    expect(askers.map(({ said }) => said).sort()).toEqual([
      "asked\ncomputing\ngot 42\n",
      "asked\ngot 42\n",
      "asked\ngot 42\n",
    ]);
  });

  it("passes to another process when its holder is killed", async () => {
    const holder = askInProcess("orphan");
    await eventually(() => expect(holder.said).toContain("computing"));
    const cache = openCache({ redis: redis.url });
    const waiting = cache.getOrSet("orphan", () => "rescued");
    holder.child.kill("SIGKILL");
    expect([await waiting, await cache.get("orphan")]).toEqual(["rescued", "rescued"]);
  });

  it("is renewed while its computation runs", async () => {
    const held = heldComputation();
    const running = openCache({ redis: redis.url }).getOrSet("slow", held.compute);
    await held.started;
    await redis.client.pexpire("toolrail:entry:key:slow", 600_000);
    await eventually(async () =>
      expect(await redis.client.pttl("toolrail:entry:key:slow")).toSatisfy(
        (leftMs) => leftMs > 0 && leftMs <= 5000,
      ),
    );
    held.finish("done");
    await running;
  });

  it("is given up when its computation fails", async () => {
    const cache = openCache({ redis: redis.url });
    await expect(cache.getOrSet("failing", () => JSON.parse("{"))).rejects.toThrow();
    await cache.close();
    expect(await redis.client.exists("toolrail:entry:key:failing")).toBe(0);
  });
});

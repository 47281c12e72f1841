import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { kills, outage, race, type Setting } from "../../packages/guard/test/trials.ts";
import { startCluster, startRedis, startSentinel } from "../../test/redis-servers.ts";

// The guard's trials with real processes, at full size. Each prints what it saw, and whether it held.

const KILLS = Number(process.argv[2] ?? 200);
const LIMIT = 400;

for (const start of [undefined, startRedis]) {
  const where = start ? "Redis" : "the state folder";
  await trial(
    `8 workers race 1,000 calls at a limit of 100, on ${where}`,
    start,
    race,
    ({ refunds }) => refunds === 100,
  );
  await trial(
    `${KILLS} SIGKILLs, on ${where}`,
    start,
    (setting) => kills(setting, KILLS, false),
    ({ repeats }) => repeats === 0,
  );
  await trial(
    `${KILLS} SIGKILLs of a tool with reconcile, on ${where}`,
    start,
    (setting) => kills(setting, KILLS, true),
    ({ repeats, refunds, orders }) => repeats === 0 && refunds === orders,
  );
}

await disturbed("frozen", startRedis, async (redis) => {
  redis.freeze();
  await sleep(2500);
  redis.thaw();
});
await disturbed(
  "killed and restarted",
  () => startRedis(["appendonly yes"]),
  (redis) => redis.restart(),
);
await disturbed("failed over by Sentinel", startSentinel, (redis) => redis.failOver());
await disturbed("failed over by Sentinel and back", startSentinel, async (redis) => {
  await redis.failOver();
  await redis.failOver();
});
await disturbed("failed over by Sentinel after a crash", startSentinel, (redis) =>
  redis.failOver(undefined, { crash: true }),
);
await disturbed("left without its replica", startSentinel, (redis) => redis.replica.kill());
await disturbed("failed over in a Cluster", startCluster, (redis) => redis.failOver('{"shop"}'));

interface Servers {
  url: string;
  stop(): Promise<unknown>;
}

function disturbed<Redis extends Servers>(
  how: string,
  start: () => Promise<Redis>,
  disturb: (redis: Redis) => Promise<unknown>,
): Promise<void> {
  return trial(
    `Redis is ${how} in mid-run, at a limit of ${LIMIT}`,
    start,
    (setting, redis) => outage(setting, LIMIT, () => disturb(redis as Redis)),
    ({ refunds, repeats }) => repeats === 0 && refunds <= LIMIT,
  );
}

async function trial<Redis extends Servers, Seen>(
  name: string,
  start: (() => Promise<Redis>) | undefined,
  run: (setting: Setting, redis: Redis | undefined) => Promise<Seen>,
  holds: (seen: Seen) => boolean,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "toolrail-trial-"));
  const redis = await start?.();
  try {
    const seen = await run(
      { folder, store: redis ? { redis: redis.url } : { stateDir: folder } },
      redis,
    );
    console.log(`${holds(seen) ? "held" : "BROKEN"}: ${name}: ${JSON.stringify(seen)}`);
    if (!holds(seen)) process.exitCode = 1;
  } finally {
    await redis?.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

import { IdempotencyConfig, makeIdempotent } from "@aws-lambda-powertools/idempotency";
import { CachePersistenceLayer } from "@aws-lambda-powertools/idempotency/cache";
import { createClient } from "@redis/client";
import { createToolkit, defineTool, type Run, type Toolkit } from "@toolrail/core";
import { type GuardOptions, type GuardRule, ToolExecutionGuard } from "@toolrail/guard";
import { Redis } from "ioredis";
import { RateLimiterRedis } from "rate-limiter-flexible";
import * as z from "zod";
import { startRedis } from "../../../test/redis-server.ts";
import type { Bench } from "../harness/bench.ts";
import type { Contender } from "../harness/measure.ts";
import { peerProgram } from "../harness/programs.ts";

const CALLS = 2000;
const WINDOWS = [1, 60, 600, 3600, 86_400];
const MAX = 1e9;
/** Limits that are never reached, with sliding windows. The peer's windows are fixed. */
const FIVE_LIMITS: GuardRule[] = WINDOWS.map((windowSeconds) => ({
  kind: "maxCalls",
  max: MAX,
  per: "scope",
  windowSeconds,
}));
/** Each makes a call look at others that are under way. */
const ORDERING_RULES: GuardRule[] = [
  { kind: "requires", tool: "refund", after: "look_up", sameArgument: "amount" },
  { kind: "terminal", tool: "finish" },
  { kind: "noRepeat" },
  { kind: "maxConcurrent", max: 8 },
];

const input = z.object({ amount: z.number() });
const execute = async ({ amount }: z.output<typeof input>): Promise<object> => ({
  refunded: amount,
});
const tools = ["refund", "look_up", "finish"].map((name) =>
  defineTool({ name, description: "", input, execute }),
);

export async function run(bench: Bench): Promise<void> {
  peerProgram("redis-server");
  const server = await startRedis();
  const guards: ToolExecutionGuard[] = [];
  const open: Open = (options) => {
    const guard = new ToolExecutionGuard(options);
    guards.push(guard);
    return createToolkit({ tools, guard });
  };
  try {
    await fiveLimits(bench, open, server.url);
    await neverTwice(bench, open, server.url);
    for (const [name, store] of Object.entries({
      memory: {},
      stateDir: { stateDir: bench.folder() },
      Redis: { redis: server.url },
    })) {
      await fullWindow(bench, name, open({ ...store, rules: FIVE_LIMITS }));
    }
    await parallelCalls(bench, open({ rules: ORDERING_RULES }));
  } finally {
    await Promise.all(guards.map((guard) => guard.close()));
    await server.stop();
  }
}

type Open = (options: GuardOptions) => Toolkit;

async function fiveLimits(bench: Bench, open: Open, url: string): Promise<void> {
  const toolkit = open({ redis: url, rules: FIVE_LIMITS });
  const storeClient = new Redis(url);
  const limiters = WINDOWS.map(
    (duration) =>
      new RateLimiterRedis({ storeClient, duration, points: MAX, keyPrefix: `${duration}` }),
  );
  for (const tenants of [1, 50]) {
    const runs = Array.from({ length: tenants }, (_, scope) =>
      toolkit.startRun({ scope: `${scope}` }),
    );
    await bench.compare({
      feature: "five limits on Redis",
      via: "library",
      input: `50 calls at a time, of ${tenants === 1 ? "one tenant" : `${tenants} tenants`}`,
      headline: true,
      target: { speedup: { "rate-limiter-flexible": 2 } },
      contenders: [
        atOnce("Toolrail", 50, (index) => refund(runs[index % tenants] as Run)),
        atOnce("rate-limiter-flexible", 50, async (index) => {
          await Promise.all(limiters.map((limiter) => limiter.consume(index % tenants)));
          return execute({ amount: 1 });
        }),
      ],
    });
  }
  storeClient.disconnect();
}

/**
 * Both make two round trips. The peer's are a plain `SET` each, with no deadline and no lease, and it
 * neither parses arguments nor remembers a call that was cut off.
 */
async function neverTwice(bench: Bench, open: Open, url: string): Promise<void> {
  const run = open({ redis: url }).startRun({ id: "run" });
  const client = await createClient({ url }).connect();
  const config = new IdempotencyConfig({});
  config.registerLambdaContext({ getRemainingTimeInMillis: () => 10_000 } as never);
  const once = makeIdempotent((call: { id: string; amount: number }) => execute(call), {
    persistenceStore: new CachePersistenceLayer({ client }),
    config,
  });
  let calls = 0;
  for (const width of [1, 50]) {
    await bench.compare({
      feature: "never twice on Redis",
      via: "library",
      input: width === 1 ? "one new call at a time" : `${width} new calls at a time`,
      headline: width === 50,
      target: { speedup: { Powertools: 1 } },
      contenders: [
        atOnce("Toolrail", width, () => refund(run, `${calls++}`)),
        atOnce("Powertools", width, () => once({ id: `${calls++}`, amount: 1 })),
      ],
    });
  }
  client.destroy();
}

async function fullWindow(bench: Bench, store: string, toolkit: Toolkit): Promise<void> {
  const subject = {
    feature: `five limits, ${store}`,
    via: "library",
    input: "100,000 calls in the window",
  } as const;
  if (!bench.wants(subject)) return;
  const contenders: Contender[] = [];
  for (const [name, earlier] of [
    ["Toolrail", 100_000],
    ["with 10,000", 10_000],
  ] as const) {
    const run = toolkit.startRun({ scope: name });
    await atOnce(name, 50, () => refund(run), earlier).run();
    contenders.push(atOnce(name, 50, () => refund(run), 200));
  }
  // Few rounds, since each fills the windows further.
  await bench.compare({
    ...subject,
    contenders,
    budgetMs: 100,
    target: { speedup: { "with 10,000": 0.8 } },
  });
}

/** The time is per call, so linear growth shows as the same time. */
async function parallelCalls(bench: Bench, toolkit: Toolkit): Promise<void> {
  const batch = (name: string, size: number): Contender => ({
    name,
    operations: size,
    async run() {
      const run = toolkit.startRun();
      const calls = Array.from({ length: size }, (_, index) =>
        run.call(index % 2 ? "look_up" : "refund", { amount: index >> 1 }),
      );
      return (await Promise.all(calls)).every(({ ok }) => ok);
    },
  });
  await bench.compare({
    feature: "ordering rules in memory",
    via: "library",
    input: "10,000 parallel calls",
    target: { speedup: { "with 1,000": 0.5 } },
    contenders: [batch("Toolrail", 10_000), batch("with 1,000", 1000)],
  });
}

async function refund(run: Run, callId?: string): Promise<unknown> {
  const result = await run.call("refund", { amount: 1 }, { callId });
  if (!result.ok) throw result.error;
  return result.value;
}

function atOnce(
  name: string,
  width: number,
  call: (index: number) => unknown,
  operations = CALLS,
): Contender {
  return {
    name,
    operations,
    async run() {
      let [next, last]: [number, unknown] = [0, undefined];
      const work = async (): Promise<void> => {
        while (next < operations) last = await call(next++);
      };
      await Promise.all(Array.from({ length: width }, work));
      return last;
    },
  };
}

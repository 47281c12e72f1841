import { setTimeout as sleep } from "node:timers/promises";
import { CacheManager, cachedTool } from "@toolrail/cache";
import { type AnyTool, createToolkit, defineTool } from "@toolrail/core";
import { type GuardRule, ToolExecutionGuard } from "@toolrail/guard";
import { BentoCache, bentostore } from "bentocache";
import { memoryDriver } from "bentocache/drivers/memory";
import { Cacheable } from "cacheable";
import { Redis } from "ioredis";
import * as z from "zod";
import { startRedis } from "../../../test/redis-server.ts";
import type { Bench, Target } from "../harness/bench.ts";
import type { Contender } from "../harness/measure.ts";
import { peerProgram } from "../harness/programs.ts";
import { sourceText } from "../harness/sample-data.ts";

const KEYS: string[] = Array.from({ length: 100 }, (_, index) => `query ${index}`);

const SHAPES: Record<string, (key: string) => unknown> = {
  "2 KB of search results": (query) => ({
    query,
    results: Array.from({ length: 10 }, (_, rank) => ({
      title: `Result ${rank} for ${query}`,
      url: `https://example.com/articles/${rank}`,
      snippet: sourceText(120, rank + 1).slice(0, 100),
      score: 1 / (rank + 2),
    })),
  }),
  "2 KB of text": (path) => ({ path, encoding: "utf-8", content: sourceText(1900) }),
};

const RULES: GuardRule[] = [
  { kind: "maxCalls", max: 1e9 },
  { kind: "maxCalls", tool: "search", max: 1e9 },
  { kind: "exclusive", tools: ["search", "finish"] },
  { kind: "terminal", tool: "finish" },
];

export async function run(bench: Bench): Promise<void> {
  for (const [input, make] of Object.entries(SHAPES)) {
    await memoryHits(bench, input, make);
    await wholeCalls(bench, input, make);
    await onRedis(bench, input, make);
  }
}

type Make = (key: string) => unknown;

async function memoryHits(bench: Bench, input: string, make: Make): Promise<void> {
  const ours = new CacheManager();
  const stores = { memory: bentostore().useL1Layer(memoryDriver()) };
  const bento = new BentoCache({ default: "memory", stores });
  const cacheable = new Cacheable();
  for (const key of KEYS) {
    await ours.set(key, make(key), 3600);
    await bento.set({ key, value: make(key), ttl: "1h" });
    await cacheable.set(key, make(key), "1h");
  }
  await bench.compare({
    feature: "cache hit in memory",
    via: "library",
    input,
    headline: input === "2 KB of search results",
    target: { speedup: { bentocache: 5, cacheable: 5 } },
    contenders: [
      oneAtATime("Toolrail", 2000, (key) => ours.get(key)),
      oneAtATime("bentocache", 2000, (key) => bento.get({ key })),
      oneAtATime("cacheable", 2000, (key) => cacheable.get(key)),
    ],
  });
}

async function wholeCalls(bench: Bench, input: string, make: Make): Promise<void> {
  const finish = defineTool({ name: "finish", description: "", input: z.object({}), execute() {} });
  const toolkit = createToolkit({
    tools: [searchTool(make), finish],
    guard: new ToolExecutionGuard({ rules: RULES }),
    cache: new CacheManager(),
  });
  const calls = (name: string, count: number, agent = toolkit.startRun()): Contender => ({
    ...oneAtATime(name, count, (query) => agent.call("search", { query })),
    answer: (result) => JSON.stringify(result),
  });

  const longRun = toolkit.startRun();
  await calls("", 100_000, longRun).run();
  await bench.compare({
    feature: "run.call: parsing, guard and a cache hit",
    via: "library",
    input: `${input}, after 100,000 calls`,
    target: { maxTimeMs: 0.005, speedup: { "a new run": 0.9 } },
    contenders: [
      calls("Toolrail", 2000, longRun),
      { ...calls("a new run", 2000), run: () => calls("", 2000).run() },
    ],
  });
}

async function onRedis(bench: Bench, input: string, make: Make): Promise<void> {
  peerProgram("redis-server");
  const server = await startRedis();
  const cache = new CacheManager({ redis: server.url, logger: () => {} });
  const agent = createToolkit({ tools: [searchTool(make)], cache }).startRun();
  const search = async (query: string): Promise<unknown> => {
    const result = await agent.call("search", { query });
    return result.ok ? result.value : result.error;
  };
  const bare = new Redis(server.url);
  const compareHits = (
    feature: string,
    ask: (key: string) => unknown,
    target: Target = {},
  ): Promise<void> =>
    bench.compare({
      feature,
      via: "library",
      input,
      target,
      contenders: [
        oneAtATime("Toolrail", 100, ask),
        oneAtATime("GET and JSON.parse", 100, async (key) => JSON.parse(`${await bare.get(key)}`)),
      ],
    });

  try {
    for (const key of KEYS) {
      await bare.set(key, JSON.stringify(make(key)));
      await cache.set(key, make(key));
    }
    await compareHits("cache hit on Redis", (key) => cache.get(key), {
      speedup: { "GET and JSON.parse": 0.9 },
    });
    await compareHits("run.call: parsing and a cache hit on Redis", search);
    // An uncached search gives the same answer, only sooner.
    if ((await cache.stats()).misses > KEYS.length) throw new Error("Some calls were not hits.");

    const freeze = async (): Promise<void> => {
      server.thaw();
      while ((await cache.get(KEYS[0] as string)) === undefined) await sleep(50);
      server.freeze();
    };
    await bench.compare({
      feature: "run.call: the cache's delay when Redis hangs",
      via: "library",
      input,
      target: { maxTimeMs: 250 },
      contenders: [{ name: "Toolrail", reset: freeze, run: () => search("frozen") }],
    });
  } finally {
    await cache.close();
    bare.disconnect();
    await server.stop();
  }
}

function searchTool(make: Make): AnyTool {
  const input = z.object({ query: z.string(), limit: z.int().default(10) });
  return cachedTool(
    defineTool({ name: "search", description: "", input, execute: ({ query }) => make(query) }),
  );
}

function oneAtATime(name: string, count: number, ask: (key: string) => unknown): Contender {
  return {
    name,
    operations: count,
    async run() {
      let answer: unknown;
      for (let index = 0; index < count; index++) {
        answer = await ask(KEYS[index % KEYS.length] as string);
      }
      return answer;
    },
  };
}

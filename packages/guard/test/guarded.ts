import { setImmediate } from "node:timers/promises";
import { createToolkit, defineTool } from "@toolrail/core";
import { afterAll, beforeEach, describe, onTestFinished } from "vitest";
import * as z from "zod";
import { hasProgram } from "../../../test/outside-program.ts";
import { startRedis } from "../../../test/redis-servers.ts";
import { tempFolder } from "../../../test/temp-folder.ts";
import { ToolExecutionGuard } from "../src/index.ts";
import { Batches } from "../src/store/batches.ts";

export const hasRedis = hasProgram("redis-server");
let storeOptions = {};
let tripsUnderWay = 0;

/**
 * Runs a suite once on each store. In it, `guarded` and `newGuard` use that store, which is empty
 * at the start of each test.
 */
export function onEachStore(suite) {
  let redis: Awaited<ReturnType<typeof startRedis>>;
  const stores = {
    memory: async () => ({}),
    stateDir: async () => ({ stateDir: tempFolder() }),
    redis: async () => {
      redis ??= await startRedis();
      await redis.call("FLUSHALL");
      return { redis: redis.url };
    },
  };
  const names = Object.keys(stores).filter((name) => name !== "redis" || hasRedis);
  describe.each(names)("on %s", (name) => {
    beforeEach(async () => {
      storeOptions = await stores[name]();
      return () => {
        storeOptions = {};
      };
    });
    afterAll(() => (name === "redis" ? redis?.stop() : undefined));
    suite({ isShared: name !== "memory" });
  });
}

/** On a shared store, two guards of one test stand for two processes. */
export function newGuard(options) {
  const guard = new ToolExecutionGuard({ ...storeOptions, ...options });
  onTestFinished(() => guard.close());
  return guard;
}

/** Lets every call go as far as it can. */
export async function settle() {
  for (let quietTurns = 0; quietTurns < 3; quietTurns = tripsUnderWay > 0 ? 0 : quietTurns + 1) {
    await setImmediate();
  }
}

// Only watches, so that `settle` knows when no store owes an answer.
const { add } = Batches.prototype;
Batches.prototype.add = function (...args) {
  const answer = add.apply(this, args);
  tripsUnderWay++;
  answer.catch(() => {}).then(() => tripsUnderWay--);
  return answer;
};

/** "ok" or the error's code, for each call. */
export async function outcomes(...calls) {
  return (await Promise.all(calls.flat())).map((result) => (result.ok ? "ok" : result.error.code));
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/**
 * A run with the tools a, b, c and d. A call fails when `fail` is set, returns what `world.answer`
 * gives, and with `hold` goes on until `release` is called with the same word.
 */
export function guarded(
  rules,
  { effect = "read", traits = {}, options = {}, runOptions = {}, ...toolkitOptions } = {},
) {
  const gates = new Map();
  const gate = (word) => {
    if (!gates.has(word)) {
      const opened = {};
      opened.promise = new Promise((resolve) => Object.assign(opened, { resolve }));
      gates.set(word, opened);
    }
    return gates.get(word);
  };
  const world = { started: [], running: 0, mostRunning: 0, answer: () => "same" };
  const tools = ["a", "b", "c", "d"].map((name) =>
    defineTool({
      name,
      description: "",
      effect,
      input: z.object({
        path: z.any().optional(),
        amount: z.any().optional(),
        hold: z.string().optional(),
        fail: z.boolean().optional(),
      }),
      async execute({ hold, fail }) {
        world.started.push(name);
        world.mostRunning = Math.max(world.mostRunning, ++world.running);
        if (hold) await gate(hold).promise;
        await Promise.resolve();
        world.running--;
        if (fail) throw new Error("It failed.");
        return world.answer(name);
      },
      ...traits[name],
    }),
  );
  const guard = newGuard({ rules, ...options });
  const toolkit = createToolkit({ tools, guard, ...toolkitOptions });
  const run = toolkit.startRun({ deps: { user: "ada" }, ...runOptions });
  const release = (word) => gate(word).resolve();

  /** Makes calls one after another; each is a tool's name, or a name and arguments. */
  async function inTurn(...calls) {
    const results = [];
    for (const call of calls) results.push(await run.call(...[call].flat()));
    return outcomes(results);
  }
  return { guard, toolkit, run, world, release, inTurn };
}

import { setImmediate } from "node:timers/promises";
import { createToolkit, defineTool } from "@toolrail/core";
import * as z from "zod";
import { ToolExecutionGuard } from "../src/index.ts";

/** Lets every call go as far as it can. */
export async function settle() {
  for (let turn = 0; turn < 3; turn++) await setImmediate();
}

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
export function guarded(rules, { effect = "read", ...toolkitOptions } = {}) {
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
    }),
  );
  const guard = new ToolExecutionGuard({ rules });
  const toolkit = createToolkit({ tools, guard, ...toolkitOptions });
  const run = toolkit.startRun({ deps: { user: "ada" } });
  const release = (word) => gate(word).resolve();

  /** Makes calls one after another; each is a tool's name, or a name and arguments. */
  async function inTurn(...calls) {
    const results = [];
    for (const call of calls) results.push(await run.call(...[call].flat()));
    return outcomes(results);
  }
  return { guard, toolkit, run, world, release, inTurn };
}

import * as graphs from "@langchain/langgraph";
import { cachedTool } from "@toolrail/cache";
import { defineTool } from "@toolrail/core";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { game } from "../../test/game.ts";
import { toLangChainTools } from "./index.ts";

const { Annotation, Command, interrupt, MemorySaver, RunControl, StateGraph } = graphs;
const byTenant = ({ configurable }) => ({
  scope: configurable?.tenant,
  deps: { tenant: configurable?.tenant },
});
const as = (tenant, more = {}) => ({ configurable: { tenant, thread_id: "1" }, ...more });

function countingGame() {
  let count = 0;
  const execute = () => `count ${++count}`;
  const counter = defineTool({ name: "count", description: "", input: z.object({}), execute });
  return game([cachedTool(counter)]).toolkit;
}

async function toolsOf(options = byTenant, toolkit = countingGame()) {
  const [turn, whoami, , , count] = await toLangChainTools(toolkit, options);
  const caller = (tool) => async (config) => (await tool.invoke({}, config)).split(": ")[0];
  return { turn: caller(turn), whoami: caller(whoami), count: caller(count) };
}

/** A graph that runs `steps` in order, each a function or `[function, options]`, and logs them. */
function graphOf(steps, options = {}) {
  const graph = new StateGraph(Annotation.Root({ log: Annotation() }));
  steps.forEach((entry, at) => {
    const [step, nodeOptions] = [entry].flat();
    const node = async ({ log }, config) => ({ log: log.concat((await step(config)) ?? []) });
    graph.addNode(`n${at}`, node, nodeOptions).addEdge(at ? `n${at - 1}` : "__start__", `n${at}`);
  });
  const compiled = graph.compile(options);
  return async (config, input = { log: [] }) => (await compiled.invoke(input, config)).log;
}

describe("outside a graph", () => {
  it("gives each call its own deps, and each tenant its own limits and cache", async () => {
    const { turn, whoami, count } = await toolsOf();
    const results = [];
    for (const tenant of ["a", "b", "a"]) {
      results.push([await whoami(as(tenant)), await turn(as(tenant)), await count(as(tenant))]);
    }
    expect(results).toEqual([
      ['{"tenant":"a"}', "advanced", "count 1"],
      ['{"tenant":"b"}', "advanced", "count 2"],
      ['{"tenant":"a"}', "BLOCKED", "count 1"],
    ]);
  });

  it.each([undefined, null, "", Number.NaN, {}])(
    "shares no result for the scope %o, and still holds limits",
    async (scope) => {
      const { turn, count } = await toolsOf(() => ({ scope }));
      expect([await count(), await count()]).toEqual(["count 1", "count 2"]);
      expect([await turn(), await turn()]).toEqual(["advanced", "BLOCKED"]);
    },
  );

  it("takes a number for a tenant's id", async () => {
    const { count } = await toolsOf();
    expect([await count(as(1)), await count(as(2)), await count(as(1))]).toEqual([
      "count 1",
      "count 2",
      "count 1",
    ]);
  });
});

describe("options", () => {
  it.each([{ scpoe: "a" }, { scope: () => "a" }, { scope: "" }, "a"])(
    "are refused at once: %o",
    (options) => expect(toolsOf(options)).rejects.toMatchObject({ code: "INVALID_CONFIG" }),
  );

  it.each([() => ({ scpoe: "a" }), async () => ({ scope: "a" }), () => "a"])(
    "fail the call: %s",
    async (options) => expect(await (await toolsOf(options)).count()).toBe("INVALID_CONFIG"),
  );

  it("are refused with a run, which would ignore them", () =>
    expect(toolsOf({ scope: "a" }, game().toolkit.startRun())).rejects.toThrow("no options"));
});

describe("in a graph", () => {
  it("asks for the options once, and keeps the run in a node with a timeout", async () => {
    let asked = 0;
    const { turn } = await toolsOf(() => ({ deps: asked++ }));
    const play = graphOf([[turn, { timeout: 5000 }], turn, [turn, { timeout: 5000 }]]);
    for (const _ of [1, 2]) expect(await play()).toEqual(["advanced", "BLOCKED", "BLOCKED"]);
    expect(asked).toBe(2);
  });

  it.each([
    ["control", { control: RunControl ? new RunControl() : undefined }],
    ["writer", { writer: () => {} }],
  ])("keeps executions apart that share a %s", async (_name, shared) => {
    const { turn, whoami } = await toolsOf();
    const play = graphOf([whoami, turn, turn]);
    for (const tenant of ["a", "b", "a"]) {
      const expected = [`{"tenant":"${tenant}"}`, "advanced", "BLOCKED"];
      expect(await play(as(tenant, shared))).toEqual(expected);
    }
  });

  it("keeps the tenants of one execution apart", async () => {
    const { turn } = await toolsOf();
    const turnAs = (tenant) => (config) =>
      turn({ ...config, configurable: { ...config.configurable, tenant } });
    expect(await graphOf(["a", "b", "a"].map(turnAs))()).toEqual([
      "advanced",
      "advanced",
      "BLOCKED",
    ]);
  });
});

describe.each(["async", "sync", "exit"])("with durability %s", (durability) => {
  const ask = () => void interrupt("Go on?");
  const rest = () => undefined;
  const resume = new Command({ resume: true });
  const config = as("a", { durability });
  const saved = (more = {}) => ({ checkpointer: new MemorySaver(), ...more });

  it("keeps limits through interrupts, and starts afresh on new input", async () => {
    const { turn } = await toolsOf();
    const play = graphOf([turn, ask, rest, ask, rest, rest, turn], saved());
    for (const _ of [1, 2]) {
      await play(config);
      await play(config, resume);
      expect(await play(config, resume)).toEqual(["advanced", "BLOCKED"]);
    }
  });

  it("starts afresh on new input that is interrupted before its first call", async () => {
    const { turn } = await toolsOf();
    const play = graphOf([ask, turn], saved());
    for (const _ of [1, 2]) {
      await play(config);
      expect(await play(config, resume)).toEqual(["advanced"]);
    }
  });

  it("keeps limits through a breakpoint, and through an interrupt in a subgraph", async () => {
    const { turn } = await toolsOf();
    const inner = graphOf([ask, turn]);
    const play = graphOf([turn, turn, inner], saved({ interruptBefore: ["n1"] }));
    await play(config);
    await play(config, null);
    expect(await play(config, resume)).toEqual(["advanced", "BLOCKED", "BLOCKED"]);
  });

  it("resumes with tools that were converted anew, and with their deps", async () => {
    const [toolkit, options] = [countingGame(), saved()];
    async function request(deps, input) {
      const { turn, whoami } = await toolsOf({ deps }, toolkit);
      return graphOf([turn, ask, whoami, turn], options)(config, input);
    }
    await request("first");
    expect(await request("second", resume)).toEqual(["advanced", "second", "BLOCKED"]);
  });
});

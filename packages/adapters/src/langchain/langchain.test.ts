import { cachedTool } from "@toolrail/cache";
import { createAgent, FakeToolCallingModel, HumanMessage, tool } from "langchain";
import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { game, PIXEL } from "../../test/game.ts";
import { fromLangChainTool, toLangChainTools } from "./index.ts";

const turn = ["next_turn", {}];
const advanced = ["success", "advanced"];
const blocked = ["error", expect.stringMatching(/^BLOCKED: /)];
const request = new HumanMessage("Play.");

function agentOf(tools, steps, options = {}) {
  const toolCalls = [...steps, []].map((calls, step) =>
    calls.map(([name, args], index) => ({ name, args, id: `call-${step}-${index}` })),
  );
  return createAgent({ model: new FakeToolCallingModel({ toolCalls }), tools, ...options });
}

async function play(agent, config = {}) {
  const { messages } = await agent.invoke({ messages: [request] }, config);
  return messages
    .filter(({ type }) => type === "tool")
    .map(({ status, content }) => [status, content]);
}

it("blocks a second turn, and allows it again in the next execution", async () => {
  const { toolkit, cache } = game();
  const agent = agentOf(await toLangChainTools(toolkit), [
    [turn, turn],
    [["look_up", { rule: 1 }]],
    [turn],
  ]);
  for (const _ of [1, 2])
    expect(await play(agent)).toEqual([advanced, blocked, ["success", "rule 1"], blocked]);
  expect(await cache.stats()).toMatchObject({ hits: 1, misses: 1 });
});

it("gives each run the deps that it is asked to", async () => {
  const tools = await toLangChainTools(game().toolkit, ({ configurable }) => ({
    deps: configurable.user,
  }));
  const results = await play(agentOf(tools, [[["whoami", {}]]]), {
    configurable: { user: "first" },
  });
  expect(results).toEqual([["success", "first"]]);
});

it("shows the model wrong arguments as a result, and an image as an image", async () => {
  const tools = await toLangChainTools(game().toolkit);
  const [wrong, image] = await play(
    agentOf(tools, [[["look_up", { rule: "x" }]], [["portrait", {}]]]),
  );
  expect(wrong[1]).toMatch(/rule.*integer/s);
  expect(image[1][1]).toEqual({
    type: "image",
    mimeType: "image/png",
    data: PIXEL.toString("base64"),
  });
});

it("holds calls outside a graph to one run", async () => {
  const [nextTurn] = await toLangChainTools(game().toolkit);
  expect([await nextTurn.invoke({}), await nextTurn.invoke({})]).toEqual([advanced[1], blocked[1]]);
});

describe("an existing LangChain tool", () => {
  it.each([
    ["zod", z.object({ city: z.string() })],
    ["JSON", { type: "object", properties: { city: { type: "string" } }, required: ["city"] }],
  ])("comes under the cache with its %s schema", async (_name, schema) => {
    const execute = vi.fn(async ({ city }) => ({ city }));
    const weather = await fromLangChainTool(
      tool(execute, { name: "weather", description: "", schema }),
    );
    const { toolkit } = game([cachedTool(weather)]);
    const agent = agentOf(await toLangChainTools(toolkit), [[["weather", { city: "Oslo" }]]]);
    for (const _ of [1, 2]) expect(await play(agent)).toEqual([["success", '{"city":"Oslo"}']]);
    expect((await toolkit.startRun().call("weather", { city: 1 })).error.code).toBe(
      "INVALID_ARGUMENTS",
    );
    expect(execute).toHaveBeenCalledOnce();
  });

  it("sees its agent's context, and is not shared between contexts", async () => {
    const original = tool((_, { context }) => context.user, {
      name: "me",
      description: "",
      schema: z.object({}),
    });
    const tools = await toLangChainTools(
      game([cachedTool(await fromLangChainTool(original))]).toolkit,
    );
    const agent = agentOf(tools, [[["me", {}]]], { contextSchema: z.object({ user: z.string() }) });
    for (const user of ["first", "second"])
      expect(await play(agent, { context: { user } })).toEqual([["success", user]]);
  });
});

import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { Command, getCurrentTaskInput, interrupt, MemorySaver } from "@langchain/langgraph";
import { cachedTool } from "@toolrail/cache";
import { createToolkit } from "@toolrail/core";
import { ToolExecutionGuard } from "@toolrail/guard";
import { createAgent, FakeToolCallingModel, HumanMessage, ToolMessage, tool } from "langchain";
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
  expect(wrong).toEqual([
    "error",
    "INVALID_ARGUMENTS: Invalid arguments: `rule`: expected number, received string.\nIt takes `rule`.",
  ]);
  expect(image[1][1]).toEqual({
    type: "image",
    mimeType: "image/png",
    data: PIXEL.toString("base64"),
  });
});

it("shows the model each tool's schema", async () => {
  const lookUp = (await toLangChainTools(game().toolkit)).at(-1);
  expect(convertToOpenAITool(lookUp).function.parameters).toMatchObject({
    properties: { rule: { type: "integer" } },
    required: ["rule"],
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

  async function agentWith(execute, fields = {}, options = {}) {
    const original = tool(execute, {
      name: "own",
      description: "",
      schema: z.object({}),
      ...fields,
    });
    const { toolkit } = game([cachedTool(await fromLangChainTool(original))]);
    return agentOf(await toLangChainTools(toolkit), [[["own", {}]]], options);
  }

  it.each([
    ["its runtime's state", (_, { state }) => state.messages[0].content],
    ["the task's input", () => getCurrentTaskInput().messages[0].content],
  ])("is not shared between executions once it reads %s", async (_name, execute) => {
    const agent = await agentWith(execute);
    for (const prompt of ["first", "second"]) {
      const { messages } = await agent.invoke({ messages: prompt });
      expect(messages[2].content).toBe(prompt);
    }
  });

  it("fills in its defaults", async () => {
    const schema = z.object({ units: z.string().default("metric") });
    const agent = await agentWith(({ units }) => units, { schema });
    expect(await play(agent)).toEqual([["success", "metric"]]);
  });

  it("is not shared between executions that have metadata", async () => {
    const agent = await agentWith((_, { metadata }) => metadata.user);
    for (const user of ["first", "second"])
      expect(await play(agent, { metadata: { user } })).toEqual([["success", user]]);
  });

  it("keeps its content blocks, its artifact and returnDirect, also on a hit", async () => {
    const content = [{ type: "image", mimeType: "image/png", data: PIXEL.toString("base64") }];
    const execute = vi.fn(() => [content, { rows: 2 }]);
    const fields = { responseFormat: "content_and_artifact", returnDirect: true };
    const agent = await agentWith(execute, fields);
    for (const _ of [1, 2]) {
      const { messages } = await agent.invoke({ messages: [request] });
      expect(messages.at(-1)).toMatchObject({ type: "tool", content, artifact: { rows: 2 } });
    }
    expect(execute).toHaveBeenCalledOnce();
  });

  it("fails, uncached, when its message reports an error", async () => {
    const execute = vi.fn(
      (_, { toolCall }) =>
        new ToolMessage({ status: "error", content: "No luck.", tool_call_id: toolCall.id }),
    );
    const agent = await agentWith(execute);
    for (const _ of [1, 2])
      expect(await play(agent)).toEqual([["error", expect.stringContaining("No luck.")]]);
    expect(execute).toHaveBeenCalledTimes(2);
  });

  it("changes the agent's state with a Command", async () => {
    const execute = (_, { toolCallId }) => {
      const messages = [new ToolMessage({ content: "Noted.", tool_call_id: toolCallId })];
      return new Command({ update: { mood: "calm", messages } });
    };
    const stateSchema = z.object({ mood: z.string().optional() });
    const agent = await agentWith(execute, {}, { stateSchema });
    expect((await agent.invoke({ messages: [request] })).mood).toBe("calm");
  });

  it("counts once although its interrupt makes it start again", async () => {
    const pay = tool(() => interrupt("Pay?"), {
      name: "pay",
      description: "",
      schema: z.object({}),
    });
    const toolkit = createToolkit({
      tools: [await fromLangChainTool(pay)],
      guard: new ToolExecutionGuard({ rules: [{ kind: "maxCalls", max: 1 }] }),
    });
    const steps = [[["pay", {}]], [["pay", {}]]];
    const agent = agentOf(await toLangChainTools(toolkit), steps, {
      checkpointer: new MemorySaver(),
    });
    const config = { configurable: { thread_id: "1" } };
    await agent.invoke({ messages: [request] }, config);
    const { messages } = await agent.invoke(new Command({ resume: "Paid." }), config);
    expect([messages[2].content, messages[4].content]).toEqual(["Paid.", blocked[1]]);
  });

  it("pauses its agent with an interrupt, and gets the answer", async () => {
    const agent = await agentWith(() => interrupt("Pay?"), {}, { checkpointer: new MemorySaver() });
    const config = { configurable: { thread_id: "1" } };
    const paused = await agent.invoke({ messages: [request] }, config);
    expect(paused.__interrupt__).toMatchObject([{ value: "Pay?" }]);
    const { messages } = await agent.invoke(new Command({ resume: "Yes." }), config);
    expect(messages[2].content).toBe("Yes.");
  });
});

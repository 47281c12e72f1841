import { cachedTool } from "@toolrail/cache";
import { generateText, jsonSchema, stepCountIs, streamText, ToolLoopAgent, tool } from "ai";
import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import * as z3 from "zod/v3";
import { game, PIXEL } from "../../test/game.ts";
import { scriptedModel, toolResultsSeenBy } from "../../test/scripted-model.ts";
import { fromAiSdkTools, toAiSdkTools } from "./index.ts";

const stopWhen = stepCountIs(10);
const loops = {
  generateText: (settings) => generateText({ ...settings, stopWhen }),
  streamText: (settings) => streamText({ ...settings, stopWhen }).consumeStream(),
  ToolLoopAgent: ({ model, tools, ...input }) =>
    new ToolLoopAgent({ model, tools }).generate(input),
};
const turn = ["next_turn", {}];
const advanced = { type: "text", value: "advanced" };
const blocked = { type: "error-text", value: expect.stringMatching(/^BLOCKED: /) };

async function play(tools, steps, loop = loops.generateText, input = { prompt: "Play." }) {
  const model = scriptedModel(steps);
  await loop({ model, tools, ...input });
  return toolResultsSeenBy(model);
}

describe.each(Object.entries(loops))("in %s", (_name, loop) => {
  it("blocks a second turn, and allows it again in the next execution", async () => {
    const tools = await toAiSdkTools(game().toolkit);
    const steps = [[turn, turn], [["look_up", { rule: 1 }]], [turn]];
    for (const _ of [1, 2]) {
      expect(await play(tools, steps, loop)).toEqual([
        advanced,
        blocked,
        { type: "text", value: "rule 1" },
        blocked,
      ]);
    }
  });

  it("keeps simultaneous executions of the same messages apart", async () => {
    const tools = await toAiSdkTools(game().toolkit);
    const messages = [{ role: "user", content: "Play." }];
    const both = [1, 2].map(() =>
      play(tools, [[["look_up", { rule: 1 }]], [turn], [turn]], loop, { messages }),
    );
    for (const results of await Promise.all(both))
      expect(results.slice(1)).toEqual([advanced, blocked]);
  });
});

it("starts afresh when a conversation goes on", async () => {
  const tools = await toAiSdkTools(game().toolkit);
  const first = await streamText({
    model: scriptedModel([[turn]]),
    tools,
    stopWhen,
    prompt: "Play.",
  });
  await first.consumeStream();
  const earlier = (await first.steps).flatMap((step) => step.response.messages).slice(0, 2);
  const messages = [
    { role: "user", content: "Play." },
    ...earlier,
    { role: "user", content: "Again." },
  ];
  expect(await play(tools, [[turn]], loops.generateText, { messages })).toEqual([
    advanced,
    advanced,
  ]);
});

it("uses a given run for every execution", async () => {
  const tools = await toAiSdkTools(game().toolkit.startRun());
  expect([await play(tools, [[turn]]), await play(tools, [[turn]])]).toEqual([
    [advanced],
    [blocked],
  ]);
});

it("gives each run the deps that it is asked to", async () => {
  const tools = await toAiSdkTools(game().toolkit, ({ messages }) => ({
    deps: messages[0].content,
  }));
  expect(await play(tools, [[["whoami", {}]]])).toEqual([{ type: "text", value: "Play." }]);
});

it("shows the model wrong arguments as a result, and an image as an image", async () => {
  const tools = await toAiSdkTools(game().toolkit);
  const [wrong, image] = await play(tools, [[["look_up", { rul: 1 }]], [["portrait", {}]]]);
  expect(wrong).toEqual({ type: "error-text", value: expect.stringContaining("It takes `rule`") });
  expect(image.value[1].mediaType).toBe("image/png");
  expect(JSON.stringify(image)).toContain(PIXEL.toString("base64"));
});

describe("an existing AI SDK tool", () => {
  it.each([
    ["zod 4", z.object({ city: z.string().transform((city) => `${city}!`) })],
    ["zod 3", z3.object({ city: z3.string().transform((city) => `${city}!`) })],
  ])("comes under the cache with its %s schema", async (_name, inputSchema) => {
    const execute = vi.fn(async ({ city }) => ({ city }));
    const { weather } = await fromAiSdkTools({ weather: tool({ inputSchema, execute }) });
    const tools = await toAiSdkTools(game([cachedTool(weather)]).toolkit);
    expect(await tools.weather.inputSchema.jsonSchema).toMatchObject({
      properties: { city: { type: "string" } },
      required: ["city"],
    });
    for (const _ of [1, 2]) {
      const [good, bad] = await play(tools, [
        [["weather", { city: "Oslo" }]],
        [["weather", { city: 1 }]],
      ]);
      expect(good.value).toBe('{"city":"Oslo!"}');
      expect(bad.value).toMatch(/^INVALID_ARGUMENTS: Invalid arguments: `city`: expected string/i);
    }
    expect(execute).toHaveBeenCalledOnce();
  });

  it("is not shared between executions once it reads their messages", async () => {
    const inputSchema = jsonSchema({ type: "object", properties: {} });
    const { echo } = await fromAiSdkTools({
      echo: tool({ inputSchema, execute: (_, { messages }) => messages[0].content }),
    });
    const tools = await toAiSdkTools(game([cachedTool(echo)]).toolkit);
    for (const prompt of ["first", "second"]) {
      expect(await play(tools, [[["echo", {}]]], loops.generateText, { prompt })).toEqual([
        { type: "text", value: prompt },
      ]);
    }
  });

  it("keeps its own way of speaking to the model, and its last output", async () => {
    const { count } = await fromAiSdkTools({
      count: tool({
        inputSchema: z.object({}),
        execute: async function* () {
          yield* [1, 2];
        },
        toModelOutput: ({ output }) => ({ type: "text", value: `got ${output}` }),
      }),
    });
    expect((await game([count]).toolkit.startRun().call("count")).text).toBe("got 2");
  });

  it("fails when what it tells the model is an error", async () => {
    const { find } = await fromAiSdkTools({
      find: tool({
        inputSchema: z.object({}),
        execute: () => null,
        toModelOutput: () => ({ type: "error-text", value: "No luck." }),
      }),
    });
    const result = await game([find]).toolkit.startRun().call("find");
    expect(result).toMatchObject({ ok: false, error: { message: "No luck." } });
  });

  it("keeps its settings for the provider", async () => {
    const settings = { strict: true, providerOptions: { acme: { cache: true } } };
    const { ping } = await fromAiSdkTools({
      ping: tool({ inputSchema: z.object({}), execute: () => "pong", ...settings }),
    });
    const model = scriptedModel([]);
    const tools = await toAiSdkTools(game([cachedTool(ping)]).toolkit);
    await generateText({ model, tools, prompt: "Play." });
    expect(model.doGenerateCalls[0].tools.at(-1)).toMatchObject(settings);
  });

  it("is refused if that would skip its approval", async () => {
    const pay = tool({ inputSchema: z.object({}), needsApproval: true, execute: () => "paid" });
    await expect(fromAiSdkTools({ pay })).rejects.toThrow("needsApproval");
  });
});

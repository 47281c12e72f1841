import Anthropic from "@anthropic-ai/sdk";
import { Agent, OpenAIResponsesModel, Runner, RunState, setTracingDisabled } from "@openai/agents";
import { defineTool } from "@toolrail/core";
import OpenAI from "openai";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { game, PIXEL } from "../test/game.ts";
import { scriptedProvider } from "../test/scripted-provider.ts";
import { shop } from "../test/shop.ts";
import { runAnthropicCalls, toAnthropicTools } from "./anthropic/index.ts";
import {
  runChatCompletionsCalls,
  runResponsesCalls,
  toChatCompletionsTools,
  toResponsesTools,
} from "./openai/index.ts";
import { toOpenAiAgentsTools } from "./openai-agents/index.ts";

setTracingDisabled(true);
const runner = new Runner({ tracingDisabled: true });
const agentOf = (client, ...args) =>
  new Agent({
    name: "agent",
    model: new OpenAIResponsesModel(new OpenAI(client), "model"),
    tools: toOpenAiAgentsTools(...args),
  });
const outputsOf = ({ input }) =>
  input.filter(({ type }) => type === "function_call_output").map(({ output }) => output);

/** Each runs an agent's loop, and says where a request has the tools' results. */
const loops = {
  "Chat Completions": {
    async play(toolkit, client) {
      const [run, messages, tools] = [toolkit.startRun(), [], toChatCompletionsTools(toolkit)];
      for (let answers = null; answers?.length !== 0; ) {
        const completion = await new OpenAI(client).chat.completions.create({
          model: "model",
          messages,
          tools,
        });
        answers = await runChatCompletionsCalls(run, completion);
        messages.push(completion.choices[0].message, ...answers);
      }
    },
    results: ({ messages }) =>
      messages.filter(({ role }) => role === "tool").map(({ content }) => content),
  },
  Responses: {
    async play(toolkit, client) {
      const [run, input, tools] = [toolkit.startRun(), [], toResponsesTools(toolkit)];
      for (let answers = null; answers?.length !== 0; ) {
        const response = await new OpenAI(client).responses.create({
          model: "model",
          input,
          tools,
        });
        answers = await runResponsesCalls(run, response);
        input.push(...response.output, ...answers);
      }
    },
    results: outputsOf,
  },
  Anthropic: {
    async play(toolkit, client) {
      const [run, messages, tools] = [toolkit.startRun(), [], toAnthropicTools(toolkit)];
      for (let content = null; content?.length !== 0; ) {
        const message = await new Anthropic(client).messages.create({
          model: "model",
          max_tokens: 9,
          messages,
          tools,
        });
        content = await runAnthropicCalls(run, message);
        messages.push({ role: "assistant", content: message.content }, { role: "user", content });
      }
    },
    results: ({ messages }) =>
      messages
        .filter(({ role }) => role === "user")
        .flatMap(({ content }) => content.map((block) => block.content)),
  },
  "the Agents SDK": {
    play: (toolkit, client) => runner.run(agentOf(client, toolkit), "Go."),
    results: outputsOf,
  },
};

const extras = [
  defineTool({
    name: "echo-back",
    description: "",
    input: z.object({ n: z.coerce.number().default(7) }),
    execute: ({ n }) => n,
  }),
  defineTool({
    name: "scan",
    description: "",
    input: z.object({}),
    execute: () => "a scan",
    toMedia: () => [{ mimeType: "image/bmp", data: PIXEL }],
  }),
];
const turn = ["next_turn", {}];

async function play(name, toolkit, steps) {
  const { client, requests } = await scriptedProvider(steps);
  await loops[name].play(toolkit, client);
  return { results: loops[name].results(requests.at(-1)), sent: JSON.stringify(requests.at(-1)) };
}

describe.each(Object.keys(loops))("through %s", (name) => {
  it("answers each call of a batch in order, with limits for each run", async () => {
    const { toolkit } = game(extras);
    for (const _ of [1, 2]) {
      const { results } = await play(name, toolkit, [
        [turn, ["look_up", { rul: 1 }], ["echo-back", { n: 2 }]],
        [turn],
      ]);
      expect(results.map((text) => text.split(": ")[0])).toEqual([
        "advanced",
        "INVALID_ARGUMENTS",
        "2",
        "BLOCKED",
      ]);
    }
  });

  it("shows an image only in a type that the provider takes", async () => {
    const shown = await play(name, game(extras).toolkit, [[["portrait", {}]]]);
    expect(shown.sent).toContain(PIXEL.toString("base64"));
    const { results, sent } = await play(name, game(extras).toolkit, [[["scan", {}]]]);
    expect(results).toEqual(["a scan\n[Not shown: this model does not take image/bmp.]"]);
    expect(sent).not.toContain(PIXEL.toString("base64"));
  });
});

it.each(["Chat Completions", "Responses", "the Agents SDK"])(
  "reads strict mode's null as absent, and rounds no integer, in %s",
  async (name) => {
    const calls = [
      ["echo-back", { n: null }],
      ["look_up", '{"rule":9007199254740993}'],
    ];
    const { results, sent } = await play(name, game(extras).toolkit, [calls]);
    expect(results).toEqual(["7", expect.stringMatching(/^INVALID_ARGUMENTS/)]);
    expect(sent).not.toContain('"strict":false');
  },
);

it.each(["Chat Completions", "Responses", "Anthropic"])(
  "loses no call to a reused id in %s",
  async (name) => {
    const refund = ["refund", { amount: 5 }, "call_0"];
    for (const steps of [[[refund], [refund]], [[refund, refund]]]) {
      const { worker, refunds } = shop();
      await play(name, worker(), steps);
      expect(refunds).toEqual([5, 5]);
    }
  },
);

it("answers an unknown tool and broken JSON, and runs a repeated batch once", async () => {
  const { worker, refunds } = shop();
  const call = (id, name, text) => ({ id, function: { name, arguments: text } });
  const calls = [
    call("a", "refund", '{"amount":5}'),
    call("b", "refnud", "{}"),
    call("c", "refund", '{"amo'),
  ];
  for (const _ of [1, 2]) {
    const answers = await runChatCompletionsCalls(worker().startRun({ id: "chat" }), calls);
    expect(answers.map(({ content }) => content.split(":")[0])).toEqual([
      "refunded",
      "UNKNOWN_TOOL",
      "INVALID_ARGUMENTS",
    ]);
  }
  expect(refunds).toEqual([5]);
});

describe("an approval in the Agents SDK", () => {
  const steps = [5, 500, 6].map((amount) => [["refund", { amount }]]);

  it.each([{}, { runId: "chat", scope: "acme" }])(
    "resumes in another worker and counts once, with %j",
    async (options) => {
      const { worker, refunds, contexts, pending } = shop();
      const { client, requests } = await scriptedProvider(steps);
      const paused = await runner.run(agentOf(client, worker(), options), "Go.");
      expect([refunds, await pending()]).toMatchObject([[5], [{ args: { amount: 500 } }]]);

      const agent = agentOf(client, worker(), options);
      const state = await RunState.fromString(agent, paused.state.toString());
      state.approve(state.getInterruptions()[0]);
      await runner.run(agent, state);
      expect([refunds, await pending()]).toEqual([[5, 500], []]);
      expect(outputsOf(requests.at(-1)).at(-1)).toMatch(/^BLOCKED/);
      expect(contexts[1].state.run.client).toBe("openai-agents");
    },
  );

  it("is asked for once with alwaysApprove", async () => {
    const { worker, refunds } = shop();
    const { client } = await scriptedProvider([500, 600].map((amount) => [["refund", { amount }]]));
    const agent = agentOf(client, worker());
    const { state, interruptions } = await runner.run(agent, "Go.");
    state.approve(interruptions[0], { alwaysApprove: true });
    await runner.run(agent, state);
    expect(refunds).toEqual([500, 600]);
  });

  it("runs nothing that is rejected", async () => {
    const { worker, refunds } = shop();
    const agent = agentOf((await scriptedProvider(steps)).client, worker());
    const { state, interruptions } = await runner.run(agent, "Go.");
    state.reject(interruptions[0]);
    await runner.run(agent, state);
    expect(refunds).toEqual([5, 6]);
  });
});

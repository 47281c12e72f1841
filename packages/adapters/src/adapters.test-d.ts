import type Anthropic from "@anthropic-ai/sdk";
import { tool as langChainTool } from "@langchain/core/tools";
import { Agent, type RunContext } from "@openai/agents";
import { createToolkit, defineTool, type ToolContext } from "@toolrail/core";
import { generateText, tool } from "ai";
import type OpenAI from "openai";
import { expectTypeOf, it } from "vitest";
import * as z from "zod";
import { fromAiSdkTools, toAiSdkTools } from "./ai-sdk/index.ts";
import { runAnthropicCalls, toAnthropicTools } from "./anthropic/index.ts";
import { fromLangChainTool, toLangChainTools } from "./langchain/index.ts";
import {
  runChatCompletionsCalls,
  runResponsesCalls,
  toChatCompletionsTools,
  toResponsesTools,
} from "./openai/index.ts";
import { toOpenAiAgentsTools } from "./openai-agents/index.ts";

const input = z.object({ city: z.string() });
const size = defineTool({ name: "size", description: "", input, execute: () => ({ people: 1 }) });
const user = defineTool({
  name: "user",
  description: "",
  input,
  execute: (_, { deps }: ToolContext<{ user: string }>) => deps.user,
});
const toolkit = createToolkit({ tools: [size] });

it("keeps a toolkit typed that has tools of other frameworks", async () => {
  const { weather } = await fromAiSdkTools({
    weather: tool({ inputSchema: input, execute: async () => ({ degrees: 1 }) }),
  });
  const news = await fromLangChainTool(
    langChainTool(() => "none", { name: "news", schema: input }),
  );
  const mixed = createToolkit({ tools: [size, user, weather, news] });
  const run = mixed.startRun({ deps: { user: "a" } });

  const [own, foreign] = [
    await run.call("size", { city: "" }),
    await run.call("weather", { city: "" }),
  ];
  if (own.ok) expectTypeOf(own.value).toEqualTypeOf<{ people: number }>();
  if (foreign.ok) expectTypeOf(foreign.value).toEqualTypeOf<{ degrees: number }>();
  run.call("news", { city: "" });
  // @ts-expect-error no such tool
  run.call("wether", { city: "" });
  // @ts-expect-error a wrong argument
  run.call("weather", { city: 1 });
  // @ts-expect-error a wrong argument
  run.call("news", { city: 1 });
  // @ts-expect-error no deps
  mixed.startRun();
});

it("types the value in the AI SDK's steps", async () => {
  const { staticToolResults } = await generateText({
    model: "",
    prompt: "",
    tools: await toAiSdkTools(toolkit),
  });
  for (const { output } of staticToolResults) {
    if (output.ok) expectTypeOf(output.value).toEqualTypeOf<{ people: number }>();
  }
});

it("needs deps with a toolkit that needs them", () => {
  const needy = createToolkit({ tools: [user] });
  toAiSdkTools(needy, { deps: { user: "a" }, runId: "1" }, { provider: "gemini" });
  toAiSdkTools(needy.startRun({ deps: { user: "a" } }));
  toLangChainTools(needy, ({ configurable }) => ({ deps: { user: configurable?.user } }));
  toLangChainTools(toolkit);
  new Agent<{ user: string }>({
    name: "",
    tools: toOpenAiAgentsTools(needy, ({ context }: RunContext<{ user: string }>) => ({
      deps: context,
    })),
  });
  new Agent({ name: "", tools: toOpenAiAgentsTools(toolkit) });
  // @ts-expect-error no options
  toAiSdkTools(needy);
  // @ts-expect-error no deps
  toLangChainTools(needy, () => ({ scope: "a" }));
});

it("fits the types of the providers' clients", () =>
  async (openai: OpenAI, anthropic: Anthropic) => {
    const run = toolkit.startRun();
    const chat = { model: "", messages: [], tools: toChatCompletionsTools(toolkit) };
    const messages = await runChatCompletionsCalls(run, await openai.chat.completions.create(chat));
    openai.chat.completions.create({ ...chat, messages });

    const request = { model: "", tools: toResponsesTools(run) };
    const input = await runResponsesCalls(run, await openai.responses.create(request));
    openai.responses.create({ ...request, input });

    const turn = { model: "", max_tokens: 1, messages: [], tools: toAnthropicTools(toolkit) };
    const content = await runAnthropicCalls(run, await anthropic.messages.create(turn));
    anthropic.messages.create({ ...turn, messages: [{ role: "user", content }] });
  });

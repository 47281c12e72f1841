import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { createToolkit, defineTool } from "@toolrail/core";
import { fileTools } from "@toolrail/file-tools";
import { generateText, stepCountIs, tool } from "ai";
import { createAgent, FakeToolCallingModel } from "langchain";
import { describe, expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { tempFolder } from "../../../test/temp-folder.ts";
import { scriptedModel, toolResultsSeenBy } from "../test/scripted-model.ts";
import { fromAiSdkTools, toAiSdkTools } from "./ai-sdk/index.ts";
import { toLangChainTools } from "./langchain/index.ts";
import { serveMcp } from "./mcp/index.ts";

/** Each makes a model's calls in order, and gives the schemas and texts that the model saw. */
const adapters = {
  async MCP(toolkit, calls) {
    const [ours, theirs] = InMemoryTransport.createLinkedPair();
    const client = new Client({ name: "test", version: "1" });
    await serveMcp(toolkit, { transport: ours });
    await client.connect(theirs);
    onTestFinished(() => client.close());
    const { tools } = await client.listTools();
    const texts = [];
    for (const [name, args] of calls) {
      texts.push((await client.callTool({ name, arguments: args })).content[0].text);
    }
    return { schemas: tools.map(({ inputSchema }) => inputSchema), texts };
  },
  async "the AI SDK"(toolkit, calls) {
    const model = scriptedModel(calls.map((call) => [call]));
    const tools = await toAiSdkTools(toolkit);
    await generateText({ model, tools, prompt: "Go.", stopWhen: stepCountIs(10) });
    return {
      schemas: model.doGenerateCalls[0].tools.map(({ inputSchema }) => inputSchema),
      texts: toolResultsSeenBy(model).map(({ value }) => value),
    };
  },
  async LangChain(toolkit, calls) {
    const toolCalls = [...calls.map(([name, args], at) => [{ name, args, id: `${at}` }]), []];
    const tools = await toLangChainTools(toolkit);
    const agent = createAgent({ model: new FakeToolCallingModel({ toolCalls }), tools });
    const { messages } = await agent.invoke({ messages: "Go." });
    return {
      schemas: tools.map(({ schema }) => schema),
      texts: messages.filter(({ type }) => type === "tool").map(({ content }) => content),
    };
  },
};

describe.each(Object.entries(adapters))("through %s", (_name, play) => {
  function project() {
    const folder = tempFolder({ "a.txt": "one\ntwo\n" });
    const toolkit = createToolkit({ tools: fileTools({ roots: [folder] }) });
    return { toolkit, content: () => readFileSync(join(folder, "a.txt"), "utf8") };
  }

  it("takes arguments as models send them", async () => {
    const { toolkit, content } = project();
    const edits = JSON.stringify([{ oldText: "one", newText: "1" }]);
    const { texts } = await play(toolkit, [
      ["read_file", { path: "a.txt", offset: "1" }],
      ["edit_file", { path: "a.txt", edits, expectedHash: "" }],
    ]);
    expect(texts[0]).toContain("two");
    expect(content(), texts[1]).toBe("1\ntwo\n");
  });

  it("does so for a tool from another framework", async () => {
    const inputSchema = z.object({ n: z.number() });
    const { twice } = await fromAiSdkTools({
      twice: tool({ inputSchema, execute: ({ n }) => 2 * n }),
    });
    const { texts } = await play(createToolkit({ tools: [twice] }), [["twice", { n: "2" }]]);
    expect(texts).toEqual(["4"]);
  });

  it("does not let a model switch the backup off", async () => {
    const { toolkit, content } = project();
    const { schemas } = await play(toolkit, [
      ["write_file", { path: "a.txt", content: "lost", createBackup: false }],
      ["undo", {}],
    ]);
    expect(content()).toBe("one\ntwo\n");
    expect(JSON.stringify(schemas)).not.toContain("createBackup");
  });

  it.each(["execute", "toText", "toMedia"])("masks a password that %s throws", async (part) => {
    const fail = () => {
      throw new Error("connect postgres://app:hunter2@db failed");
    };
    const definition = { name: "db", description: "", input: z.object({}), execute: () => 1 };
    const tools = [defineTool({ ...definition, [part]: fail })];
    const [text] = (await play(createToolkit({ tools }), [["db", {}]])).texts;
    expect(text).toContain("postgres://");
    expect(text).not.toContain("hunter2");
  });
});

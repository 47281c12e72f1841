import { AIMessage } from "@langchain/core/messages";
import { Command, MemorySaver, MessagesAnnotation, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { createAgent, FakeToolCallingModel } from "langchain";
import { describe, expect, it } from "vitest";
import { shop } from "../../test/shop.ts";
import { toLangChainTools } from "./index.ts";

const refund = (amount, id = "call_0") => ({
  type: "tool_call",
  name: "refund",
  args: { amount },
  id,
});
const config = { configurable: { thread_id: "1" } };
const answer = (resume) => new Command({ resume });
const graphOf = (node, checkpointer) =>
  new StateGraph(MessagesAnnotation)
    .addNode("tools", node)
    .addEdge("__start__", "tools")
    .compile({ checkpointer });

/** Each request to it is served by another worker. */
function service(build, options) {
  const own = shop();
  const checkpointer = new MemorySaver();
  const send = async (input) =>
    build(await toLangChainTools(own.worker(), options), checkpointer).invoke(input, config);
  return { ...own, send };
}

const nodes = {
  "side by side": (tools, saver) => graphOf(new ToolNode(tools), saver),
  "one by one": ([tool], saver) =>
    graphOf(async ({ messages }) => {
      const answers = [];
      for (const call of messages.at(-1).tool_calls) answers.push(await tool.invoke(call));
      return { messages: answers };
    }, saver),
  "in a subgraph": (tools, saver) => graphOf(graphOf(new ToolNode(tools)), saver),
};
const calling = (...amounts) => ({
  messages: [
    new AIMessage({
      content: "",
      tool_calls: amounts.map((amount, at) => refund(amount, `call_${at}`)),
    }),
  ],
});

describe.each(Object.entries(nodes))("calls %s", (_name, build) => {
  it.each([undefined, { runId: "chat", scope: "acme" }])(
    "resume in another worker and count once, with %j",
    async (options) => {
      const { send, refunds, pending } = service(build, options);
      const { __interrupt__ } = await send(calling(5, 500));
      expect(__interrupt__[0].value).toMatchObject({ toolName: "refund", args: { amount: 500 } });
      const { messages } = await send(answer(true));
      expect(messages.slice(1).map(({ content }) => content)).toEqual(["refunded", "refunded"]);
      expect([refunds, await pending()]).toEqual([[5, 500], []]);
    },
  );

  it.each(["by id", "bare"])("each need their own answer, given %s", async (form) => {
    const { send, refunds } = service(build);
    const [{ id, value }] = (await send(calling(500, 600))).__interrupt__;
    const first = value.args.amount;
    await send(answer(form === "bare" ? true : { [id]: true }));
    await send(null);
    await send(answer({ [id]: true }));
    const { __interrupt__ } = await send(answer("perhaps"));
    expect([refunds, __interrupt__[0].value.args.amount]).toEqual([[first], 1100 - first]);
    const { messages } = await send(answer({ approved: false, reason: "Too much" }));
    expect(refunds).toEqual([first]);
    expect(messages.map(({ content }) => content).join()).toContain("Too much");
  });
});

it("goes on when the approval was granted elsewhere", async () => {
  const { send, refunds, worker } = service(nodes["side by side"]);
  await worker().approvals.approve((await send(calling(500))).__interrupt__[0].value.id);
  await send(null);
  expect(refunds).toEqual([500]);
});

it("tells the model of an approval where the graph cannot pause", async () => {
  const { messages } = await graphOf(new ToolNode(await toLangChainTools(shop().worker()))).invoke(
    calling(500),
  );
  expect(messages[1].content).toMatch(/^APPROVAL_REQUIRED/);
});

it("interrupts an agent", async () => {
  const model = new FakeToolCallingModel({ toolCalls: [[refund(500)], []] });
  const { send, refunds } = service((tools, checkpointer) =>
    createAgent({ model, tools, checkpointer }),
  );
  expect((await send({ messages: "Go." })).__interrupt__).toHaveLength(1);
  await send(answer(true));
  expect(refunds).toEqual([500]);
});

it("loses no call to a reused id", async () => {
  const { worker, refunds } = shop();
  const tools = await toLangChainTools(worker());
  const step = async () => void (await tools[0].invoke(refund(1)));
  const twice = new StateGraph(MessagesAnnotation).addSequence({ a: step, b: step });
  await twice.addEdge("__start__", "a").compile().invoke({ messages: [] });
  await graphOf(new ToolNode(tools)).invoke({
    messages: [new AIMessage({ content: "", tool_calls: [refund(2), refund(2)] })],
  });
  const outside = refund(3);
  for (const call of [outside, outside, refund(3)]) await tools[0].invoke(call);
  expect(refunds).toEqual([1, 1, 2, 2, 3, 3]);
});

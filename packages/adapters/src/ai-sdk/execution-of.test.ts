import { generateText, stepCountIs, streamText, tool } from "ai";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { game } from "../../test/game.ts";
import { scriptedModel, toolResultsSeenBy } from "../../test/scripted-model.ts";
import { toAiSdkTools } from "./index.ts";

const turn = [["next_turn", {}]];
const whoami = [["whoami", {}]];
const payment = [["pay", {}]];
const pay = tool({ inputSchema: z.object({}), needsApproval: true, execute: () => "paid" });
const byTenant = ({ context, experimental_context: { tenant, request } = context }) => ({
  scope: tenant,
  deps: `${tenant} ${request}`,
});

describe.each(Object.entries({ generateText, streamText }))("in %s", (_name, loop) => {
  /** Each step of it is a request, for which the tools are converted anew. */
  function conversation(toolkit, tenant, steps, copy = structuredClone) {
    const model = scriptedModel(steps);
    const messages = [];
    let request = 0;
    async function send(message) {
      messages.push(message);
      const own = await toAiSdkTools(toolkit, byTenant);
      const tools = { ...own, pay, asked_turn: { ...own.next_turn, needsApproval: true } };
      const context = { tenant, request: ++request };
      const toolsContext = Object.fromEntries(Object.keys(tools).map((name) => [name, context]));
      const stopWhen = stepCountIs(10);
      const settings = { tools, stopWhen, toolsContext, experimental_context: context };
      const result = await loop({ model, messages, ...settings });
      await result.consumeStream?.();
      messages.push(...copy((await result.responseMessages) ?? (await result.response).messages));
    }
    return {
      say: (content) => send({ role: "user", content }),
      approve() {
        const { approvalId } = messages.at(-1).content.findLast((part) => part.approvalId);
        const answer = { type: "tool-approval-response", approvalId, approved: true };
        return send({ role: "tool", content: [answer] });
      },
      results: () => toolResultsSeenBy(model).map(({ value }) => value.split(": ")[0]),
    };
  }

  it.each([
    ["stored", (messages) => JSON.parse(JSON.stringify(messages))],
    ["kept", (messages) => messages],
  ])("keeps limits, but not deps, through approvals of %s messages", async (_how, copy) => {
    const steps = [turn, payment, payment, whoami, turn];
    const chat = conversation(game().toolkit, "a", steps, copy);
    await chat.say("Play.");
    await chat.approve();
    await chat.approve();
    expect(chat.results()).toEqual(["advanced", "paid", "paid", "a 3", "BLOCKED"]);
  });

  it("counts an approved call in its run, and starts afresh in the next turn", async () => {
    const asked = [["asked_turn", {}]];
    const chat = conversation(game().toolkit, "a", [turn, asked, [], asked, turn]);
    for (const _ of [1, 2]) {
      await chat.say("Play.");
      await chat.approve();
    }
    expect(chat.results()).toEqual(["advanced", "BLOCKED", "advanced", "BLOCKED"]);
  });

  it.each(["a", "b"])("keeps identical conversations of a and %s apart", async (other) => {
    const { toolkit } = game();
    const steps = [whoami, payment, turn, payment, turn];
    const chats = ["a", other].map((tenant) => conversation(toolkit, tenant, steps));
    for (const chat of chats) await chat.say("Play.");
    for (const _ of [1, 2]) await Promise.all(chats.map((chat) => chat.approve()));
    for (const chat of chats) {
      expect(chat.results().slice(1)).toEqual(["paid", "advanced", "paid", "BLOCKED"]);
    }
  });
});

it("gives calls that share their messages each its own tenant", async () => {
  const tools = await toAiSdkTools(game().toolkit, byTenant);
  const messages = [];
  for (const tenant of ["a", "b"]) {
    const call = { toolCallId: "1", messages, context: { tenant, request: 1 } };
    expect((await tools.whoami.execute({}, call)).text).toBe(`${tenant} 1`);
    expect((await tools.next_turn.execute({}, call)).text).toBe("advanced");
  }
});

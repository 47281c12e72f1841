import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createToolkit } from "@toolrail/core";
import { fileTools } from "@toolrail/file-tools";
import { ToolExecutionGuard } from "@toolrail/guard";
import { generateText, stepCountIs, streamText } from "ai";
import { describe, expect, it } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { scriptedModel, toolResultsSeenBy } from "../../test/scripted-model.ts";
import { shop } from "../../test/shop.ts";
import { toAiSdkTools } from "./index.ts";

const refund = (amount) => ["refund", { amount }, "call_0"];
const prompt = [{ role: "user", content: "Refund me." }];

function answered(messages, approved) {
  const { approvalId } = messages
    .flatMap(({ content }) => content)
    .findLast((part) => part.approvalId);
  return [
    ...messages,
    { role: "tool", content: [{ type: "tool-approval-response", approvalId, approved }] },
  ];
}

describe.each(Object.entries({ generateText, streamText }))(
  "in %s, with a provider that reuses its ids",
  (_name, loop) => {
    async function request(steps, messages, ...args) {
      const model = scriptedModel(steps);
      const result = await loop({
        model,
        messages,
        tools: await toAiSdkTools(...args),
        stopWhen: stepCountIs(9),
      });
      await result.consumeStream?.();
      const added = (await result.responseMessages) ?? (await result.response).messages;
      const seen = toolResultsSeenBy(model).map(({ value }) => value?.split(":")[0]);
      return {
        messages: JSON.parse(JSON.stringify([...messages, ...added])),
        seen,
        steps: await result.steps,
      };
    }

    it.each([
      ["two steps", [[refund(5)], [refund(5)]]],
      ["one step", [[refund(5), refund(5)]]],
    ])("makes both of two equal calls in %s, and neither again on a retry", async (_how, steps) => {
      const { worker, refunds } = shop();
      for (const _ of [1, 2]) {
        expect((await request(steps, prompt, worker(), { runId: "chat" })).seen).toEqual([
          "refunded",
          "refunded",
        ]);
      }
      expect(refunds).toEqual([5, 5]);
    });

    it("holds a named run's limit across requests", async () => {
      const { worker, refunds } = shop();
      for (const content of ["One.", "Two.", "Three."]) {
        await request([[refund(5)]], [{ role: "user", content }], worker(), () => ({ runId: 7 }));
      }
      expect(refunds).toEqual([5, 5]);
    });

    it.each([{}, { runId: "chat", scope: "acme" }])(
      "resumes an approval in another worker and counts once, with %j",
      async (options) => {
        const { worker, refunds, pending } = shop();
        const paused = await request([[refund(5)], [refund(500)]], prompt, worker(), options);
        expect([refunds, await pending()]).toMatchObject([[5], [{ args: { amount: 500 } }]]);
        const { seen } = await request(
          [[refund(6)]],
          answered(paused.messages, true),
          worker(),
          options,
        );
        expect([refunds, await pending(), seen.at(-1)]).toEqual([[5, 500], [], "BLOCKED"]);
      },
    );

    it("refunds once when an approval is sent twice, and asks anew for an equal call", async () => {
      const { worker, refunds, pending } = shop();
      const paused = await request([[refund(500)]], prompt, worker(), { runId: "chat" });
      for (const _ of [1, 2]) {
        const { seen } = await request([[refund(500)]], answered(paused.messages, true), worker(), {
          runId: "chat",
        });
        expect(seen).toEqual(["refunded"]);
      }
      expect([refunds, (await pending()).length]).toEqual([[500], 1]);
    });

    it("repeats nothing in a run without a name either", async () => {
      const { worker, refunds, pending } = shop();
      const { messages } = await request([[refund(500)]], prompt, worker());
      for (const expected of ["refunded", "BLOCKED", "BLOCKED"]) {
        expect((await request([], answered(messages, true), worker())).seen).toEqual([expected]);
      }
      expect([refunds, await pending()]).toEqual([[500], []]);
    });

    it("does not take an approval for other arguments", async () => {
      const { worker, refunds } = shop();
      const { messages } = await request([[refund(500)]], prompt, worker());
      messages[1].content[0].input.amount = 900;
      await request([], answered(messages, true), worker());
      expect(refunds).toEqual([]);
    });

    it("asks about changes when the model repeats the call", async () => {
      const folder = tempFolder({});
      const guard = new ToolExecutionGuard({
        rules: [{ kind: "approval", changes: { path: "**" } }],
      });
      const toolkit = createToolkit({ tools: fileTools({ roots: [folder] }), guard });
      const write = [["write_file", { path: "a.txt", content: "a" }]];
      const { messages, seen } = await request([write, write], prompt, toolkit);
      expect([seen, readdirSync(folder)]).toEqual([["APPROVAL_REQUIRED"], []]);
      await request([], answered(messages, true), toolkit);
      expect([readdirSync(folder), await guard.pendingApprovals()]).toEqual([["a.txt"], []]);
    });

    it("asks again if the change is no longer the one that was shown", async () => {
      const folder = tempFolder({});
      const guard = new ToolExecutionGuard({
        rules: [{ kind: "approval", changes: { path: "**" } }],
      });
      const toolkit = createToolkit({ tools: fileTools({ roots: [folder] }), guard });
      mkdirSync(`${folder}/old`);
      writeFileSync(`${folder}/old/a.txt`, "a");
      const remove = [["delete_file", { path: "old", recursive: true }]];
      const { messages } = await request([remove, remove], prompt, toolkit);
      expect(JSON.stringify(messages)).toContain("Call again now");
      writeFileSync(`${folder}/old/b.txt`, "b");
      await request([], answered(messages, true), toolkit);
      expect(readdirSync(`${folder}/old`)).toEqual(["a.txt", "b.txt"]);
    });

    it("runs nothing that is denied, nor what a client approves while native approval is off", async () => {
      const { worker, refunds } = shop();
      const paused = await request([[refund(500)]], prompt, worker());
      await request([], answered(paused.messages, false), worker());
      const off = [worker(), {}, { nativeApproval: false }];
      await request([], answered(paused.messages, true), ...off);
      expect((await request([[refund(500)]], prompt, ...off)).seen).toEqual(["APPROVAL_REQUIRED"]);
      expect(refunds).toEqual([]);
    });

    it("has the value in its steps, but not in their JSON", async () => {
      const { steps } = await request([[refund(5)]], prompt, shop().worker());
      const { output } = steps[0].toolResults[0];
      expect(output).toMatchObject({ ok: true, value: "refunded" });
      expect(JSON.parse(JSON.stringify(output))).toEqual({ ok: true, text: "refunded", media: [] });
    });
  },
);

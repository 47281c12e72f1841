import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CacheManager } from "@toolrail/cache";
import { ToolExecutionGuard } from "@toolrail/guard";
import { describe, expect, it, vi } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { modernCall, proxyLines, REVISIONS, throughProxy } from "../../test/mcp-clients.ts";
import { acceptPinned } from "./index.ts";

const guarded = (...rules) => ({ guard: new ToolExecutionGuard({ rules, foreignTools: true }) });
const cached = (cacheSeconds) => ({ cache: new CacheManager(), cacheSeconds });
const withAmount = (id, name, amount) =>
  modernCall(id, name, { args: { amount: 0 } }).replace(":0}", `:${amount}}`);
const WAYS = REVISIONS.flatMap((revision) => ["stdio", "HTTP"].map((way) => ({ revision, way })));

describe("rules", () => {
  it("follow a list that changes, and believe no annotation", async () => {
    const { text } = await throughProxy(
      guarded(
        { kind: "maxCalls", tool: "added", max: 1 },
        { kind: "maxCalls", effect: "write", max: 4 },
      ),
    );
    expect([await text("peek"), await text("change"), await text("added")]).toEqual([
      "peeked",
      "changed",
      "added",
    ]);
    expect(await text("added")).toMatch(/^BLOCKED/);
    expect([await text("peek"), await text("peek")]).toEqual([
      "peeked",
      expect.stringMatching(/^BLOCKED/),
    ]);
  });

  it("warn once of a tool or an argument that the server does not have", async () => {
    const logger = vi.fn();
    const rules = guarded(
      { kind: "approval", tool: "wirte" },
      { kind: "approval", tool: "write", when: { argument: "amuont", equals: 5 } },
    );
    const { text } = await throughProxy({ ...rules, logger });
    for (const name of ["change", "write"]) await text(name);
    expect(logger.mock.calls.flatMap(([{ message }]) => message ?? [])).toEqual([
      expect.stringContaining('"wirte"'),
      expect.stringContaining('"amuont"'),
    ]);
  });

  it("show all that is to be approved, or else leave it to the owner", async () => {
    const { text, questions } = await throughProxy(guarded({ kind: "approval", tool: "write" }), {
      answer: () => "accept",
    });
    const write = (length) => text("write", { note: "x".repeat(length), to: "Eve" });
    expect(await write(30_000)).toBe("written");
    expect(await write(1_000_000)).toMatch(/^APPROVAL_REQUIRED/);
    expect(questions.map((question) => question.includes("Eve"))).toEqual([true]);
  });

  it("see every digit", async () => {
    const { send } = await proxyLines(
      guarded({ kind: "approval", tool: "write", when: { argument: "amount", above: 2 ** 53 } }),
    );
    expect(await send(withAmount(1, "write", "9007199254740992"))).toContain("written");
    expect(await send(withAmount(2, "write", "9007199254740993"))).toContain("9007199254740993");
  });

  it("see every decimal place", async () => {
    const { send } = await proxyLines(
      guarded({ kind: "approval", tool: "write", when: { argument: "amount", above: 1 } }),
    );
    expect(await send(withAmount(1, "write", "1.000000000000000000"))).toContain("written");
    expect(await send(withAmount(2, "write", "1.000000000000000001"))).toContain("000000001");
  });

  it.each(WAYS)("count a call once that asks twice in $revision over $way", async (route) => {
    const answers = ["cancel", "accept", "accept", "decline"];
    const { text, questions } = await throughProxy(
      guarded(
        { kind: "approval", tool: "ask" },
        { kind: "approval", tool: "write" },
        { kind: "maxCalls", tool: "ask", max: 1 },
      ),
      { ...route, answer: () => answers.shift() },
    );
    expect(await text("ask", { amount: 5 })).toMatch(/^APPROVAL_REQUIRED/);
    expect(await text("ask", { amount: 5 })).toBe("accept");
    expect(await text("write")).toMatch(/^BLOCKED.*declined/s);
    expect(await text("ask", { amount: 5 })).toMatch(/^BLOCKED/);
    expect(questions.slice(1, 3)).toEqual([expect.stringContaining('"amount": 5'), "Name?"]);
    expect(await text("seen")).not.toMatch(/toolrail\/approval|"write"/);
  });

  it("take no accept that nobody was asked for, nor one for other arguments", async () => {
    const { send } = await proxyLines(guarded({ kind: "approval", tool: "write" }));
    const inputResponses = { "toolrail/approval": { action: "accept", content: {} } };
    const attempt = async (id, more) =>
      JSON.parse(await send(modernCall(id, "write", { inputResponses, ...more }))).result;
    const { resultType, requestState } = await attempt(1, {});
    expect(resultType).toBe("input_required");
    expect((await attempt(2, { requestState: "guessed" })).resultType).toBe("input_required");
    expect((await attempt(3, { requestState, args: { amount: 9 } })).resultType).toBe(
      "input_required",
    );
    expect((await attempt(4, { requestState })).content[0].text).toBe("written");
    expect((await attempt(5, { requestState })).resultType).toBe("input_required");
  });

  it("let a client without elicitation wait for the owner, and run a named call once", async () => {
    const { guard } = guarded({ kind: "approval", tool: "count" });
    const { text } = await throughProxy({ guard });
    const count = () => text("count", {}, { "claudecode/toolUseId": "toolu_1" });
    expect(await count()).toMatch(/^APPROVAL_REQUIRED/);
    await guard.approve((await guard.pendingApprovals())[0].id);
    expect([await count(), await count()]).toEqual(["1", "1"]);
  });
});

it("hides and refuses the tools that are not selected", async () => {
  const logger = vi.fn();
  const { names, call } = await throughProxy({ tools: ["echo", "seen", "peeek"], logger });
  await expect(call("write")).rejects.toMatchObject({ code: -32602 });
  expect(await names()).toEqual(["echo", "seen"]);
  expect(logger).toHaveBeenCalledWith({
    type: "warning",
    message: expect.stringMatching(/peeek.*peek/),
  });
});

describe("the cache", () => {
  it("keeps only named successes, until a call that may write", async () => {
    const { text } = await throughProxy(cached({ count: 60, fail: 60 }));
    const texts = [];
    for (const name of ["count", "peek", "count", "write", "count", "fail", "fail", "count"])
      texts.push(await text(name));
    expect(texts).toEqual(["1", "peeked", "1", "written", "2", "failure 3", "failure 4", "2"]);
  });

  it("tells numbers apart that a double would not", async () => {
    const { send } = await proxyLines(cached({ count: 60 }));
    const counts = [];
    for (const amount of [
      "9007199254740992",
      "9007199254740993",
      "9007199254740993",
      "1e400",
      "2e400",
    ]) {
      counts.push(
        JSON.parse(await send(withAmount(counts.length, "count", amount))).result.content[0].text,
      );
    }
    expect(counts).toEqual(["1", "2", "2", "3", "4"]);
  });
});

describe("pins", () => {
  it("withhold a changed or new tool until the owner accepts it", async () => {
    const [pin, logger] = [join(tempFolder(), "pins.json"), vi.fn()];
    const { names, call, text } = await throughProxy({ pin, logger });
    const before = await names();
    await call("change");
    await expect(call("count")).rejects.toThrow("TOOL_WITHHELD");
    expect(await names()).toEqual(before.filter((name) => name !== "count"));
    expect(logger).toHaveBeenCalledWith({
      type: "warning",
      message: expect.stringMatching(/^\+.*user's keys/m),
    });

    expect(await acceptPinned(pin, ["count"])).toContain('-  "description": "count"');
    expect(await text("count")).toBe("1");
    await expect(call("added")).rejects.toThrow("TOOL_WITHHELD");
    const restarted = await throughProxy({ pin, logger });
    await expect(restarted.call("count")).rejects.toThrow("TOOL_WITHHELD");
  });

  it("never write over a file that holds something else", async () => {
    const pin = join(tempFolder(), "package.json");
    writeFileSync(pin, "{}");
    await expect(throughProxy({ pin })).rejects.toThrow("no pin file");
  });
});

describe("a record", () => {
  it.each(REVISIONS)("replays a conversation in %s without its server", async (revision) => {
    const record = join(tempFolder(), "calls.jsonl");
    async function converse(options) {
      const { client, call, names } = await throughProxy(options, {
        revision,
        answer: () => "accept",
      });
      const outcomes = [client.getServerCapabilities(), await names()];
      for (const name of ["count", "count", "fail", "refuse", "write", "write"]) {
        outcomes.push(await call(name, { amount: 1 }).catch(({ code, data }) => ({ code, data })));
      }
      return { outcomes, call };
    }
    const rules = guarded(
      { kind: "approval", tool: "write" },
      { kind: "maxCalls", tool: "write", max: 1 },
    );
    const live = await converse({ record, ...rules });
    const replayed = await converse({ replay: record });
    expect(replayed.outcomes).toEqual(live.outcomes);
    expect((await replayed.call("count", { amount: 2 })).content[0].text).toMatch(
      /^REPLAY_MISS.*amount/s,
    );
  });

  it("keeps every digit", async () => {
    const record = join(tempFolder(), "calls.jsonl");
    await (await proxyLines({ record })).send(withAmount(1, "echo", "9007199254740993"));
    const { send } = await proxyLines({ replay: record });
    expect(readFileSync(record, "utf8")).toContain("9224851642388483123");
    expect(await send(withAmount(1, "echo", "9007199254740992"))).toContain("REPLAY_MISS");
    expect(await send(withAmount(2, "echo", "9007199254740993"))).toContain(
      '"id":9224851642388483123,"f":1,"e":1e400',
    );
  });
});

import { InMemoryTransport } from "@modelcontextprotocol/client";
import { createToolkit, defineTool } from "@toolrail/core";
import { ToolExecutionGuard } from "@toolrail/guard";
import { describe, expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { connect, modernCall, overHttp, post, REVISIONS } from "../../test/mcp-clients.ts";
import { fromMcpClient, serveMcp, toMcpHandler } from "./index.ts";

const URL = "http://localhost/mcp";
const WAYS = REVISIONS.flatMap((revision) => ["stdio", "HTTP"].map((way) => ({ revision, way })));
const BLOCKED = expect.stringMatching(/^BLOCKED/);
const ONCE = { kind: "maxCalls", tool: "pay", max: 1 };

function shop(...rules) {
  let paid = 0;
  const input = z.looseObject({});
  const tools = [
    defineTool({ name: "pay", description: "Pays.", input, execute: () => `paid ${++paid}` }),
    defineTool({
      name: "who",
      description: "Who calls.",
      input,
      effect: "read",
      execute: (_, { state, callId, deps }) => ({ ...state.run, callId, deps }),
    }),
  ];
  return createToolkit({ tools, guard: new ToolExecutionGuard({ rules }) });
}

async function served(
  toolkit,
  { revision = REVISIONS[0], way = "stdio", answer = undefined } = {},
) {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  const server = await serveMcp(
    toolkit,
    way === "HTTP" ? { http: { port: 0 } } : { transport: ours },
  );
  onTestFinished(() => server.close());
  return connect(server.url ? overHttp(server.url) : theirs, revision, answer);
}

describe.each(WAYS)("in $revision over $way", (route) => {
  it("keeps limits for each conversation that _meta names, and for the rest together", async () => {
    const { text, call } = await served(shop(ONCE), route);
    const pay = (meta) => text("pay", {}, meta);
    expect([await pay(), await pay()]).toEqual(["paid 1", BLOCKED]);
    expect(await text("pay", { _meta: { threadId: "x" }, "toolrail/run": "y" })).toEqual(BLOCKED);
    expect([await pay({ threadId: "a" }), await pay({ "toolrail/run": "a" })]).toEqual([
      "paid 2",
      BLOCKED,
    ]);

    const who = async (meta) => JSON.parse(await text("who", {}, meta));
    expect(await who()).toMatchObject({
      client: "tester",
      isShared: route.revision === REVISIONS[1],
    });
    expect(await who({ "vscode.conversationId": "b", "claudecode/toolUseId": "c" })).toMatchObject({
      id: "b",
      callId: "c",
      isShared: false,
    });
    await expect(call("nothing")).rejects.toMatchObject({ code: -32602 });
  });

  it("asks for approval, and counts the resumed call once", async () => {
    const answers = ["cancel", "decline", "accept", "accept"];
    const toolkit = shop({ kind: "approval", tool: "pay" }, { ...ONCE, max: 2 });
    const { text, questions } = await served(toolkit, { ...route, answer: () => answers.shift() });
    const texts = [];
    for (const amount of [1, 2, 3, 4, 5]) texts.push(await text("pay", { amount }));
    expect(texts).toEqual([
      expect.stringMatching(/^APPROVAL_REQUIRED/),
      BLOCKED,
      "paid 1",
      "paid 2",
      BLOCKED,
    ]);
    expect(questions[2]).toContain('"amount": 3');
    expect(await (await served(toolkit, route)).text("pay")).toMatch(/^APPROVAL_REQUIRED/);
  });
});

describe("the handler", () => {
  it("takes no accept that nobody was asked for", async () => {
    const { fetch } = await toMcpHandler(shop({ kind: "approval", tool: "pay" }));
    const inputResponses = { "toolrail/approval": { action: "accept", content: {} } };
    const attempt = async (more) =>
      (await (await fetch(post(URL, modernCall(1, "pay", { inputResponses, ...more })))).json())
        .result;
    const { resultType, requestState } = await attempt({});
    expect(resultType).toBe("input_required");
    expect((await attempt({ requestState: "guessed" })).resultType).toBe("input_required");
    expect((await attempt({ requestState })).content[0].text).toBe("paid 1");
    expect((await attempt({ requestState })).resultType).toBe("input_required");
  });

  it("turns away other hosts, origins and tokens", async () => {
    const { fetch } = await toMcpHandler(shop(), { token: "secret", allowedHosts: ["mcp.test"] });
    const status = async (url, headers) =>
      (await fetch(post(url, modernCall(1, "pay"), { authorization: "Bearer secret", ...headers })))
        .status;
    expect([await status(URL), await status("http://mcp.test/mcp")]).toEqual([200, 200]);
    expect(await status("http://rebound.test/mcp")).toBe(403);
    expect(await status(URL, { origin: "http://page.test" })).toBe(403);
    expect(await status(URL, { authorization: "Bearer secre" })).toBe(401);
    await expect(toMcpHandler(shop(), { allowedHosts: ["mcp.test"] })).rejects.toThrow("token");
  });

  it.each(REVISIONS)("gives each request its tenant in %s", async (revision) => {
    function identify({ headers }) {
      const user = headers.get("x-user");
      return user ? { scope: user, deps: { user } } : new Response(null, { status: 403 });
    }
    const server = await serveMcp(shop(ONCE), { http: { port: 0, identify } });
    onTestFinished(() => server.close());
    const as = (user) => connect(overHttp(server.url, { "x-user": user }), revision);
    const [ann, bob] = [await as("ann"), await as("bob")];
    expect([await ann.text("pay"), await ann.text("pay"), await bob.text("pay")]).toEqual([
      "paid 1",
      BLOCKED,
      "paid 2",
    ]);
    expect(JSON.parse(await bob.text("who"))).toMatchObject({
      scope: "bob",
      deps: { user: "bob" },
    });
    await expect(as("")).rejects.toThrow();
  });
});

it("gives a server's tools to a toolkit", async () => {
  const { client } = await served(shop(ONCE));
  const guard = new ToolExecutionGuard({ rules: [{ kind: "maxCalls", tool: "who", max: 1 }] });
  const run = createToolkit({ tools: await fromMcpClient(client), guard }).startRun();
  expect(await run.call("pay")).toMatchObject({
    text: "paid 1",
    value: { content: [{ text: "paid 1" }] },
  });
  expect((await run.call("pay")).error.code).toBe("TOOL_FAILED");
  expect([(await run.call("who")).ok, (await run.call("who")).error.code]).toEqual([
    true,
    "BLOCKED",
  ]);
});

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { createToolkit, defineState, defineTool } from "@toolrail/core";
import { expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { game } from "../../test/game.ts";
import { serveMcp } from "./index.ts";

const PROTOCOLS = ["legacy", { pin: "2026-07-28" }];
const tool = (name, execute, rest = {}) =>
  defineTool({ name, description: name, input: z.object({}), execute, ...rest });

async function connect(source, options = {}, client = new Client({ name: "test", version: "1" })) {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await serveMcp(source, { ...options, transport: ours });
  await client.connect(theirs);
  onTestFinished(() => client.close());
  const text = async (name) => (await client.callTool({ name, arguments: {} })).content[0].text;
  return { client, text };
}

it("derives annotations from the definition, cautiously where it is silent", async () => {
  const tools = [
    tool("silent", () => 1),
    tool("reader", () => 1, { effect: "read", openWorld: false }),
    tool("adder", () => 1, { effect: "write", destructive: false, idempotent: true }),
  ];
  const listed = await (await connect(createToolkit({ tools }))).client.listTools();
  expect(listed.tools.map(({ annotations }) => annotations)).toEqual([
    { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
    { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
    { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: true },
  ]);
});

it.each(PROTOCOLS)("passes a cancellation on to the tool on protocol %j", async (mode) => {
  const controller = new AbortController();
  const stopped = vi.fn();
  const wait = tool("wait", (_, { signal }) => {
    setImmediate(() => controller.abort());
    return once(signal, "abort").then(stopped);
  });
  const { client } = await connect(
    createToolkit({ tools: [wait] }),
    {},
    new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } }),
  );
  await expect(client.callTool({ name: "wait" }, { signal: controller.signal })).rejects.toThrow();
  await vi.waitFor(() => expect(stopped).toHaveBeenCalled());
});

it("keeps every reply under the 10 MiB that clients accept", async () => {
  const media = [{ mimeType: "audio/wav", data: Buffer.alloc(8_000_000) }];
  const tools = [
    tool("noise", () => "\0".repeat(5_000_000)),
    tool("song", () => "", { toMedia: () => media }),
  ];
  const { client, text } = await connect(
    createToolkit({ tools, maxOutputChars: Number.POSITIVE_INFINITY }),
  );
  expect(JSON.stringify(await client.callTool({ name: "noise" })).length).toBeLessThan(
    10 * 2 ** 20,
  );
  expect(await text("song")).toMatch(/^LIMIT_EXCEEDED/);
});

it("keeps one run for a connection, until it has been idle", async () => {
  const { toolkit } = game();
  const [steady, idle] = [await connect(toolkit), await connect(toolkit, { idleSeconds: 0.01 })];
  expect([await steady.text("next_turn"), await idle.text("next_turn")]).toEqual([
    "advanced",
    "advanced",
  ]);
  await sleep(30);
  expect(await steady.text("next_turn")).toMatch(/^BLOCKED/);
  expect(await idle.text("next_turn")).toBe("advanced");
});

it("forgets nothing but the guard's counts while it is idle", async () => {
  const notes = defineState(() => []);
  const { toolkit } = game([tool("note", (_, { state }) => state.get(notes).push("x"))]);
  const { text } = await connect(toolkit, { idleSeconds: 0.01 });
  expect([await text("note"), await text("next_turn")]).toEqual(["1", "advanced"]);
  await sleep(30);
  expect([await text("note"), await text("next_turn")]).toEqual(["2", "advanced"]);
});

it.each([
  [{ idleSecond: 1 }, "idleSeconds"],
  [{ idleSeconds: "1" }, "idleSeconds"],
  [{ scope: () => "a" }, "scope"],
])("refuses the options %o", async (options, word) => {
  const error = await serveMcp(game().toolkit, options).catch((thrown) => thrown);
  expect(error.toText()).toMatch(new RegExp(`^INVALID_CONFIG.*${word}`, "s"));
});

it.each(PROTOCOLS)("follows the client's roots that are folders on protocol %j", async (mode) => {
  const base = tempFolder({ "one folder/a": "", "two/a": "" });
  const root = (name) => ({ uri: pathToFileURL(`${base}/${name}`).href });
  let roots = [root("one folder")];
  const client = new Client(
    { name: "test", version: "1" },
    { capabilities: { roots: { listChanged: true } }, versionNegotiation: { mode } },
  );
  client.setRequestHandler("roots/list", () => ({ roots }));
  const { text } = await connect((given) => game([tool("roots", () => given)]).toolkit, {}, client);
  const share = (next) => {
    roots = next;
    return mode === "legacy" && client.sendRootsListChanged();
  };

  expect([await text("roots"), await text("next_turn")]).toEqual([
    `["${base}/one folder"]`,
    "advanced",
  ]);
  const bad = [
    ...["removed", "two/a", "two/a/below"].map(root),
    ...["https://example.com/", "file://host/share", "file:///%zz", "", 7].map((uri) => ({ uri })),
    { uri: `file://${base}/#unescaped` },
    { uri: "file:///etc" },
    {},
    null,
  ];
  await share([...bad, root("two")]);
  expect(await text("roots")).toBe(`["${base}/two"]`);
  expect(await text("next_turn")).toMatch(/^BLOCKED/);
  await share(bad);
  expect(await text("roots")).toContain("shares no folder");
  await share([]);
  expect(await text("roots")).toContain("shares no folder");
});

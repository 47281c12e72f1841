import { once } from "node:events";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import {
  connect,
  modernCall,
  overHttp,
  post,
  proxyLines,
  REVISIONS,
  startProxy,
  throughProxy,
} from "../../test/mcp-clients.ts";
import { proxyMcp } from "./index.ts";

const ODD =
  '"structuredContent": {"id": 9224851642388483123, "f": 1.0, "e": 1e400, "s": "\\u00e9"}';
const call = (id, name, args = "{}") =>
  `{"jsonrpc": "2.0", "id": ${id}, "method":"tools/call", "params":{"name":"${name}","arguments":${args},"x-new":1.50}}`;

it("forwards a call and its result byte for byte", async () => {
  const { send } = await proxyLines();
  const request = call(1, "echo", '{"amount": 9007199254740993, "é": "\\u00e9"}');
  expect(await send(request)).toBe(
    `{"id": 1, "jsonrpc":"2.0", "result":{"content":[{"type":"text","text":${JSON.stringify(request)}}], ${ODD}, "x-new": 1}}`,
  );
});

it("keeps digits over HTTP on both sides, and clients with the same ids apart", async () => {
  const { url: inner } = await startProxy({ http: { port: 0 } });
  const { url } = await startProxy({ http: { port: 0 }, url: inner });
  const amounts = ["9007199254740993", "9007199254740995"];
  const replies = await Promise.all(
    amounts.map(async (amount) => {
      const body = modernCall("same", "echo", { args: { amount: 0 } }).replace(
        ":0}",
        `:${amount}}`,
      );
      return (await fetch(post(url, body))).text();
    }),
  );
  for (const [index, reply] of replies.entries()) {
    expect([reply.includes(ODD), reply.includes(amounts[index]), JSON.parse(reply).id]).toEqual([
      true,
      true,
      "same",
    ]);
  }
});

const WAYS = REVISIONS.flatMap((revision) =>
  ["stdio", "HTTP", "stdio to a URL"].map((way) => ({ revision, way })),
);

it.each(WAYS)(
  "passes errors, questions, progress and cancellation in $revision over $way",
  async (route) => {
    const { client, call, text } = await throughProxy({}, { ...route, answer: () => "decline" });
    expect(await call("fail")).toMatchObject({ isError: true, "x-new": 1 });
    await expect(call("refuse")).rejects.toMatchObject({ code: -32099, data: { why: 1 } });
    await expect(call("unlisted")).rejects.toThrow("The server has no such thing");
    expect(await text("ask")).toBe("decline");

    const stop = new AbortController();
    const hanging = client.callTool(
      { name: "hang" },
      { signal: stop.signal, onprogress: () => stop.abort() },
    );
    await expect(hanging).rejects.toThrow();
    await vi.waitFor(
      async () => expect(await text("seen")).toContain("notifications/cancelled"),
      10_000,
    );
  },
);

it.each([
  ["a batch", `[${call(1, "write")}]`, -32600],
  ["what only Python parses", call(1, "write", '{"amount":NaN}'), -32700],
  ["a repeated key", call(1, "write", '{"amount":900,"amount":1}'), -32600],
  ["a call without an id", call(null, "write"), -32600],
  ["arguments that are no object", call(1, "write", '"{}"'), -32602],
  ["another spelling of a tool", call(1, "WRITE"), -32602],
  ["another spelling of an argument", call(1, "write", '{"amount":1,"Amount":900}'), undefined],
])("keeps %s from the server", async (_, line, code) => {
  const { send } = await proxyLines();
  const { error, result } = JSON.parse(await send(line));
  expect([error?.code, result?.isError]).toEqual([code, code ? undefined : true]);
  expect(await send(call(2, "seen"))).not.toMatch(/write/i);
});

it("stops reading while its client does not", async () => {
  // Less than one request, so that each write waits. The default is larger from Node 22.
  const options = { highWaterMark: 16_384 };
  const streams = { input: new PassThrough(options), output: new PassThrough(options) };
  await startProxy({ streams });
  const request = (id) => `${call(id, "echo", `{"text":"${"x".repeat(20_000)}"}`)}\n`;
  streams.input.write(request(0));
  await once(streams.output, "readable");
  let sent = 1;
  const isTaken = () => Promise.race([once(streams.input, "drain"), sleep(300, false)]);
  while (sent < 2000 && (streams.input.write(request(sent++)) || (await isTaken())));
  expect(sent).toBeLessThan(500);

  let answered = 0;
  for await (const chunk of streams.output) {
    answered += chunk.toString().split("\n").length - 1;
    if (answered === sent) break;
  }
});

describe("the server's end", () => {
  it("fails the calls under way, and ends the proxy", async () => {
    const { call, proxy } = await throughProxy();
    const calls = [call("hang", {}, { progressToken: 1 }), call("crash")];
    const errors = await Promise.all(calls.map((each) => each.catch(({ message }) => message)));
    expect(errors).toEqual(
      Array(2).fill(expect.stringMatching(/SERVER_FAILED.*exited with code 3/)),
    );
    expect((await proxy.closed).code).toBe("SERVER_FAILED");
  });

  it("is followed by a new server over HTTP", async () => {
    const logger = vi.fn();
    const { call, text } = await throughProxy({ logger }, { way: "HTTP", revision: REVISIONS[1] });
    await expect(call("crash")).rejects.toThrow("exited with code 3");
    await vi.waitFor(() =>
      expect(logger).toHaveBeenCalledWith({
        type: "warning",
        message: expect.stringContaining("code 3"),
      }),
    );
    expect(await text("count")).toBe("1");
  });

  it("names a program that is missing, and a URL that is down", async () => {
    const { proxy } = await proxyLines({ command: ["no-such-program"] });
    expect((await proxy.closed).message).toContain("no-such-program could not be started");
    const gone = await startProxy({ http: { port: 0 } });
    await gone.close();
    expect(await (await proxyLines({ url: gone.url })).send(call(1, "count"))).toContain(
      "ECONNREFUSED",
    );
  });

  it("comes after the answers to a client that has closed its input", async () => {
    const { streams, next, proxy } = await proxyLines();
    streams.input.end(call(1, "count"));
    expect(await next()).toContain('"text":"1"');
    expect(await proxy.closed).toBeUndefined();
  });
});

it("checks token, origin and headers over HTTP, and gives a URL the owner's headers", async () => {
  const { url } = await startProxy({ http: { port: 0, token: "secret" } });
  const authorization = "Bearer secret";
  const status = async (headers) =>
    (await fetch(post(url, modernCall(1, "count"), headers))).status;
  expect(await status({})).toBe(401);
  expect(await status({ authorization, origin: "https://example.com" })).toBe(403);
  expect(await status({ authorization, "mcp-name": "peek" })).toBe(400);
  expect(await status({ authorization })).toBe(200);
  expect(await (await proxyLines({ url })).send(modernCall(1, "count"))).toContain("bearer token");
  expect(await (await throughProxy({ url, headers: { authorization } })).text("count")).toBe("1");
});

it("gives each tenant a server of its own", async () => {
  const identify = (request) => ({ scope: request.headers.get("x-user") });
  const { url } = await startProxy({ http: { port: 0, identify } });
  const count = async (user) =>
    (await connect(overHttp(url, { "x-user": user }), REVISIONS[1])).text("count");
  expect([await count("ann"), await count("bob"), await count("ann")]).toEqual(["1", "1", "2"]);
});

it.each([
  [{}, "one server"],
  [{ command: "npx server" }, "no list of words"],
  [{ url: "example.com" }, "no HTTP address"],
  [{ command: ["x"], cacheSeconds: { a: 1 } }, "`cache`"],
  [{ replay: "a.jsonl", pin: "b.json" }, "`pin`"],
  [{ command: ["x"], http: { port: 0, host: "0.0.0.0" } }, "bearer token"],
])("refuses the options %o", async (options, words) => {
  await expect(proxyMcp(options)).rejects.toThrow(words);
});

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { hasProgram } from "../../../../test/outside-program.ts";
import { startRedis } from "../../../../test/redis-server.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { repository, sh, toolrail } from "../../test/built-command.ts";

const official = (name) => [
  process.execPath,
  createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`),
];
const lineServer = [process.execPath, join(repository, "packages/adapters/test/line-server.mjs")];
const proxied = (command, ...flags) => [
  process.execPath,
  toolrail,
  "proxy",
  ...flags,
  "--",
  ...command,
];
const request = (id, name, _meta) =>
  `${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name, _meta } })}\n`;

function start([program, ...args], options = {}) {
  const child = spawn(program, args, options);
  onTestFinished(() => child.kill("SIGKILL"));
  return child;
}

async function firstLine(stream) {
  return (await once(createInterface({ input: stream }), "line"))[0];
}

describe("the official servers behave the same through the proxy", () => {
  /** All that a client with every capability gets to see while `converse` runs. */
  async function transcript([command, ...args], converse, root) {
    const capabilities = { sampling: {}, elicitation: { form: {} }, roots: { listChanged: true } };
    const client = new Client({ name: "test", version: "1" }, { capabilities });
    const [seen, asked, notified] = [[], new Set(), new Set()];
    const answers = {
      "roots/list": { roots: [{ uri: `file://${root}` }] },
      "elicitation/create": { action: "accept", content: { name: "Ann" } },
      "sampling/createMessage": {
        model: "m",
        role: "assistant",
        content: { type: "text", text: "Hi." },
      },
    };
    for (const [method, answer] of Object.entries(answers)) {
      client.setRequestHandler(
        method,
        ({ params }) => asked.add(JSON.stringify([method, params])) && answer,
      );
    }
    const transport = new StdioClientTransport({ command, args, env: process.env, stderr: "pipe" });
    const greeting = firstLine(transport.stderr);
    await client.connect(transport);
    onTestFinished(() => client.close());
    const { onmessage } = transport;
    transport.onmessage = (message) => {
      if (message.method?.startsWith("notifications/")) notified.add(message.method);
      onmessage(message);
    };
    const note = async (outcome) =>
      seen.push(await outcome.catch(({ code, message }) => ({ code, message })));
    const call = (name, args, options) => note(client.callTool({ name, arguments: args }, options));
    seen.push(
      client.getServerVersion(),
      client.getServerCapabilities(),
      client.getInstructions(),
      await greeting,
    );
    await note(client.listTools());
    await converse({ client, call, note });
    await client.close();
    const timeless = JSON.stringify(seen).replace(/\d+:\d\d:\d\d(\s[AP]M)?/g, "TIME");
    return {
      seen: JSON.parse(timeless),
      asked,
      notified: [...notified].filter((each) => !each.endsWith("list_changed")).sort(),
    };
  }

  const flags = () => {
    const folder = tempFolder({ "rules.json": '[{ "kind": "maxCalls", "max": 100 }]' });
    return ["--rules", "rules.json", "--record", "calls.jsonl", "--pin", "pins.json"].map((word) =>
      word.startsWith("--") ? word : join(folder, word),
    );
  };

  it("filesystem", async () => {
    const root = tempFolder({
      "a.txt": "één\r\ntwo\n",
      "big.txt": "é".repeat(500_000),
      "p.png": "\x89PNG",
    });
    const [notes, moved] = [join(root, "new/notes.md"), join(root, "new/moved.md")];
    async function converse({ call }) {
      await call("read_text_file", { path: join(root, "a.txt"), head: 1 });
      await call("read_multiple_files", {
        paths: ["big.txt", "missing.txt"].map((name) => join(root, name)),
      });
      await call("read_media_file", { path: join(root, "p.png") });
      await call("create_directory", { path: join(root, "new") });
      await call("write_file", { path: notes, content: "a\u2028b\n" });
      await call("edit_file", { path: notes, edits: [{ oldText: "b", newText: "c" }] });
      await call("move_file", { source: notes, destination: moved });
      await call("read_text_file", { path: moved });
      for (const name of ["list_directory", "list_directory_with_sizes", "directory_tree"])
        await call(name, { path: root });
      await call("search_files", { path: root, pattern: "**/*.md" });
      await call("list_allowed_directories", {});
      await call("read_text_file", { path: join(root, "..") });
      await call("read_text_file", { path: 7 });
      rmSync(join(root, "new"), { recursive: true });
    }
    const server = [...official("filesystem"), root];
    const direct = await transcript(server, converse, root);
    expect(JSON.stringify(direct.seen)).toContain("a\u2028c");
    expect(await transcript(proxied(server, ...flags()), converse, root)).toEqual(direct);
  });

  it("everything", async () => {
    async function converse({ client, call, note }) {
      await note(client.setLoggingLevel("debug"));
      await call("echo", { message: "é\n😀" });
      await call("get-sum", { a: 0.1, b: 1e21 });
      await call("get-sum", { a: "one" });
      await call("get-structured-content", { location: "Chicago" });
      await call("get-annotated-message", { messageType: "error", includeImage: true });
      await call("get-resource-links", { count: 2 });
      await call("get-resource-reference", { resourceType: "Text", resourceId: 1 });
      await call(
        "trigger-long-running-operation",
        { duration: 0.02, steps: 2 },
        { onprogress() {} },
      );
      await call("trigger-sampling-request", { prompt: "Hello?" });
      await call("trigger-elicitation-request", {});
      await call("get-roots-list", {});
      await note(client.listPrompts());
      await note(client.getPrompt({ name: "args-prompt", arguments: { city: "Oslo" } }));
      await note(
        client.complete({
          ref: { type: "ref/prompt", name: "completable-prompt" },
          argument: { name: "department", value: "E" },
        }),
      );
      await note(client.listResources());
      await note(client.listResourceTemplates());
      await note(client.readResource({ uri: "demo://resource/dynamic/text/1" }));
      await note(client.readResource({ uri: "demo://nothing" }));
      await note(client.subscribeResource({ uri: "demo://resource/dynamic/text/1" }));
      await call("toggle-subscriber-updates", {});
      await call("toggle-subscriber-updates", {});
      await note(client.ping());
    }
    const [server, root] = [official("everything"), tempFolder()];
    const [direct, through] = await Promise.all(
      [server, proxied(server, ...flags())].map((command) => transcript(command, converse, root)),
    );
    expect([direct.asked.size, direct.notified]).toEqual([
      3,
      ["notifications/message", "notifications/progress", "notifications/resources/updated"],
    ]);
    expect(through).toEqual(direct);
  });
});

it("leaves no child or grandchild, however it ends", async () => {
  const isAlive = (pid) =>
    /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout.toString());
  const endings = [
    (proxy) => proxy.stdin.end(),
    (proxy) => proxy.kill("SIGTERM"),
    (proxy) => proxy.kill("SIGKILL"),
    (proxy) => process.kill(-proxy.pid, "SIGKILL"),
  ];
  await Promise.all(
    endings.map(async (end) => {
      const proxy = start(proxied(lineServer), { detached: true });
      proxy.stdin.write(request(1, "spawn"));
      const pids = JSON.parse(await firstLine(proxy.stdout)).result.content[0].text.split(",");
      expect(pids.filter(isAlive)).toHaveLength(3);
      end(proxy);
      await once(proxy, "exit");
      await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), {
        timeout: 20_000,
        interval: 200,
      });
    }),
  );
});

it("keeps a named run's limits over a restart, and stores nothing for a run without a name", async () => {
  const folder = tempFolder({
    "rules.json": '[{ "kind": "maxCalls", "tool": "count", "max": 1 }]',
  });
  const flags = ["--rules", join(folder, "rules.json"), "--state-dir", join(folder, "state")];
  async function countTwice(_meta) {
    const proxy = start(proxied(lineServer, ...flags));
    proxy.stdin.end(request(1, "count", _meta) + request(2, "count", _meta));
    return (await text(proxy.stdout)).split("BLOCKED").length - 1;
  }
  expect(await countTwice(undefined)).toBe(1);
  expect(existsSync(join(folder, "state"))).toBe(false);
  expect([await countTwice({ threadId: "a" }), await countTwice({ threadId: "a" })]).toEqual([
    1, 2,
  ]);
});

it("records over stdio, and replays over HTTP", async () => {
  const record = join(tempFolder(), "calls.jsonl");
  const [command, ...args] = proxied(
    lineServer,
    "--record",
    record,
    "--cache",
    "count=60",
    "--tools",
    "count,write",
  );
  async function counts(transport) {
    const client = new Client({ name: "test", version: "1" });
    await client.connect(transport);
    const texts = (await client.listTools()).tools.map(({ name }) => name);
    for (const name of ["count", "count", "write", "count"])
      texts.push((await client.callTool({ name })).content[0].text);
    await client.close();
    return texts;
  }
  const expected = ["count", "write", "1", "1", "written", "2"];
  expect(await counts(new StdioClientTransport({ command, args, env: process.env }))).toEqual(
    expected,
  );
  const replay = start([process.execPath, toolrail, "proxy", "--replay", record, "--http", "0"]);
  const url = new URL((await firstLine(replay.stderr)).split(" ").at(-1));
  expect(await counts(new StreamableHTTPClientTransport(url))).toEqual(expected);
});

it("serves Toolrail's own tools over HTTP, with a token and a record", async () => {
  const cwd = tempFolder({ "a.txt": "hello" });
  const env = { ...process.env, TOOLRAIL_TOKEN: "secret" };
  const server = start(
    [process.execPath, toolrail, "mcp", "--http", "0", "--record", "calls.jsonl"],
    { cwd, env },
  );
  const url = new URL((await firstLine(server.stderr)).split(" ").at(-1));
  expect((await fetch(url)).status).toBe(401);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StreamableHTTPClientTransport(url, {
      requestInit: { headers: { authorization: "Bearer secret" } },
    }),
  );
  onTestFinished(() => client.close());
  expect(
    (await client.callTool({ name: "read_file", arguments: { path: "a.txt" } })).content[0].text,
  ).toContain("hello");
  expect(readFileSync(join(cwd, "calls.jsonl"), "utf8")).toContain('"read_file"');
});

it.each([
  ["proxy --read-only -- true", "--read-only is for Toolrail's own tools"],
  ["proxy --http 0 --host 0.0.0.0 -- true", "TOOLRAIL_TOKEN"],
  ["proxy -- no-such-program", "no-such-program could not be started"],
])("fails on `%s`", (line, words) => {
  const { status, stdout, stderr } = sh(`toolrail ${line}`, tempFolder());
  expect([status === 0, stdout, stderr]).toEqual([false, "", expect.stringContaining(words)]);
});

it("keeps a scope's limit over a restart, and apart for each project", async () => {
  const rules = JSON.stringify([{ kind: "maxCalls", max: 1, per: "scope" }]);
  const folder = tempFolder({ "rules.json": rules, "a/readme": "", "b/readme": "" });
  const flags = ["--rules", join(folder, "rules.json"), "--state-dir", tempFolder({})];
  function writeIn(project) {
    const child = start(proxied([...lineServer, "readme"], ...flags), {
      cwd: join(folder, project),
    });
    child.stdin.write(request(1, "write"));
    return firstLine(child.stdout);
  }
  expect(await writeIn("a")).toContain("written");
  // Whether an argument names a file that exists has no say.
  for (const project of ["a", "b"]) rmSync(join(folder, project, "readme"));
  expect(await Promise.all([writeIn("a"), writeIn("b")])).toEqual([
    expect.stringContaining("BLOCKED"),
    expect.stringContaining("written"),
  ]);
});

it("keeps a result whose numbers no double holds", async () => {
  const child = start(proxied(lineServer, "--cache", "echo=60"));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const results = [];
  for (const id of [1, 2]) {
    child.stdin.write(request(id, "echo"));
    results.push((await lines.next()).value);
  }
  // The server echoes the request, so the first one's id shows that it was not asked again.
  expect(JSON.parse(JSON.parse(results[1]).result.content[0].text).id).toBe(1);
  expect(results[1]).toContain("1e400");
});

it("passes on the approvals that another Toolrail asks for, beside its own", async () => {
  const folder = tempFolder({ "rules.json": '[{ "kind": "approval" }]' });
  const flags = ["--rules", join(folder, "rules.json"), "--state-dir", tempFolder({})];
  const [command, ...args] = proxied(proxied(lineServer, ...flags), ...flags);
  const client = new Client(
    { name: "test", version: "1" },
    { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode: "auto" } },
  );
  const answer = vi.fn(() => ({ action: "accept", content: {} }));
  client.setRequestHandler("elicitation/create", answer);
  await client.connect(new StdioClientTransport({ command, args, env: process.env }));
  onTestFinished(() => client.close());
  expect((await client.callTool({ name: "write" })).content[0].text).toBe("written");
  expect([client.getProtocolEra(), answer.mock.calls.length]).toEqual(["modern", 2]);
});

it.runIf(hasProgram("redis-server"))(
  "shares a limit through Redis, with nothing else installed",
  async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const folder = tempFolder({
      "rules.json": '[{ "kind": "maxCalls", "max": 1, "per": "scope" }]',
    });
    const flags = ["--rules", join(folder, "rules.json"), "--redis", redis.url];
    // pnpm's launchers set NODE_PATH, on which ioredis would be found.
    const env = { ...process.env, NODE_PATH: "" };
    for (const expected of ["written", "BLOCKED"]) {
      const child = start(proxied(lineServer, ...flags), { env });
      child.stdin.write(request(1, "write"));
      expect(await firstLine(child.stdout)).toContain(expected);
    }
  },
);

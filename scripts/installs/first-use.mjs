// Copied into a project that has one library installed, to do that library's main job there.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createToolkit, defineTool } from "@toolrail/core";
import * as z from "zod";

const ping = defineTool({
  name: "ping",
  description: "",
  input: z.object({}),
  execute: () => "pong",
});
const start = (options) => createToolkit({ tools: [ping], ...options }).startRun();

const uses = {
  async core() {
    assert.equal((await start().call("ping")).text, "pong");
  },
  async validators() {
    const { PathValidator } = await import("@toolrail/validators");
    const paths = new PathValidator({ allowedDirs: ["."] });
    assert.deepEqual(
      ["a.txt", "../a.txt", ".env"].map((path) => paths.isSafe(path)),
      [true, false, false],
    );
  },
  async cache() {
    const cache = new (await import("@toolrail/cache")).CacheManager();
    await cache.set("key", 1n);
    assert.equal(await cache.get("key"), 1n);
  },
  async guard() {
    const { ToolExecutionGuard } = await import("@toolrail/guard");
    const run = start({ guard: new ToolExecutionGuard({ rules: [{ kind: "maxCalls", max: 1 }] }) });
    assert.deepEqual([(await run.call("ping")).ok, (await run.call("ping")).ok], [true, false]);
  },
  async codecs() {
    const { decodeText } = await import("@toolrail/codecs/text");
    assert.equal((await decodeText(Buffer.from("Málaga"))).text, "Málaga");
    await assert.rejects(decodeText(Buffer.from("Málaga", "latin1")), {
      code: "MISSING_DEPENDENCY",
    });
  },
  async redis() {
    const redis = new (await import("@toolrail/redis")).RedisConnection(
      `${process.cwd()}/redis.sock`,
    );
    await assert.rejects(
      redis.use("key", () => {}),
      { suggestion: "Run: npm install ioredis" },
    );
    await redis.close();
  },
  async "object-path"() {
    assert.equal((await import("@toolrail/object-path")).getPath({ a: [1, 2] }, ".a[-1]"), 2);
  },
  async workspace() {
    const workspace = (await import("@toolrail/workspace")).createWorkspace({ roots: ["."] });
    await workspace.writeFile("count.txt", "1");
    const { value } = await workspace.change(["count.txt"], (files) => files.readText("count.txt"));
    assert.equal(value, "1");
  },
  async "file-tools"() {
    const run = start({
      tools: (await import("@toolrail/file-tools")).fileTools({ roots: ["."] }),
    });
    await run.call("write_file", { path: "found.txt", content: "a haystack\n" });
    // Among the installed packages, which are enough files for the search to use its threads.
    const found = await run.call("search_files", { pattern: "^a haystack$", includeIgnored: true });
    assert.deepEqual(
      found.value?.matches.map(({ path }) => path),
      ["found.txt"],
      found.text,
    );
  },
  async "data-tools"() {
    const run = start({
      tools: (await import("@toolrail/data-tools")).dataTools({ roots: ["."] }),
    });
    assert.equal(
      (await run.call("object_getattr", { path: ".a", input: '{"a":1.10}' })).text,
      "1.10",
    );
    writeFileSync("empty.db", "");
    const query = await run.call("sqlite_query", { path: "empty.db", sql: "select 1" });
    assert.match(query.text, /npm install better-sqlite3/);
  },
  async cli() {
    await (await import("@toolrail/cli")).runCli(createToolkit({ tools: [ping] }), {
      name: "ping",
      argv: [],
    });
    assert.ok(!process.exitCode);
  },
  async adapters() {
    const { toAiSdkTools } = await import("@toolrail/adapters/ai-sdk");
    await assert.rejects(toAiSdkTools(start()), { suggestion: "Run: npm install ai" });
  },
};

await uses[process.argv[2].replace("@toolrail/", "")]();

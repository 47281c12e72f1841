// Bundled into one file, and run in an empty folder.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { CacheManager } from "@toolrail/cache";
import { createToolkit } from "@toolrail/core";
import { dataTools } from "@toolrail/data-tools";
import { fileTools } from "@toolrail/file-tools";
import { archiveTools } from "@toolrail/file-tools/archive";

const hasAddons = process.argv.includes("--with-addons");
const options = { roots: ["."] };
const tools = [...fileTools(options), ...archiveTools(options), ...dataTools(options)];
const run = createToolkit({ tools }).startRun();
const textOf = async (tool, args) => (await run.call(tool, args)).text;

async function main() {
  const cache = new CacheManager();
  await cache.set("key", 1n);
  assert.equal(await cache.get("key"), 1n);

  // Enough files for a search to start its threads, and one for them to decode.
  for (let index = 0; index < 6000; index++) writeFileSync(`${index}.txt`, `line ${index}\n`);
  writeFileSync("utf16.txt", Buffer.from("\uFEFFline 4242\n", "utf16le"));
  assert.equal(
    await textOf("search_files", { pattern: "^line 4242$" }),
    "4242.txt:1:line 4242\nutf16.txt:1:line 4242",
  );
  assert.match(await textOf("read_file", { path: "utf16.txt" }), /^line 4242/);

  await run.call("archive_create", { path: "a.zip", sources: ["1.txt"] });
  assert.equal(await textOf("archive_list", { path: "a.zip" }), "1.txt (7 bytes)");

  // Without the addon that copies its attributes, a file is written in place.
  const { ino } = statSync("1.txt");
  await run.call("write_file", { path: "1.txt", content: "new" });
  assert.equal(readFileSync("1.txt", "utf8"), "new");
  assert.equal(statSync("1.txt").ino !== ino, hasAddons);

  const created = await textOf("sqlite_execute", { path: "a.db", sql: "create table t (c)" });
  assert.match(created, hasAddons ? /^Committed/ : /npm install better-sqlite3/);
}

// CommonJS has no top-level await.
main();

import { createRequire } from "node:module";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { inputJsonSchema } from "@toolrail/core";
import { fileTools } from "@toolrail/file-tools";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { connect } from "../../test/built-command.ts";

async function listSize(client) {
  const { tools } = await client.listTools();
  const shown = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  return JSON.stringify(shown).length;
}

async function argumentsByTool(client) {
  const { tools } = await client.listTools();
  return new Map(tools.map(({ name, inputSchema }) => [name, Object.keys(inputSchema.properties)]));
}

test("the default tool list is within 1.2 times the official server's", async () => {
  const root = tempFolder();
  const entry = "@modelcontextprotocol/server-filesystem/dist/index.js";
  const args = [createRequire(import.meta.url).resolve(entry), root];
  const official = new Client({ name: "test", version: "1" });
  await official.connect(
    new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }),
  );
  onTestFinished(() => official.close());
  const { client, toolNames } = await connect([root]);

  expect(await toolNames()).toContain("replace_in_files");
  expect(await listSize(client)).toBeLessThanOrEqual(1.2 * (await listSize(official)));
});

test("it leaves out only arguments that are of no use to a model", async () => {
  const root = tempFolder();
  const listed = await argumentsByTool((await connect([root])).client);
  const leftOut = fileTools({ roots: [root] }).flatMap((tool) =>
    Object.keys(inputJsonSchema(tool).properties)
      .filter((name) => !listed.get(tool.name).includes(name))
      .map((name) => `${tool.name}.${name}`),
  );
  expect(leftOut).toEqual([
    "read_file.binary",
    "write_file.createBackup",
    "write_file.createDirs",
    "write_file.allowEmpty",
  ]);
});

test("it keeps the arguments that errors and replies recommend", async () => {
  const root = tempFolder({
    bin: Buffer.of(0, 1, 2),
    unread: Buffer.of(0, 1, 2),
    crlf: "a\r\n",
    lines: "x\nx\n",
    long: "x".repeat(60_000),
    "dir/deep": "",
  });
  const { client, text } = await connect([root]);
  const listed = await argumentsByTool(client);
  const edits = [{ oldText: "x", newText: "y" }];
  for (const [tool, args, recommended] of [
    ["read_file", { path: "bin" }, "base64Encode"],
    ["read_file", { path: "lines", limit: 1 }, "line"],
    ["read_file", { path: "long" }, "column"],
    ["read_file", { path: "bin", base64Encode: true, limit: 1 }, "offset"],
    ["write_file", { path: "lines", content: "y" }, "force"],
    ["write_file", { path: "unread", content: "y" }, "fromBase64"],
    ["write_file", { path: "crlf", content: "b\n" }, "mode"],
    ["edit_file", { path: "bin", edits }, "encoding"],
    ["apply_patch", { patch: "@@\n-x\n+y\n" }, "path"],
    ["move_file", { source: "lines", destination: "bin" }, "overwrite"],
    ["delete_file", { path: "dir" }, "recursive"],
    ["list_directory", { pattern: "deep" }, "recursive"],
    ["search_files", { pattern: "(" }, "literal"],
    ["search_files", { pattern: "x\\nx" }, "multiline"],
    ["search_files", { pattern: "x", maxResults: 1 }, "offset"],
    ["replace_in_files", { pattern: "(", replacement: "" }, "literal"],
  ]) {
    const named = (await text(tool, args)).match(/(?<=`)\w+(?=`)/g);
    expect(named, tool).toContain(recommended);
    expect(listed.get(tool), tool).toEqual(expect.arrayContaining(named));
  }
});

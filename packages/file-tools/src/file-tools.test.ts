import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createToolkit } from "@toolrail/core";
import { describe, expect, it, vi } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../test/outcome.ts";
import { tempFolder } from "../../../test/temp-folder.ts";
import { archiveTools } from "./archive/index.ts";
import { gitTools } from "./git/index.ts";
import { fileTools } from "./index.ts";

const STORED = "my\u202fdocs/cafe\u0301.md";
const TYPED = "my docs/café.md";

function setUp(files = { "a.md": "a\n", [STORED]: "text\n" }) {
  const root = tempFolder(files);
  const tools = [...fileTools({ roots: [root] }), ...archiveTools({ roots: [root] })];
  return {
    run: createToolkit({ tools }).startRun(),
    names: () => readdirSync(root, { recursive: true }).sort(),
    bytes: (name) => readFileSync(join(root, name)),
  };
}

it.each([fileTools, gitTools, archiveTools])(
  "%o refuses a misspelt or mistyped option",
  (factory) => {
    expect(() => factory({ readonly: true })).toThrow(
      `${factory.name} has no option named "readonly"`,
    );
    expect(() => factory({ readOnly: "true" })).toThrow("readOnly");
    expect(() => factory({ maxArchiveBytes: "1" })).toThrow("maxArchiveBytes");
  },
);

describe.each([
  ["dir\\b.zip", "dir/b.zip"],
  ["b.zip\n", "b.zip"],
  ["my docs/b.zip", "my\u202fdocs/b.zip"],
])("%j is not created", (path, likely) => {
  it.each([
    ["write_file", { path, content: "" }],
    ["ensure_line", { path, line: "x" }],
    ["create_directory", { path }],
    ["move_file", { source: "a.md", destination: path }],
    ["copy_file", { source: "a.md", destination: path }],
    [
      "apply_patch",
      { patch: `--- /dev/null\n+++ ${JSON.stringify(`b/${path}`)}\n@@ -0,0 +1 @@\n+x\n` },
    ],
    ["archive_create", { path, sources: ["a.md"] }],
    ["archive_extract", { path: "a.md", destination: path }],
  ])("by %s", async (tool, args) => {
    const { run, names } = setUp();
    const before = names();
    const { code, message, suggestion } = await errorFrom(run.call(tool, args));
    expect(code).toBe("INVALID_PATH");
    expect(message + suggestion).toContain(likely);
    expect(names()).toEqual(before);
  });
});

describe("a look-alike", () => {
  it.each([
    ["read_file", { path: TYPED }],
    ["read_multiple_files", { paths: ["a.md", TYPED] }],
    ["get_file_info", { path: TYPED }],
    ["list_directory", { path: "my docs" }],
    ["search_files", { path: TYPED, pattern: "text" }],
    ["diff_files", { from: "a.md", to: TYPED }],
    ["copy_file", { source: TYPED, destination: "b.md" }],
    ["archive_create", { path: "b.zip", sources: [TYPED] }],
  ])("is read by %s, which says so", async (tool, args) => {
    const { notices } = await setUp().run.call(tool, args);
    expect(notices).toEqual([expect.stringContaining("my\\u202fdocs")]);
  });

  it("is named to a stream's reader", async () => {
    const sink = { format: "raw", write: vi.fn(), notice: vi.fn() };
    await valueFrom(setUp().run.stream("read_file", { path: TYPED }, sink));
    expect(sink.notice.mock.calls).toEqual([[expect.stringContaining(STORED)]]);
  });

  it("is changed only under its own name", async () => {
    const { run } = setUp();
    const edits = [{ oldText: "text", newText: "more" }];
    expect((await errorFrom(run.call("edit_file", { path: TYPED, edits }))).message).toContain(
      STORED,
    );
    expect((await errorFrom(run.call("delete_file", { path: TYPED }))).message).toContain(STORED);
    expect((await run.call("edit_file", { path: STORED, edits })).notices).toEqual([]);
  });
});

it("reads, searches and edits UTF-8 with a stray byte, and keeps that byte", async () => {
  const withStray = (word) => Buffer.concat([Buffer.of(0xe9), Buffer.from(` naïve\n${word} 語\n`)]);
  const { run, bytes } = setUp({ f: withStray("café") });
  expect(await textFrom(run.call("read_file", { path: "f" }))).toMatch(
    /café 語.*bytes that are not utf-8/s,
  );
  expect((await valueFrom(run.call("read_file", { path: "f", tail: 1 }))).content).toBe(
    "café 語\n",
  );
  expect((await valueFrom(run.call("search_files", { pattern: "café" }))).matches).toHaveLength(1);
  await valueFrom(
    run.call("edit_file", { path: "f", edits: [{ oldText: "café", newText: "thé" }] }),
  );
  expect(bytes("f")).toEqual(withStray("thé"));
});

it("keeps stray bytes whose U+FFFD is written back, and tells a stream's reader", async () => {
  const withStray = (word) => Buffer.concat([Buffer.from(`${word} 語語 `), Buffer.of(0xe9, 0x0a)]);
  const { run, bytes } = setUp({ f: withStray("one") });
  const edits = [{ oldText: "one 語語 \uFFFD\n", newText: "two 語語 \uFFFD\n" }];
  await valueFrom(run.call("edit_file", { path: "f", edits }));
  expect(bytes("f")).toEqual(withStray("two"));
  await valueFrom(run.call("write_file", { path: "f", content: "three 語語 \uFFFD\n" }));
  expect(bytes("f")).toEqual(withStray("three"));
  for (const range of [{}, { tail: 1 }]) {
    const sink = { format: "raw", write() {}, notice: vi.fn() };
    await valueFrom(run.stream("read_file", { path: "f", ...range }, sink));
    expect(sink.notice.mock.calls).toEqual([[expect.stringContaining("not utf-8")]]);
  }
});

it("renames a look-alike to the name that it looks like", async () => {
  const { run, names } = setUp({ "a\u202fb": "" });
  await valueFrom(run.call("move_file", { source: "a\u202fb", destination: "a b" }));
  expect(names()).toEqual(["a b"]);
});

it.each(["a.md\n", "a b"])("undoes the deletion of %j by its path", async (path) => {
  const { run, bytes } = setUp({ [path]: "old", "a\u202fb": "" });
  await valueFrom(run.call("delete_file", { path }));
  await valueFrom(run.call("undo", { path }));
  expect(`${bytes(path)}`).toBe("old");
});

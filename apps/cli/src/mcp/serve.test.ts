import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { connect, repository, sh } from "../../test/built-command.ts";

it("lists, reads, searches and writes in a copy of this repository, and is refused outside it", async () => {
  const copy = tempFolder();
  cpSync(repository, copy, {
    recursive: true,
    filter: (path) => !/\/(node_modules|dist|\.git|\.turbo)$/.test(path),
  });
  const { call, text } = await connect([copy]);

  expect(await text("list_directory", { path: "packages" })).toContain("packages/core");
  expect(await text("read_file", { path: "LICENSE" })).toMatch(/^MIT License/);
  expect(await text("search_files", { pattern: "^export function defineTool" })).toContain(
    "tool/define-tool.ts",
  );
  await text("write_file", { path: "notes/today.md", content: "é" });
  expect(readFileSync(join(copy, "notes/today.md"), "utf8")).toBe("é");
  expect(await call("read_file", { path: join(repository, "LICENSE") })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining(copy) }],
  });
});

it("sends an image and audio as such", async () => {
  const folder = tempFolder({
    "dot.gif": Buffer.from("R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=", "base64"),
  });
  sh("speak a | object.getattr .audio_bytes | file.write a.wav", folder);
  const { call } = await connect([folder]);
  expect((await call("read_media_file", { path: "dot.gif" })).content[1]).toMatchObject({
    type: "image",
    mimeType: "image/gif",
  });
  expect((await call("read_media_file", { path: "a.wav" })).content[1]).toMatchObject({
    type: "audio",
    data: readFileSync(join(folder, "a.wav"), "base64"),
  });
});

describe("the tools on offer", () => {
  it("are the file tools, unless --tools names others", async () => {
    const names = async (...flags) => (await connect([tempFolder(), ...flags])).toolNames();
    expect(
      (await names()).filter((name) => /^(read_file|git_|data_|sqlite_|archive_|csv_)/.test(name)),
    ).toEqual(["read_file"]);
    expect(await names("--tools", "git,read_file")).toEqual([
      "read_file",
      "git_log",
      "git_show",
      "git_diff",
    ]);
    expect(await names("--tools", "all")).toEqual(
      expect.arrayContaining(["undo", "csv_read", "archive_list"]),
    );
  });

  it("lose exactly the writers under --read-only", async () => {
    const all = await connect([tempFolder(), "--tools", "all"]);
    const readers = await (
      await connect([tempFolder(), "--tools", "all", "--read-only"])
    ).toolNames();
    const writers = (await all.client.listTools()).tools.filter(
      ({ name }) => !readers.includes(name),
    );
    const hints = writers.map(({ name, annotations }) => [name, annotations.readOnlyHint]);
    expect(Object.fromEntries(hints)).toEqual({
      write_file: false,
      edit_file: false,
      replace_in_files: false,
      ensure_line: false,
      apply_patch: false,
      move_file: false,
      object_setattr: false,
      object_delattr: false,
      copy_file: false,
      delete_file: false,
      create_directory: false,
      undo: false,
      sqlite_execute: false,
      archive_create: false,
      archive_extract: false,
    });
  });
});

describe("roots", () => {
  it("come from the client when no folder is given", async () => {
    const [cwd, shared] = [tempFolder({ "a.txt": "cwd" }), tempFolder({ "a.txt": "shared" })];
    const { text } = await connect([], { cwd, roots: [shared] });
    expect(await text("read_file", { path: "a.txt" })).toMatch(/^shared/);
    expect(await text("read_file", { path: join(cwd, "a.txt") })).toMatch(/^PATH_OUTSIDE_ROOTS/);
  });

  it("leave out a system folder, and allow nothing if that is the only one", async () => {
    const [cwd, shared] = [tempFolder({ "a.txt": "cwd" }), tempFolder({ "a.txt": "shared" })];
    const [some, none] = await Promise.all([
      connect([], { cwd, roots: ["/etc", shared] }),
      connect([], { cwd, roots: ["/etc"] }),
    ]);
    expect(await some.text("read_file", { path: "a.txt" })).toMatch(/^shared/);
    expect(await none.text("read_file", { path: "a.txt" })).toMatch(/^INVALID_CONFIG.*system/);
  });

  it("are never widened by the client", async () => {
    const shared = tempFolder({ "a.txt": "shared" });
    const { text } = await connect([tempFolder()], { roots: [shared] });
    expect(await text("read_file", { path: join(shared, "a.txt") })).toMatch(/^PATH_OUTSIDE_ROOTS/);
  });

  it("default to the working directory", async () => {
    const { text } = await connect([], { cwd: tempFolder({ "a.txt": "cwd" }) });
    expect(await text("read_file", { path: "a.txt" })).toMatch(/^cwd/);
  });
});

it("stays connected through huge replies and requests", async () => {
  const folder = tempFolder({ "noisy.txt": `${'"\\'.repeat(40)}\n`.repeat(120_000) });
  const { text } = await connect([folder, "--max-output-chars", "100000000"]);
  expect(await text("read_file", { path: "noisy.txt" })).toContain("Continue with `line`");
  expect(await text("write_file", { path: "big.txt", content: "x".repeat(12_000_000) })).toMatch(
    /^FILE_TOO_LARGE/,
  );
});

it("refuses a request that is too large to parse, and answers the next", async () => {
  const { text } = await connect([tempFolder()]);
  const write = (content) => text("write_file", { path: "a.txt", content });
  expect(await write('"id":0,\\'.repeat(2_000_000))).toMatch(/^LIMIT_EXCEEDED.*bytes/);
  expect(await write(Array(200_000).fill(0))).toMatch(/^LIMIT_EXCEEDED.*values/);
  expect(await write('\\",[{'.repeat(120_000))).toContain("a.txt");
});

it("keeps what to undo and what was read while it is idle", async () => {
  const cwd = tempFolder({ "rules.json": '{"rules":[],"idleSeconds":0.01}', "a.txt": "old" });
  const { text } = await connect([".", "--rules", "rules.json"], { cwd });
  await text("read_file", { path: "a.txt" });
  await text("write_file", { path: "b.txt", content: "new" });
  writeFileSync(join(cwd, "a.txt"), "changed by another");
  await sleep(30);
  await text("write_file", { path: "a.txt", content: "stale" });
  await text("undo");
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("changed by another");
  expect(existsSync(join(cwd, "b.txt"))).toBe(false);
});

it("cancels a runaway search, and serves other calls meanwhile", async () => {
  const { call, text } = await connect([tempFolder({ "a.txt": `${"a".repeat(60)}!\n` })]);
  const controller = new AbortController();
  const runaway = call("search_files", { pattern: "^(a+)+$" }, { signal: controller.signal });
  expect(await text("read_file", { path: "a.txt" })).toMatch(/^aaa/);
  controller.abort();
  await expect(runaway).rejects.toThrow();
  expect(await text("search_files", { pattern: "!" })).toContain("a.txt");
});

describe("--rules", () => {
  it("holds parallel calls to a limit", async () => {
    const rules = JSON.stringify({
      rules: [{ kind: "maxCalls", tool: "read_file", max: 6 }],
      idleSeconds: 60,
    });
    const cwd = tempFolder({ "rules.json": `\uFEFF${rules}\r\n` });
    const { client, call } = await connect([".", "--rules", "rules.json"], { cwd });
    const replies = await Promise.all(
      Array.from({ length: 8 }, () => call("read_file", { path: "rules.json" })),
    );
    expect(replies.filter(({ isError }) => !isError)).toHaveLength(6);
    expect(client.getInstructions()).toContain("read_file");
  });

  it.each([
    ["nowhere", "nowhere"],
    [". --tools flies", "flies"],
    [". --rules missing.json", "missing.json"],
    [". --rules unknown-tool.json", "raed_file"],
    [". --rules no-max.json", "max"],
    [". --rules misspelt-option.json", "idleSecond"],
    [". --rules misspelt-field.json", "tol"],
  ])("fails at start-up on `%s`", (args, cause) => {
    const cwd = tempFolder({
      "unknown-tool.json": '[{"kind":"terminal","tool":"raed_file"}]',
      "misspelt-option.json": '{"rules":[],"idleSecond":1}',
      "misspelt-field.json": '[{"kind":"maxCalls","tol":"read_file","max":1}]',
      "no-max.json": '[{"kind":"maxCalls"}]',
    });
    const { status, stdout, stderr } = sh(`toolrail mcp ${args}`, cwd);
    expect([status === 0, stdout, stderr]).toEqual([false, "", expect.stringContaining(cause)]);
  });
});

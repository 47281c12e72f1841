import { spawnSync } from "node:child_process";
import { chmodSync, linkSync, mkdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { changeScene, treeOf } from "../../test/change-scene.ts";

const FILES = { a: "a", b: "b", "d/x": "x", "d/sub/y": "y" };

describe.each(["move_file", "copy_file"])("%s", (tool) => {
  const transfer = (run, source, destination, overwrite?) =>
    run.call(tool, { source, destination, overwrite });

  test("takes a folder with its modes, links and empty folders, and makes parents", async () => {
    const { run, at, mode, tree } = changeScene(FILES);
    chmodSync(at("d/x"), 0o700);
    symlinkSync("../a", at("d/link"));
    mkdirSync(at("d/empty"));
    const [before, contents] = [tree(), treeOf(at("d"))];
    await valueFrom(transfer(run, "d", "new/e"));
    expect(treeOf(at("new/e"))).toEqual(contents);
    expect(mode("new/e/x")).toBe(0o700);
    expect("d/x" in tree()).toBe(tool === "copy_file");
    await valueFrom(run.call("undo"));
    expect(tree()).toEqual(before);
  });

  test("replaces a file only with overwrite, and undo brings it back", async () => {
    const { run, read, tree } = changeScene(FILES);
    expect((await errorFrom(transfer(run, "a", "b"))).code).toBe("FILE_EXISTS");
    await valueFrom(transfer(run, "a", "b", true));
    expect(read("b")).toBe("a");
    await valueFrom(run.call("undo", { path: "b" }));
    expect(tree()).toEqual(FILES);
  });

  test.each(["a", "d"])("changes nothing when repeated for %s, and says so", async (source) => {
    const { run, toolkitWith } = changeScene(FILES);
    await valueFrom(transfer(run, source, "new"));
    const again = await transfer(toolkitWith().startRun(), source, "new");
    expect(again.value.changed).toBe(false);
    expect(again.text).toContain("nothing was changed");
  });

  test("lets only one of several parallel calls have the name", async () => {
    const { run, read } = changeScene(FILES);
    const results = await Promise.all(["a", "b"].map((source) => transfer(run, source, "c")));
    expect(results.map((result) => result.error?.code)).toEqual([undefined, "FILE_EXISTS"]);
    expect(read("c")).toBe("a");
  });

  test.each([
    ["FILE_NOT_FOUND", "missing", "c"],
    ["INVALID_PATH", "d", "d/sub/inner"],
    ["INVALID_PATH", "a", "a"],
    ["NOT_A_FILE", "a", "new/"],
    ["FILE_EXISTS", "d/sub", "a"],
    ["PATH_OUTSIDE_ROOTS", "a", "../a"],
    ["PATH_DENIED", "a", ".env"],
    ["PATH_DENIED", "secrets", "public"],
    ["PATH_DENIED", "d", "denied"],
    ["EXTENSION_DENIED", "a", "a.exe"],
    ["READ_ONLY", "d", "fixed"],
  ])("refuses with %s: %s to %s", async (code, source, destination) => {
    const files = { ...FILES, "secrets/deep/.env": "KEY" };
    const policy = { deny: ["denied/sub/y"], readOnly: ["fixed/x"], blockedExtensions: [".exe"] };
    const { run, tree } = changeScene(files, policy);
    expect((await errorFrom(transfer(run, source, destination))).code).toBe(code);
    expect(tree()).toEqual(files);
  });
});

test("a move keeps the file itself, and makes no copy of it", async () => {
  const { run, at, stored } = changeScene(FILES);
  const { ino } = statSync(at("a"));
  await valueFrom(run.call("move_file", { source: "a", destination: "c" }));
  expect(statSync(at("c")).ino).toBe(ino);
  expect(stored("changes").filter((name) => name.endsWith(".bak"))).toEqual([]);
});

test("a move replaces no folder, and no other name of the same file", async () => {
  const { run, at, tree } = changeScene(FILES);
  linkSync(at("a"), at("twin"));
  const move = (destination) =>
    run.call("move_file", { source: "a", destination, overwrite: true });
  expect((await errorFrom(move("d"))).code).toBe("FILE_EXISTS");
  expect((await errorFrom(move("twin"))).code).toBe("INVALID_PATH");
  expect(tree()).toEqual({ ...FILES, twin: "a" });
});

test("a move or delete acts on a link itself, and a copy on its target", async () => {
  const { run, at, tree } = changeScene({ a: "a" });
  const outside = tempFolder({ x: "x" });
  symlinkSync("a", at("link"));
  symlinkSync(outside, at("out"));
  await valueFrom(run.call("copy_file", { source: "link", destination: "copy" }));
  await valueFrom(run.call("move_file", { source: "link", destination: "moved" }));
  await valueFrom(run.call("delete_file", { path: "out" }));
  expect(tree()).toEqual({ a: "a", copy: "a", moved: "-> a" });
  expect(treeOf(outside)).toEqual({ x: "x" });
  await valueFrom(run.call("undo", { path: "out" }));
  await valueFrom(run.call("undo", { path: "moved" }));
  expect(tree()).toEqual({ a: "a", copy: "a", link: "-> a", out: `-> ${outside}` });
});

test("a copy is made again once its source has changed, and merges only with overwrite", async () => {
  const { run, at } = changeScene({ ...FILES, "e/own": "own" });
  const copy = (overwrite) => run.call("copy_file", { source: "d", destination: "e", overwrite });
  expect((await errorFrom(copy(false))).code).toBe("FILE_EXISTS");
  await valueFrom(copy(true));
  writeFileSync(at("d/x"), "X");
  await valueFrom(copy(true));
  expect(treeOf(at("e"))).toEqual({ own: "own", x: "X", "sub/y": "y" });
});

describe("delete_file", () => {
  test("deletes a file, and says when it is not there", async () => {
    const { run, tree } = changeScene({ a: "a" });
    expect(await textFrom(run.call("delete_file", { path: "a" }))).toBe("Deleted a.");
    expect((await valueFrom(run.call("delete_file", { path: "a" }))).changed).toBe(false);
    expect(tree()).toEqual({});
  });

  test("deletes a folder that undo brings back with its modes and links", async () => {
    const { run, at, tree, mode } = changeScene(FILES);
    symlinkSync("x", at("d/link"));
    mkdirSync(at("d/empty"));
    chmodSync(at("d/sub"), 0o777);
    chmodSync(at("d/x"), 0o467);
    const before = tree();
    await valueFrom(run.call("delete_file", { path: "d", recursive: true }));
    expect(tree()).toEqual({ a: "a", b: "b" });
    await valueFrom(run.call("undo", { path: "d" }));
    expect([tree(), mode("d/sub"), mode("d/x")]).toEqual([before, 0o777, 0o467]);
  });

  test.each([
    ["DIRECTORY_NOT_EMPTY", "d", false],
    ["INVALID_PATH", ".", true],
    ["PATH_DENIED", "repository", true],
    ["READ_ONLY", "d", true],
    ["EXTENSION_DENIED", "bin", true],
    ["NOT_A_FILE", "pipes", true],
  ])("refuses with %s: %s", async (code, path, recursive) => {
    const files = { ...FILES, "repository/.git/HEAD": "", "bin/a.exe": "", "pipes/a": "" };
    const { run, tree, at } = changeScene(files, { readOnly: ["y"], blockedExtensions: [".exe"] });
    spawnSync("mkfifo", [at("pipes/fifo")]);
    expect((await errorFrom(run.call("delete_file", { path, recursive }))).code).toBe(code);
    expect(tree()).toEqual({ ...files, "pipes/fifo": "special" });
  });
});

test("create_directory makes parents, is idempotent, and replaces no file", async () => {
  const { run, tree } = changeScene({ a: "a" }, { allowedExtensions: [".txt", ""] });
  const create = (path) => run.call("create_directory", { path });
  expect((await valueFrom(create("x/v1.2"))).changed).toBe(true);
  expect((await valueFrom(create("x/v1.2"))).changed).toBe(false);
  expect((await errorFrom(create("a"))).code).toBe("NOT_A_DIRECTORY");
  expect(tree()).toEqual({ a: "a", "x/v1.2/": "" });
});

test("only write_file, which can append, and undo are marked as not idempotent", () => {
  const { tools } = changeScene().toolkitWith();
  const marked = tools.filter((tool) => tool.effect === "write" && !tool.idempotent);
  expect(marked.map((tool) => tool.name)).toEqual(["write_file", "undo"]);
});

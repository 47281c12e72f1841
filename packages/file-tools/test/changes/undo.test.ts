import {
  appendFileSync,
  chmodSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { commandHistory } from "@toolrail/workspace/tools";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { changeScene } from "../change-scene.ts";

const write = (run, path, content, args = {}) =>
  valueFrom(run.call("write_file", { path, content, ...args }));
const undo = (run, args = {}) => valueFrom(run.call("undo", args));
const refusal = async (run, args = {}) => (await errorFrom(run.call("undo", args))).code;
const TWO_FILES = "--- a\n+++ a\n@@ -1 +1 @@\n-a\n+A\n--- b\n+++ b\n@@ -1 +1 @@\n-b\n+B\n";

test("an edit and its undo restore the bytes", async () => {
  const side = fc.uint8Array({ min: 1, maxLength: 40 });
  const property = fc.asyncProperty(side, side, async (left, right) => {
    const original = Buffer.concat([Buffer.from(" "), left, Buffer.from("\nMARK\n"), right]);
    const { run, bytes } = changeScene({ f: original });
    await valueFrom(
      run.call("edit_file", {
        path: "f",
        encoding: "utf-8",
        edits: [{ oldText: "MARK", newText: "x" }],
      }),
    );
    await undo(run, { path: "f" });
    expect(bytes("f")).toEqual(original);
  });
  await fc.assert(property, { numRuns: 20 });
});

test("without a path, it reverts this run's latest change and never another's", async () => {
  const { run, toolkitWith, tree } = changeScene({ a: "a\n", b: "b\n" });
  const other = toolkitWith().startRun();
  await valueFrom(run.call("apply_patch", { patch: TWO_FILES }));
  await write(other, "c", "theirs");
  expect(await textFrom(run.call("undo"))).toBe("Undid apply_patch.\nrestored a\nrestored b");
  expect(await refusal(run)).toBe("NOTHING_TO_UNDO");
  expect(tree()).toEqual({ a: "a\n", b: "b\n", c: "theirs" });
});

test("with a path, it reverts that file alone, and the rest can follow", async () => {
  const { run, tree } = changeScene({ a: "a\n", b: "b\n" });
  await valueFrom(run.call("apply_patch", { patch: TWO_FILES }));
  await undo(run, { path: "b" });
  expect(tree()).toEqual({ a: "A\n", b: "b\n" });
  expect((await undo(run)).files).toEqual([{ path: "a", action: "restored" }]);
});

test("brings back one file of a deleted folder, and later the others", async () => {
  const files = { "d/e/x": "x", "d/y": "y" };
  const { run, tree } = changeScene(files);
  await valueFrom(run.call("delete_file", { path: "d", recursive: true }));
  await undo(run, { path: "d/e/x" });
  expect(tree()).toEqual({ "d/e/x": "x" });
  await undo(run);
  expect(tree()).toEqual(files);
});

test("a folder's path reverts what one change put into it", async () => {
  const files = { "from/x": "x", "to/own": "own" };
  const { run, tree } = changeScene(files);
  await valueFrom(run.call("copy_file", { source: "from", destination: "to", overwrite: true }));
  await undo(run, { path: "to" });
  expect(tree()).toEqual(files);
});

test("a large folder takes one log, and each file in it still has its history", async () => {
  const files = Object.fromEntries(Array.from({ length: 250 }, (_, at) => [`from/${at}`, `${at}`]));
  const { run, stored, tree } = changeScene(files);
  await valueFrom(run.call("copy_file", { source: "from", destination: "to" }));
  expect([stored("files").length, Object.keys(tree()).length]).toEqual([1, 500]);
  await write(run, "to/249", "edited");
  const { changes } = await valueFrom(run.call("file_history", { path: "to/249" }));
  expect(changes.map(({ tool }) => tool)).toEqual(["write_file", "copy_file"]);
  for (const path of ["to/249", "to/249", "to"]) await undo(run, { path });
  expect([await refusal(run, { path: "to/7" }), tree()]).toEqual(["NOTHING_TO_UNDO", files]);
});

test("parallel undos each take one step", async () => {
  const { run, read } = changeScene({ f: "0" });
  for (const content of "1234") await write(run, "f", content);
  await Promise.all([undo(run), undo(run, { path: "f" }), undo(run)]);
  expect(read("f")).toBe("1");
});

test("follows a link that was written through, and keeps a mode that was set since", async () => {
  const { run, at, tree, mode } = changeScene({ real: "old" });
  symlinkSync("real", at("link"));
  await write(run, "link", "new");
  chmodSync(at("real"), 0o700);
  await undo(run, { path: "link" });
  expect([tree(), mode("real")]).toEqual([{ link: "-> real", real: "old" }, 0o700]);
});

describe("after somebody else's change", () => {
  test("it refuses as a whole, and when forced keeps that content too", async () => {
    const { run, at, tree } = changeScene({ a: "a\n", b: "b\n" });
    await valueFrom(run.call("apply_patch", { patch: TWO_FILES }));
    writeFileSync(at("b"), "!\n");
    expect(await refusal(run)).toBe("UNDO_CONFLICT");
    expect(tree()).toEqual({ a: "A\n", b: "!\n" });
    const { overridden } = await undo(run, { force: true });
    expect(tree()).toEqual({ a: "a\n", b: "b\n" });
    expect(overridden.map(({ backupPath }) => readFileSync(backupPath, "utf8"))).toEqual(["!\n"]);

    const { changes } = await valueFrom(run.call("file_history", { path: "b" }));
    await undo(run, { change: changes[0].change });
    expect(tree()).toEqual({ a: "A\n", b: "!\n" });
    await undo(run, { path: "a" });
    expect(tree()).toEqual({ a: "a\n", b: "!\n" });
  });

  test("it does not remove a folder that has been put to use", async () => {
    const { run, at, tree } = changeScene();
    await valueFrom(run.call("create_directory", { path: "d" }));
    await write(run, "parent/f", "ours");
    for (const folder of ["d", "parent"]) writeFileSync(at(`${folder}/theirs`), "theirs");
    await undo(run);
    expect(await refusal(run)).toBe("UNDO_CONFLICT");
    expect(tree()).toEqual({ "d/theirs": "theirs", "parent/theirs": "theirs" });
  });

  test("it cuts a log back only when forced, and keeps what it cuts", async () => {
    const { run, at, read } = changeScene({ log: "1" });
    await write(run, "log", "2", { append: true });
    appendFileSync(at("log"), "3");
    expect(await refusal(run)).toBe("UNDO_CONFLICT");
    const { overridden } = await undo(run, { force: true });
    expect([read("log"), readFileSync(overridden[0].backupPath, "utf8")]).toEqual(["1", "23"]);
  });

  test("it never cuts a log that has been rotated", async () => {
    const { run, at, read } = changeScene({ log: "1" });
    await write(run, "log", "2", { append: true });
    writeFileSync(at("log"), "fresh");
    expect([await refusal(run, { force: true }), read("log")]).toEqual(["NOT_UNDOABLE", "fresh"]);
  });

  test("it does not move back over a new file", async () => {
    const { run, at, tree } = changeScene({ a: "ours" });
    await valueFrom(run.call("move_file", { source: "a", destination: "b" }));
    writeFileSync(at("a"), "theirs");
    expect(await refusal(run)).toBe("UNDO_CONFLICT");
    const { overridden } = await undo(run, { force: true });
    expect(tree()).toEqual({ a: "ours" });
    expect(readFileSync(overridden[0].backupPath, "utf8")).toBe("theirs");
  });

  test("a forced undo with nothing left to do still counts as done", async () => {
    const { run, at } = changeScene();
    await write(run, "f", "x");
    rmSync(at("f"));
    await undo(run, { force: true });
    expect(await refusal(run)).toBe("NOTHING_TO_UNDO");
  });
});

test("restores nothing from a backup that is damaged or was never made", async () => {
  const { run, tree } = changeScene({ a: "old", b: "old" });
  writeFileSync((await write(run, "a", "new")).backupPath, "");
  await write(run, "b", "new", { createBackup: false });
  for (const path of "ab") expect(await refusal(run, { path })).toBe("NOT_UNDOABLE");
  expect(tree()).toEqual({ a: "new", b: "new" });
});

test("sees only the files that its sandbox allows", async () => {
  const { run, toolkitWith, at, tree } = changeScene({
    "d/secret.txt": "s",
    "d/x": "x",
    "e/y": "",
  });
  await valueFrom(run.call("delete_file", { path: "d", recursive: true }));
  const [{ change }] = (await valueFrom(run.call("file_history"))).changes;
  const runWith = (options) => toolkitWith(options).startRun();
  expect(await refusal(runWith({ roots: [at("e")] }), { change })).toBe("NOTHING_TO_UNDO");
  expect(await refusal(runWith({ deny: ["secret.txt"] }), { path: "d" })).toBe("NOTHING_TO_UNDO");
  expect(await refusal(runWith({ readOnly: true }), { change })).toBe("READ_ONLY");
  const blind = runWith({ blockedExtensions: [".txt"] });
  expect((await valueFrom(blind.call("file_history", { path: "d/secret.txt" }))).changes).toEqual(
    [],
  );
  expect(tree()).toEqual({ "e/y": "" });
});

test("a command undoes the latest command of its project, and never an agent's change", async () => {
  const { run, toolkitWith, at, root, tree } = changeScene({ "one/sub/k": "", "two/k": "" });
  const command = (folder) =>
    toolkitWith({ roots: [at(folder), root] }, { middleware: [commandHistory] }).startRun();
  await write(command("one"), "first", "1");
  await write(command("one/sub"), "second", "2");
  await write(command("two"), "elsewhere", "3");
  await write(run, "one/agent", "4");
  expect((await undo(command("one"))).files).toEqual([{ path: "sub/second", action: "removed" }]);
  expect((await undo(command("one"))).files).toEqual([{ path: "first", action: "removed" }]);
  expect(await refusal(command("one"))).toBe("NOTHING_TO_UNDO");
  expect(tree()).toMatchObject({ "two/elsewhere": "3", "one/agent": "4" });
});

test("file_history lists a file's changes, newest first", async () => {
  const { run } = changeScene();
  await write(run, "f", "1");
  await write(run, "f", "2", { append: true });
  await write(run, "f", "3");
  await undo(run);
  const list = (args) => run.call("file_history", { path: "f", ...args });
  const { changes } = await valueFrom(list());
  expect(changes.map(({ tool, action, undone }) => [tool, action, undone])).toEqual([
    ["undo", "replaced", false],
    ["write_file", "replaced", true],
    ["write_file", "appended", false],
    ["write_file", "created", false],
  ]);
  expect(readFileSync(changes[1].backupPath, "utf8")).toBe("12");
  expect(await textFrom(list({ maxResults: 1 }))).toMatch(/Z undo: f replaced\n\[There are more/);
});

test("a command's stream is the latest change when it ends, not when it starts", async () => {
  const { toolkitWith, tree } = changeScene();
  const command = () => toolkitWith({}, { middleware: [commandHistory] }).startRun();
  async function* slowly() {
    yield Buffer.alloc(10_000);
    await write(command(), "quick", "q");
  }
  await write(command(), "slow", slowly());
  await undo(command());
  expect(tree()).toEqual({ quick: "q" });
});

test("does not move back a folder that another run has put in the place of the moved one", async () => {
  const { run, toolkitWith, tree } = changeScene({ "a/mine": "1", "c/theirs": "2" });
  const other = toolkitWith().startRun();
  await valueFrom(run.call("move_file", { source: "a", destination: "b" }));
  await valueFrom(other.call("delete_file", { path: "b", recursive: true }));
  await valueFrom(other.call("move_file", { source: "c", destination: "b" }));
  expect(await refusal(run)).toBe("UNDO_CONFLICT");
  for (const undoer of [other, other, run]) await undo(undoer);
  expect(tree()).toEqual({ "a/mine": "1", "c/theirs": "2" });
});

test("redoes a delete whose undo found the folders back in place", async () => {
  const { run, tree } = changeScene({ "d/e/a": "a" });
  await valueFrom(run.call("delete_file", { path: "d", recursive: true }));
  await write(run, "d/e/b", "b");
  await undo(run, { path: "d" });
  const { changes } = await valueFrom(run.call("file_history", { path: "d" }));
  await undo(run, { change: changes[0].change });
  expect(tree()).toEqual({ "d/e/b": "b" });
});

test("undoes a move after the file was moved on with its folder, and written", async () => {
  const { run, tree } = changeScene({ f: "f" });
  await valueFrom(run.call("move_file", { source: "f", destination: "d/f" }));
  await valueFrom(run.call("move_file", { source: "d", destination: "e" }));
  await write(run, "e/f", "new");
  for (let step = 0; step < 3; step++) await undo(run);
  expect(tree()).toEqual({ f: "f" });
});

test("a folder's history has the changes to its files, and undo takes the latest", async () => {
  const { run, tree } = changeScene({ "d/a": "a", "d/e/b": "b", other: "o" });
  await write(run, "d/a", "A");
  await valueFrom(run.call("delete_file", { path: "d/e/b" }));
  await write(run, "other", "O");
  const { changes } = await valueFrom(run.call("file_history", { path: "d" }));
  expect(changes.map(({ path, action }) => `${path} ${action}`)).toEqual([
    "d/e/b deleted",
    "d/a replaced",
  ]);
  await undo(run, { path: "d" });
  expect(tree()).toEqual({ "d/a": "A", "d/e/b": "b", other: "O" });
});

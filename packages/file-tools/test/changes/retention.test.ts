import { appendFileSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { commandHistory } from "@toolrail/workspace/tools";
import { expect, onTestFinished, test, vi } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { changeScene } from "../change-scene.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

function sceneOf(files = {}, options = {}) {
  const scene = changeScene(files, options);
  return {
    ...scene,
    write: (path, content, args = {}) =>
      valueFrom(scene.run.call("write_file", { path, content, ...args })),
    sizeOf: (folder) =>
      scene
        .stored(folder)
        .reduce(
          (sum, name) => sum + statSync(`${scene.stateDir}/history-v1/${folder}/${name}`).size,
          0,
        ),
  };
}

function travel(days) {
  vi.setSystemTime(Date.now() + days * DAY_MS);
  onTestFinished(() => void vi.useRealTimers());
}

test("keeps an overwrite through hundreds of appends and 29 days", async () => {
  const { run, write, read } = sceneOf({ f: "original" });
  await write("f", "new");
  for (let count = 0; count < 210; count++) await write("f", ".", { append: true });
  travel(29);
  await write("other", "x");
  for (let count = 0; count < 212; count++) await valueFrom(run.call("undo"));
  expect(read("f")).toBe("original");
});

test("a later change drops what is older than 30 days, with its log", async () => {
  const { write, stored } = sceneOf({ a: "a", b: "b" });
  const old = await write("a", "new");
  travel(30.1);
  const recent = await write("b", "new");
  expect([old, recent].map(({ backupPath }) => existsSync(backupPath))).toEqual([false, true]);
  expect(stored("files")).toHaveLength(1);
});

test("past the owner's cap the oldest changes go, and the log stays short", async () => {
  const { run, write, read, sizeOf } = sceneOf({}, { maxHistoryBytes: 100_000 });
  const version = (number) => `${number}`.padEnd(10_000);
  for (let number = 0; number <= 120; number++) {
    await write("f", version(number));
    expect(sizeOf("changes")).toBeLessThanOrEqual(100_000);
  }
  expect(sizeOf("files")).toBeLessThan(20_000);
  await valueFrom(run.call("undo"));
  await valueFrom(run.call("undo"));
  expect(read("f")).toBe(version(118));
});

test("refuses a change that the cap could never hold, and drops nothing for it", async () => {
  const files = { small: "s", big: "x".repeat(200_000) };
  const { run, write, tree } = sceneOf(files, { maxHistoryBytes: 100_000 });
  await write("small", "new");
  const error = await errorFrom(run.call("delete_file", { path: "big" }));
  expect([error.code, error.suggestion]).toEqual([
    "DISK_FULL",
    expect.stringContaining("maxHistoryBytes"),
  ]);
  await valueFrom(run.call("undo"));
  expect(tree()).toEqual(files);
});

test("undoes a change whose own content is too large to keep, and says so", async () => {
  const { run, write, read } = sceneOf({ f: "old" }, { maxHistoryBytes: 100_000 });
  await write("f", "x".repeat(200_000));
  expect((await run.call("undo")).text).toContain("cannot be redone");
  expect(read("f")).toBe("old");
});

test.each([
  ["a run", []],
  ["a command", [commandHistory]],
])("%s never undoes an older change in the place of a dropped one", async (_, middleware) => {
  const big = "x".repeat(60_000);
  const { toolkitWith, tree } = sceneOf(
    { small: "0", big, other: big },
    { maxHistoryBytes: 100_000 },
  );
  const run = toolkitWith({}, { middleware }).startRun();
  await valueFrom(run.call("write_file", { path: "small", content: "1" }));
  await valueFrom(run.call("delete_file", { path: "big" }));
  await valueFrom(toolkitWith().startRun().call("delete_file", { path: "other" }));
  expect((await errorFrom(run.call("undo"))).code).toBe("NOTHING_TO_UNDO");
  expect(tree()).toEqual({ small: "1" });
});

test("keeps no old content where the owner has said so", async () => {
  const { write, stored } = sceneOf({ f: "secret" }, { createBackup: false });
  expect((await write("f", "new", { createBackup: true })).backupPath).toBeUndefined();
  expect(stored("changes").filter((name) => name.endsWith(".bak"))).toEqual([]);
});

test("undoes from the record alone, as after a power cut that cost the log", async () => {
  const { run, write, read, stateDir } = sceneOf({ f: "old" });
  await write("f", "new");
  rmSync(`${stateDir}/history-v1/files`, { recursive: true });
  await valueFrom(run.call("undo"));
  expect(read("f")).toBe("old");
});

test("keeps changes in order when the clock is set back", async () => {
  const { toolkitWith, read } = sceneOf({ f: "0" });
  const command = () => toolkitWith({}, { middleware: [commandHistory] }).startRun();
  await valueFrom(command().call("write_file", { path: "f", content: "1" }));
  travel(-1);
  await valueFrom(command().call("write_file", { path: "f", content: "2" }));
  await valueFrom(command().call("undo"));
  expect(read("f")).toBe("1");
});

test("stores the documented format, and reads past a line that was cut off", async () => {
  const { run, write, read, stored, stateDir, at } = sceneOf({ f: "0" });
  await write("f", "1");
  const name = stored("changes").find((each) => each.endsWith(".jsonl"));
  const lines = readFileSync(`${stateDir}/history-v1/changes/${name}`, "utf8").trim().split("\n");
  expect(Object.assign({}, ...lines.map((line) => JSON.parse(line)))).toMatchObject({
    record: { version: 1, tool: "write_file" },
    entries: [
      { path: at("f"), before: { type: "file", size: 1 }, backup: name.replace("jsonl", "0.bak") },
    ],
  });
  appendFileSync(`${stateDir}/history-v1/files/${stored("files")[0]}`, '{"id":"cut');
  await write("f", "2");
  await valueFrom(run.call("undo", { path: "f" }));
  await valueFrom(run.call("undo", { path: "f" }));
  expect(read("f")).toBe("0");
});

import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { createSandbox } from "@toolrail/validators";
import { expect, onTestFinished, test, vi } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { changeScene } from "../../test/change-scene.ts";
import { Workplace } from "../change/workplace.ts";
import { RETENTION, sweepHistory } from "./retention.ts";

function sceneOf(files = {}) {
  const scene = changeScene(files);
  const place = new Workplace(createSandbox({ roots: [scene.root], stateDir: scene.stateDir }));
  const latestId = () => scene.stored("changes").sort().at(-1).split(".")[0];
  return {
    ...scene,
    write: (path, content) => valueFrom(scene.run.call("write_file", { path, content })),
    sweep: (limits) => sweepHistory(place, latestId(), { ...RETENTION, ...limits }),
  };
}

test("keeps a little over 100 changes of one file, and all of them can be undone", async () => {
  const { run, write, read, stored } = sceneOf({ f: "0" });
  for (let version = 1; version <= 150; version++) await write("f", `${version}`);
  const kept = stored("changes").length / 2;
  expect(kept).toBeGreaterThanOrEqual(100);
  expect(kept).toBeLessThan(130);
  for (let step = 0; step < kept; step++) await valueFrom(run.call("undo", { path: "f" }));
  expect(read("f")).toBe(`${150 - kept}`);
  expect((await errorFrom(run.call("undo"))).code).toBe("NOTHING_TO_UNDO");
});

test("drops the oldest changes past the count, with their logs", async () => {
  const { write, sweep, stored } = sceneOf({ a: "a", b: "b", c: "c" });
  const backups = [];
  for (const path of "abc") backups.push((await write(path, "new")).backupPath);
  await sweep({ maxChanges: 1 });
  expect(backups.map(existsSync)).toEqual([false, true, true]);
  expect(stored("files")).toHaveLength(2);
});

test("never drops the newest backup to make room for its own change", async () => {
  const { run, write, sweep, read } = sceneOf({ f: "x".repeat(50_000) });
  const older = await write("f", "y".repeat(50_000));
  await write("f", "small");
  await sweep({ maxBytes: 10_000 });
  expect(existsSync(older.backupPath)).toBe(false);
  await valueFrom(run.call("undo"));
  expect(read("f")).toHaveLength(50_000);
});

test("a later change sweeps away what is older than 30 days", async () => {
  const { write } = sceneOf({ a: "a", b: "b" });
  const old = await write("a", "new");
  vi.setSystemTime(Date.now() + RETENTION.maxAgeMs + 60_000);
  onTestFinished(() => void vi.useRealTimers());
  const recent = await write("b", "new");
  expect([old, recent].map(({ backupPath }) => existsSync(backupPath))).toEqual([false, true]);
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

test("refuses to undo half of a change whose other half has been dropped", async () => {
  const { run, toolkitWith, tree } = sceneOf({ draft: "mine" });
  await valueFrom(run.call("move_file", { source: "draft", destination: "notes" }));
  const other = toolkitWith().startRun();
  for (let version = 1; version <= 130; version++) {
    await valueFrom(other.call("write_file", { path: "notes", content: `${version}` }));
  }
  expect((await errorFrom(run.call("undo"))).code).toBe("NOT_UNDOABLE");
  expect(tree()).toEqual({ notes: "130" });
});

test("does not undo an older change in the place of one that has been dropped", async () => {
  const { run, toolkitWith, write, sweep, tree } = sceneOf({ small: "0", big: "x".repeat(50_000) });
  await write("small", "1");
  await write("big", "1");
  await valueFrom(toolkitWith().startRun().call("create_directory", { path: "d" }));
  await sweep({ maxBytes: 20_000 });
  expect((await errorFrom(run.call("undo"))).code).toBe("NOTHING_TO_UNDO");
  expect(tree()).toEqual({ small: "1", big: "1", "d/": "" });
  await valueFrom(run.call("undo", { path: "small" }));
});

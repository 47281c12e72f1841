import fs, {
  appendFileSync,
  chmodSync,
  chownSync,
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { createSandbox } from "@toolrail/validators";
import { changeFiles, type Plan } from "@toolrail/workspace/tools";
import { expect, onTestFinished, test, vi } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { changeScene, isRoot, streamOf, treeOf } from "../change-scene.ts";

function sceneOf(files = {}) {
  const scene = changeScene(files);
  const sandbox = createSandbox({ roots: [scene.root], stateDir: scene.stateDir });
  const context = { signal: new AbortController().signal, state: scene.run.state };
  const change = (plan: Plan, request = {}) =>
    changeFiles(sandbox, context, { tool: "test", paths: [scene.root], ...request }, plan);
  return { ...scene, change };
}

function spyOnDisk(name: string, implementation?) {
  const spy = vi.spyOn(fs, name);
  if (implementation) spy.mockImplementation(implementation);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}

const FILES = { a: "a", b: "b", c: "c", log: "1", "d/e": "e" };
const everyKindOfStep = (at) => async (change) => {
  await change.write(at("a"), [Buffer.from("A"), Buffer.from("A")]);
  await change.write(at("new/deep/f"), streamOf("f", "f"), { mode: 0o700 });
  await change.copy(at("new/deep/f"), at("twin"));
  await change.append(at("log"), "2");
  await change.link(at("link"), "a");
  await change.makeFolder(at("empty"));
  await change.move(at("b"), at("c"), { overwrite: true });
  await change.delete(at("d"));
  await change.write(at("d"), "first");
  await change.write(at("d"), "a file now");
};

test("lands steps of every kind together, and one undo reverts them all", async () => {
  const { change, at, tree, run, mode } = sceneOf(FILES);
  await change(everyKindOfStep(at));
  expect(tree()).toEqual({
    a: "AA",
    c: "b",
    d: "a file now",
    log: "12",
    link: "-> a",
    twin: "ff",
    "empty/": "",
    "new/deep/f": "ff",
  });
  expect(mode("new/deep/f")).toBe(0o700);
  await valueFrom(run.call("undo"));
  expect(tree()).toEqual(FILES);
});

test.each([true, false])(
  "takes all back when the last step fails (hard links: %s)",
  async (has) => {
    const { change, at, tree, stored } = sceneOf(FILES);
    if (!has) {
      spyOnDisk("linkSync", () => {
        throw Object.assign(new Error("no hard links here"), { code: "EPERM" });
      });
    }
    const { ino } = statSync(at("a"));
    const outcome = change(async (steps) => {
      await everyKindOfStep(at)(steps);
      await steps.write(at("raced"), "ours", { overwrite: false });
      writeFileSync(at("raced"), "theirs");
    });
    await expect(outcome).rejects.toMatchObject({ code: "FILE_EXISTS" });
    expect(tree()).toEqual({ ...FILES, raced: "theirs" });
    expect(statSync(at("a")).ino).toBe(ino);
    expect([...stored("pending"), ...stored("changes")]).toEqual([]);
  },
);

test("a dry run and a plan that throws leave nothing behind", async () => {
  const { change, at, tree, stored } = sceneOf(FILES);
  expect(await change(everyKindOfStep(at), { dryRun: true })).toMatchObject({ changed: true });
  const failing = change(async (steps) => {
    await everyKindOfStep(at)(steps);
    throw new Error("on second thought");
  });
  await expect(failing).rejects.toThrow("on second thought");
  expect(tree()).toEqual(FILES);
  expect([...stored("pending"), ...stored("changes")]).toEqual([]);
});

test("never moves over a file that appears at the last moment", async () => {
  const { change, at, tree } = sceneOf({ a: "ours" });
  const outcome = change(async (steps) => {
    await steps.move(at("a"), at("b"));
    writeFileSync(at("b"), "theirs");
  });
  await expect(outcome).rejects.toMatchObject({ code: "FILE_EXISTS" });
  expect(tree()).toEqual({ a: "ours", b: "theirs" });
});

test("does not replace or delete what another program wrote after the plan looked", async () => {
  const { change, at, tree } = sceneOf({ a: "a", "d/e": "e" });
  const write = change(async (steps) => {
    await steps.write(at("a"), `${steps.read(at("a"))}!`);
    appendFileSync(at("a"), " typed");
  });
  await expect(write).rejects.toMatchObject({ code: "FILE_CHANGED" });
  const deletion = change(async (steps) => {
    await steps.delete(at("d"));
    writeFileSync(at("d/late"), "late");
  });
  await expect(deletion).rejects.toMatchObject({ code: "FILE_CHANGED" });
  expect(tree()).toEqual({ a: "a typed", "d/e": "e", "d/late": "late" });
});

test("writes through no link among the parents, whether planned or swapped in", async () => {
  const { change, at } = sceneOf({ "d/x": "x" });
  const outside = tempFolder();
  const planned = change(async (steps) => {
    await steps.link(at("out"), outside);
    await steps.write(at("out/x"), "x");
  });
  await expect(planned).rejects.toMatchObject({ code: "NOT_A_DIRECTORY" });
  mkdirSync(`${outside}/sub`);
  renameSync(at("d"), at("was-d"));
  symlinkSync(outside, at("d"));
  const swapped = change((steps) => steps.write(at("d/sub/x"), "x"));
  await expect(swapped).rejects.toMatchObject({ code: "NOT_A_DIRECTORY" });
  expect(treeOf(outside)).toEqual({ "sub/": "" });
});

test("holds each step to the policy and to the locked paths", async () => {
  const { change, at } = sceneOf();
  const secret = change((steps) => steps.write(at(".env"), "x"));
  await expect(secret).rejects.toMatchObject({ code: "PATH_DENIED" });
  const unlocked = change((steps) => steps.write(at("ab"), "x"), { paths: [at("a")] });
  await expect(unlocked).rejects.toThrow("not among the paths");
});

test("fills a folder before making it read-only", async () => {
  const { change, at, mode, read } = sceneOf();
  await change(async (steps) => {
    await steps.makeFolder(at("d"), { mode: 0o500 });
    await steps.write(at("d/f"), "f");
  });
  expect([mode("d"), read("d/f")]).toEqual([0o500, "f"]);
  chmodSync(at("d"), 0o700);
});

test("skips a repeated call only while all its files are as it left them", async () => {
  const { change, at, tree } = sceneOf({ a: "", b: "" });
  const addMark = (repeatKey) =>
    change(
      async (steps) => {
        for (const name of "ab") await steps.write(at(name), `${steps.read(at(name))}x`);
      },
      { repeatKey },
    );
  await addMark(1);
  expect(await addMark(1)).toMatchObject({ changed: false, repeated: true });
  expect(tree()).toEqual({ a: "x", b: "x" });
  writeFileSync(at("b"), "y");
  await addMark(1);
  await addMark(2);
  expect(tree()).toEqual({ a: "xxx", b: "yxx" });
});

test("flushes the content before the rename, and the folder after it", async () => {
  const { run } = changeScene({ a: "old" });
  const spies = ["fsync", "fsyncSync", "renameSync"].map((name) => spyOnDisk(name));
  await valueFrom(run.call("write_file", { path: "a", content: "new" }));
  const [background, direct, [rename]] = spies.map((spy) => spy.mock.invocationCallOrder);
  const flushes = [...background, ...direct].sort((left, right) => left - right);
  expect(flushes.map((order) => order < rename).slice(-2)).toEqual([true, false]);
});

test("keeps the mode and the owner", async () => {
  const { run, at, mode } = changeScene({ a: "old" });
  if (isRoot) chownSync(at("a"), 1234, 5678);
  chmodSync(at("a"), 0o4776);
  const { uid, gid } = statSync(at("a"));
  for (const content of ["new", streamOf("newer")]) {
    await valueFrom(run.call("write_file", { path: "a", content }));
    expect(mode("a")).toBe(0o4776);
    expect(statSync(at("a"))).toMatchObject({ uid, gid });
  }
});

test("a write leaves other hard links alone, and no later write reaches the backup", async () => {
  const { run, at, read } = changeScene({ a: "old" });
  linkSync(at("a"), at("other"));
  const descriptor = fs.openSync(at("a"), "a");
  const { backupPath } = await valueFrom(run.call("write_file", { path: "a", content: "new" }));
  expect(read("other")).toBe("old");
  fs.writeSync(descriptor, " late");
  fs.closeSync(descriptor);
  expect(readFileSync(backupPath, "utf8")).toBe("old");
});

test("keeps its state private, and makes the folder again if it is removed", async () => {
  const stateDir = `${tempFolder()}/state`;
  const { run } = changeScene({ a: "old" }, { stateDir });
  await valueFrom(run.call("write_file", { path: "a", content: "new" }));
  rmSync(stateDir, { recursive: true });
  const { backupPath } = await valueFrom(run.call("write_file", { path: "a", content: "newer" }));
  expect([stateDir, backupPath].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
});

test("changes nothing where the state folder is unusable, and says how to move it", async () => {
  const stateDir = `${tempFolder({ file: "" })}/file/state`;
  const { run, tree } = changeScene({ a: "old" }, { stateDir });
  for (const content of ["new", streamOf("new")]) {
    const error = await errorFrom(run.call("write_file", { path: "a", content }));
    expect(error.code).toBe("STATE_UNAVAILABLE");
    expect(error.suggestion).toContain("TOOLRAIL_STATE_DIR");
  }
  expect(tree()).toEqual({ a: "old" });
});

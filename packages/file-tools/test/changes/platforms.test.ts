import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { describe, expect, onTestFinished, test } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { changeScene } from "../change-scene.ts";

// Linux cannot run other systems' kernels, so their documented habits are laid over real files.

const FILES = { a: "a\n", b: "b\n", "d/c": "c\n" };
const PATCH = `*** Begin Patch
*** Update File: a
@@
-a
+A
*** Delete File: d/c
*** Update File: b
@@
-b
+B
*** End Patch
`;

function intercept(name, wrapper) {
  const real = fs[name];
  fs[name] = (...args) => wrapper(real, ...args);
  syncBuiltinESMExports();
  onTestFinished(() => {
    fs[name] = real;
    syncBuiltinESMExports();
  });
}

function fail(code) {
  throw Object.assign(new Error(code), { code });
}

test("a backup and its journal are flushed before the old content goes", async () => {
  const { run, at } = changeScene(FILES);
  const events = [];
  intercept("fsync", (real, descriptor, done) => {
    const file = fs.readlinkSync(`/proc/self/fd/${descriptor}`);
    real(descriptor, (error) => {
      events.push(file.split(/[./]/).at(-1));
      done(error);
    });
  });
  intercept("renameSync", (real, from, to) => {
    if (to === at("a")) events.push("replaced");
    real(from, to);
  });
  await valueFrom(run.call("write_file", { path: "a", content: "new" }));
  const before = events.slice(0, events.indexOf("replaced"));
  expect(before.sort()).toEqual(["bak", "changes", "lock", "pending", "tmp"]);
});

describe("on Windows", () => {
  function onWindows() {
    const { platform } = process;
    Object.defineProperty(process, "platform", { value: "win32" });
    onTestFinished(() => void Object.defineProperty(process, "platform", { value: platform }));
  }

  test("a rename that a virus scanner blocks for a moment is tried again", async () => {
    const { run, root, tree } = changeScene(FILES);
    onWindows();
    let tries = 0;
    intercept("renameSync", (real, from, to) =>
      to.startsWith(root) && ++tries % 3 !== 0 ? fail("EPERM") : real(from, to),
    );
    await valueFrom(run.call("apply_patch", { patch: PATCH }));
    expect(tree()).toEqual({ a: "A\n", b: "B\n", "d/": "" });
  });

  test("what the blocking program wrote meanwhile is kept", async () => {
    const { run, at, read } = changeScene(FILES);
    onWindows();
    intercept("renameSync", (real, from, to) => {
      if (to !== at("a") || read("a") === "theirs") return real(from, to);
      fs.writeFileSync(to, "theirs");
      fail("EPERM");
    });
    const error = await errorFrom(run.call("write_file", { path: "a", content: "ours" }));
    expect([error.code, read("a")]).toEqual(["FILE_CHANGED", "theirs"]);
  });

  test("a file whose time is set when its writer closes it lands, and is undone", async () => {
    const { run, tree } = changeScene(FILES);
    const written = new Set();
    intercept("writeSync", (real, descriptor, ...rest) => {
      written.add(descriptor);
      return real(descriptor, ...rest);
    });
    intercept("closeSync", (real, descriptor) => {
      if (written.delete(descriptor)) fs.futimesSync(descriptor, new Date(), Date.now() / 1000 + 1);
      real(descriptor);
    });
    await valueFrom(run.call("apply_patch", { patch: PATCH }));
    await valueFrom(run.call("undo"));
    expect(tree()).toEqual(FILES);
  });
});

describe("on FAT, where there are no links and a rename changes the inode", () => {
  function onFat({ root }, failsAt = "") {
    const renames = new Map();
    intercept("linkSync", () => fail("EPERM"));
    intercept("renameSync", (real, from, to) => {
      if (from === failsAt) fail("EIO");
      real(from, to);
      const { ino } = fs.statSync(to, { bigint: true });
      if (to.startsWith(root)) renames.set(ino, (renames.get(ino) ?? 0n) + 1n);
    });
    intercept("lstatSync", (real, path, options) => {
      const stats = real(path, options);
      if (stats && options?.bigint) stats.ino += (renames.get(stats.ino) ?? 0n) << 40n;
      return stats;
    });
  }

  test("a change that fails half-way loses no file", async () => {
    const scene = changeScene(FILES);
    onFat(scene, scene.at("b"));
    expect((await errorFrom(scene.run.call("apply_patch", { patch: PATCH }))).code).toBe(
      "IO_ERROR",
    );
    expect(scene.tree()).toEqual(FILES);
  });

  test("moves and writes are undone", async () => {
    const scene = changeScene(FILES);
    const { run } = scene;
    onFat(scene);
    await valueFrom(run.call("move_file", { source: "a", destination: "d/a" }));
    await valueFrom(run.call("move_file", { source: "d/a", destination: "b", overwrite: true }));
    await valueFrom(run.call("move_file", { source: "d", destination: "e" }));
    await valueFrom(run.call("write_file", { path: "b", content: "new" }));
    for (let step = 0; step < 4; step++) await valueFrom(run.call("undo"));
    expect(scene.tree()).toEqual(FILES);
  });
});

test("a rename that changes only letter case works where case is ignored", async () => {
  const { run, root, tree } = changeScene({ "readme.md": "text" });
  const stored = (path) => {
    if (!String(path).startsWith(`${root}/`)) return path;
    const same = (name) => `${root}/${name}`.toLowerCase() === path.toLowerCase();
    const name = fs.readdirSync(root).find(same);
    return name ? `${root}/${name}` : path;
  };
  const { native } = fs.realpathSync;
  fs.realpathSync.native = (path) => native(stored(path));
  onTestFinished(() => {
    fs.realpathSync.native = native;
  });
  intercept("lstatSync", (real, path, options) => real(stored(path), options));
  intercept("renameSync", (real, from, to) => real(stored(from), stored(to)));

  await valueFrom(run.call("move_file", { source: "readme.md", destination: "README.md" }));
  expect(tree()).toEqual({ "README.md": "text" });
  await valueFrom(run.call("undo"));
  expect(tree()).toEqual({ "readme.md": "text" });
});

import { spawnSync } from "node:child_process";
import { chmodSync, chownSync, cpSync, readFileSync, statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { changeScene, isRoot, treeOf } from "../change-scene.ts";
import { writerStarter } from "../start-writer.ts";

const startWriter = writerStarter();
const NOBODY = 65534;
const BIG = "x".repeat(300_000);
const addBig = `--- a\n+++ a\n@@ -1 +1 @@\n-a\n+A\n--- /dev/null\n+++ big\n@@ -0,0 +1 @@\n+${BIG}\n`;
const tooMuch = [
  ["write_file", { path: "a", content: BIG }],
  ["write_file", { path: "new/b", content: BIG }],
  ["write_file", { path: "a", content: BIG, append: true }],
  ["apply_patch", { patch: addBig }],
];

test("a file size limit gives DISK_FULL, and leaves the originals", async () => {
  const files = { a: "a\n", nearly: "n".repeat(100_000), huge: BIG };
  const scene = changeScene(files);
  const calls = [
    ...tooMuch,
    // The first half of this append fits, and so does all of this write but its backup.
    ["write_file", { path: "nearly", content: "m".repeat(50_000), append: true }],
    ["write_file", { path: "huge", content: "small" }],
  ];
  const limited = ["bash", "--norc", "-c", 'ulimit -f 128 && exec "$@"', "-"];
  expect(await startWriter(scene, { calls }, limited).lines).toEqual(Array(6).fill("DISK_FULL"));
  expect(scene.tree()).toEqual(files);
  expect([...scene.stored("pending"), ...scene.stored("changes")]).toEqual([]);
});

const canMount = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "none", "/mnt"]).status === 0;

describe.runIf(canMount)("with a small file system of its own", () => {
  /** Mounts it on `folder`, and copies what it holds in the end to the returned place. */
  function mounted(folder: string, setUp = "true") {
    const copy = tempFolder();
    const script = `mount -t tmpfs -o size=128k none "$0" && (cd "$0" && ${setUp}) && "$@"; cp -a "$0/." ${copy}`;
    return { wrapper: ["unshare", "-rm", "sh", "-c", script, folder], copy };
  }

  test("a full disk gives DISK_FULL, and leaves the originals", async () => {
    const scene = changeScene();
    const { wrapper, copy } = mounted(scene.root, "echo a > a");
    const lines = await startWriter(scene, { calls: tooMuch }, wrapper).lines;
    expect(lines).toEqual(Array(4).fill("DISK_FULL"));
    expect(treeOf(copy)).toEqual({ a: "a\n" });
  });

  test("a state folder on another disk keeps backups, and refuses a change when full", async () => {
    const scene = changeScene({ small: "s", big: BIG });
    const calls = [
      ["delete_file", { path: "small" }],
      ["undo", {}],
      ["delete_file", { path: "big" }],
    ];
    const lines = await startWriter(scene, { calls }, mounted(scene.stateDir).wrapper).lines;
    expect(lines).toEqual(["ok", "ok", "DISK_FULL"]);
    expect(scene.tree()).toEqual({ small: "s", big: BIG });
  });

  test("on a full state disk the oldest changes go, and writes and undo go on", async () => {
    const scene = changeScene();
    const version = (number) => `${number}`.padEnd(10_000, "x");
    const writes = Array.from({ length: 30 }, (_, number) => [
      "write_file",
      { path: "f", content: version(number) },
    ]);
    const calls = [...writes, ["undo", {}], ["undo", {}]];
    const lines = await startWriter(scene, { calls }, mounted(scene.stateDir).wrapper).lines;
    expect(lines).toEqual(Array(32).fill("ok"));
    expect(scene.read("f")).toBe(version(27));
  });

  test("the only change is undone after another program has filled the state disk", async () => {
    const scene = changeScene({ f: "old" });
    await scene.run.call("write_file", { path: "f", content: Buffer.alloc(100_000, "\0x") });
    const saved = tempFolder();
    cpSync(scene.stateDir, saved, { recursive: true });
    const fill = `cp -r ${saved}/. . && { cat /dev/zero > filler 2> /dev/null || true; }`;
    const { wrapper } = mounted(scene.stateDir, fill);
    const calls = [["undo", { path: "f" }]];
    expect(await startWriter(scene, { calls }, wrapper).lines).toEqual(["ok"]);
    expect(scene.read("f")).toBe("old");
  });

  test("a folder that holds a mount is not deleted, and stays usable", async () => {
    const scene = changeScene({ "d/a": "a", "d/disk/hidden": "" });
    const { wrapper, copy } = mounted(scene.at("d/disk"), "echo kept > kept");
    const calls = [
      ["delete_file", { path: "d", recursive: true }],
      ["move_file", { source: "d/disk", destination: "elsewhere" }],
      ["write_file", { path: "d/a", content: "A" }],
    ];
    const lines = await startWriter(scene, { calls }, wrapper).lines;
    expect(lines).toEqual(["INVALID_PATH", "INVALID_PATH", "ok"]);
    expect([scene.read("d/a"), treeOf(copy)]).toEqual(["A", { kept: "kept\n" }]);
  });

  /** A scene in which `f` is a bind mount of the returned file. */
  function bound(content: string) {
    const scene = changeScene({ f: "", other: "other\n" });
    const real = `${tempFolder({ real: content })}/real`;
    const wrapper = [
      "unshare",
      "-rm",
      "sh",
      "-c",
      `mount --bind ${real} "$0" && exec "$@"`,
      scene.at("f"),
    ];
    const start = (job) => startWriter(scene, job, wrapper).lines;
    return { scene, start, read: () => readFileSync(real, "utf8") };
  }

  test.each([
    ["write_file", { path: "f", content: "other\n" }],
    [
      "apply_patch",
      {
        patch:
          "--- f\n+++ f\n@@ -1 +1 @@\n-old and long\n+other\n--- /dev/null\n+++ g\n@@ -0,0 +1 @@\n+g\n",
      },
    ],
    ["move_file", { source: "other", destination: "f", overwrite: true }],
  ])("%s writes a bind-mounted file in place, and is undone", async (tool, args) => {
    const { scene, start, read } = bound("old and long\n");
    expect([await start({ calls: [[tool, args]] }), read()]).toEqual([["ok"], "other\n"]);
    const [change] = scene.stored("changes")[0].split(".");
    expect([await start({ calls: [["undo", { change }]] }), read()]).toEqual([
      ["ok"],
      "old and long\n",
    ]);
    expect(scene.tree()).toEqual({ f: "", other: "other\n" });
  });

  test("a bind-mounted file is whole again after a kill between its write and its cut", async () => {
    const { start, read } = bound("old and long\n");
    const trap = { signal: "SIGKILL", nth: 1, functions: ["ftruncateSync"] };
    await start({ calls: [["write_file", { path: "f", content: "new\n" }]], trap });
    expect(read()).toBe("new\nand long\n");
    await start({ calls: [["delete_file", { path: "unrelated" }]] });
    expect(read()).toBe("old and long\n");
  });

  test("a folder moves to another disk, whole or not at all, and back by undo", async () => {
    const files = { "d/run.sh": "run", "d/sub/x": "x", "e/y": "y", "big/1": "1", "big/2": BIG };
    const scene = changeScene({ ...files, "disk/hidden": "" });
    chmodSync(scene.at("d/run.sh"), 0o751);
    const { wrapper, copy } = mounted(scene.at("disk"));
    const move = (source) => ["move_file", { source, destination: `disk/${source}` }];
    const calls = [move("d"), move("d"), move("big"), move("e"), ["undo", { path: "disk/e" }]];
    const lines = await startWriter(scene, { calls }, wrapper).lines;
    expect(lines).toEqual(["ok", "ok", "DISK_FULL", "ok", "ok"]);
    expect(treeOf(copy)).toEqual({ "d/run.sh": "run", "d/sub/x": "x" });
    expect(statSync(`${copy}/d/run.sh`).mode & 0o777).toBe(0o751);
    expect(Object.keys(scene.tree())).toEqual(["big/1", "big/2", "disk/hidden", "e/y"]);
  });
});

/** A scene that belongs to an ordinary user, whoever runs the tests. */
function userScene(files: Record<string, string>) {
  const scene = changeScene(files);
  if (isRoot) spawnSync("chown", ["-R", `${NOBODY}:${NOBODY}`, scene.root, scene.stateDir]);
  return scene;
}

test("a read-only folder or file gives PERMISSION_DENIED, and leaves the originals", async () => {
  const files = { a: "a\n", "locked/b": "b\n", fixed: "f" };
  const scene = userScene(files);
  chmodSync(scene.at("locked"), 0o555);
  chmodSync(scene.at("fixed"), 0o444);
  const patch =
    "*** Begin Patch\n*** Delete File: a\n*** Add File: locked/new/c\n+c\n*** End Patch\n";
  const calls = [
    ["write_file", { path: "locked/b", content: "new" }],
    ["write_file", { path: "fixed", content: "new" }],
    ["write_file", { path: "fixed", content: "new", append: true }],
    ["delete_file", { path: "locked/b" }],
    ["delete_file", { path: "locked", recursive: true }],
    ["move_file", { source: "locked/b", destination: "b" }],
    ["move_file", { source: "a", destination: "locked/a" }],
    ["create_directory", { path: "locked/new" }],
    ["apply_patch", { patch }],
  ];
  const lines = await startWriter(scene, { calls, user: NOBODY }).lines;
  chmodSync(scene.at("locked"), 0o755);
  expect(lines).toEqual(Array(calls.length).fill("PERMISSION_DENIED"));
  expect(scene.tree()).toEqual(files);
});

test.runIf(isRoot)("refuses a write that would take a file away from its owner", async () => {
  const scene = userScene({ shared: "theirs" });
  chownSync(scene.at("shared"), 1234, 1234);
  chmodSync(scene.at("shared"), 0o666);
  const calls = [["write_file", { path: "shared", content: "mine" }]];
  expect(await startWriter(scene, { calls, user: NOBODY }).lines).toEqual(["PERMISSION_DENIED"]);
  expect(readFileSync(scene.at("shared"), "utf8")).toBe("theirs");
});

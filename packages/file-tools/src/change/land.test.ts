import { spawnSync } from "node:child_process";
import { chmodSync, chownSync, readFileSync, statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { changeScene, isRoot, treeOf } from "../../test/change-scene.ts";
import { writerStarter } from "../../test/start-writer.ts";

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

import { appendFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createToolkit } from "@toolrail/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { valueFrom } from "../../../../test/outcome.ts";
import { fileTools } from "../../src/file-tools.ts";
import { changeScene, treeOf } from "../change-scene.ts";
import { writerStarter } from "../start-writer.ts";

const startWriter = writerStarter();
const KILLS = Number(process.env.TOOLRAIL_TEST_KILLS ?? 12);
const DISK_CALLS = [
  "renameSync",
  "linkSync",
  "unlinkSync",
  "mkdirSync",
  "writeSync",
  "fsyncSync",
  "fsync",
];

const FILES = { "a.txt": "old a\n", "b.txt": "old b\n", "d/c.txt": "c\n" };
const PATCH = `*** Begin Patch
*** Update File: a.txt
@@
-old a
+new a
*** Delete File: d/c.txt
*** Add File: new/e.txt
+e
*** End Patch
`;

const killedAt = (nth: number, functions = DISK_CALLS) => ({ signal: "SIGKILL", nth, functions });

/** A change to an unrelated file that leaves the tree as it was. */
const nextCall = ({ run }) => valueFrom(run.call("delete_file", { path: "unrelated" }));

test.each([
  ["a write", "write_file", { path: "a.txt", content: "new" }],
  ["an append", "write_file", { path: "a.txt", content: "more", append: true }],
  ["a patch of three files", "apply_patch", { patch: PATCH }],
  ["a move", "move_file", { source: "a.txt", destination: "z.txt" }],
  ["a copy of a folder", "copy_file", { source: "d", destination: "new/d" }],
  ["the deletion of a folder", "delete_file", { path: "d", recursive: true }],
])(
  "%s, killed at each point in turn, is whole and can be undone, or is not there",
  async (_, tool, args) => {
    const finished = changeScene(FILES);
    await valueFrom(finished.run.call(tool, args));
    const outcomes = new Set();
    for (let nth = 1; ; nth++) {
      const scene = changeScene(FILES);
      await nextCall(scene);
      const lines = await startWriter(scene, { calls: [[tool, args]], trap: killedAt(nth) }).lines;
      if (lines[0] === "ok") break;
      expect(lines).toEqual(["trapped"]);
      await nextCall(scene);
      expect(scene.stored("pending")).toEqual([]);

      const [record] = scene.stored("changes").filter((name) => name.endsWith(".jsonl"));
      outcomes.add(record ? "new" : "old");
      if (record) {
        expect(scene.tree()).toEqual(finished.tree());
        await valueFrom(scene.run.call("undo", { change: record.replace(".jsonl", "") }));
      } else expect(scene.stored("changes")).toEqual([]);
      expect(scene.tree()).toEqual(FILES);
    }
    expect(outcomes).toContain("new");
    expect(outcomes.size).toBe(2);
  },
);

test(
  `${KILLS} kills at random moments leave every file whole, and nothing behind`,
  async () => {
    const names = ["p1.txt", "p2.txt", "p3.txt", "p4.txt"];
    const body = "filler line\n".repeat(5000);
    const big = (letter: string) => letter.repeat(500_000);
    const patch = (from: string, to: string) =>
      names.map((name) => `--- ${name}\n+++ ${name}\n@@ -1 +1 @@\n-${from}\n+${to}\n`).join("");
    const scene = changeScene({
      "big.txt": big("A"),
      ...Object.fromEntries(names.map((name) => [name, `A\n${body}`])),
    });
    const calls = ["BA", "AB"].flatMap(([to, from]) => [
      ["write_file", { path: "big.txt", content: big(to) }],
      ["apply_patch", { patch: patch(from, to) }],
    ]);

    for (const delay of fc.sample(fc.noBias(fc.integer({ min: 0, max: 60 })), KILLS)) {
      const writer = startWriter(scene, { calls, forever: true });
      await writer.firstLine;
      await sleep(delay);
      writer.child.kill("SIGKILL");
      await writer.lines;
      expect([big("A"), big("B")].includes(scene.read("big.txt"))).toBe(true);

      await nextCall(scene);
      const tree = scene.tree();
      expect(Object.keys(tree).sort()).toEqual(["big.txt", ...names]);
      expect(new Set(names.map((name) => tree[name])).size).toBe(1);
      expect(tree["p1.txt"].slice(2) === body).toBe(true);
      expect(scene.stored("pending")).toEqual([]);
    }
  },
  KILLS * 5000,
);

async function halfPatched() {
  const scene = changeScene(FILES);
  const trap = killedAt(2, ["renameSync"]);
  await startWriter(scene, { calls: [["apply_patch", { patch: PATCH }]], trap }).lines;
  expect(scene.tree()).toMatchObject({ "a.txt": "new a\n", "d/c.txt": "c\n" });
  return scene;
}

test("a read after a crash does not see half of a patch", async () => {
  const { root, stateDir, tree } = await halfPatched();
  const run = createToolkit({ tools: fileTools({ roots: [root], stateDir }) }).startRun();
  expect((await valueFrom(run.call("read_file", { path: "a.txt" }))).content).toBe("old a\n");
  expect(tree()).toEqual(FILES);
});

test("recovery keeps what somebody wrote after the crash, and the old content too", async () => {
  const scene = await halfPatched();
  writeFileSync(scene.at("a.txt"), "typed by hand");
  await nextCall(scene);
  expect(scene.tree()).toEqual({ ...FILES, "a.txt": "typed by hand" });
  await valueFrom(scene.run.call("undo", { path: "a.txt", force: true }));
  expect(scene.tree()).toEqual(FILES);
});

test("a recovery that is killed is finished by the next one", async () => {
  for (let nth = 1; nth <= 6; nth++) {
    const scene = await halfPatched();
    const calls = [["delete_file", { path: "unrelated" }]];
    expect(await startWriter(scene, { calls, trap: killedAt(nth) }).lines).toEqual(["trapped"]);
    await nextCall(scene);
    expect(scene.tree()).toEqual(FILES);
  }
});

test.each([
  ["takes back the half of an append", "mo", "old a\n"],
  ["leaves a line that another program appended", "x\n", "old a\nx\n"],
])("recovery %s", async (_, added, expected) => {
  const scene = changeScene(FILES);
  const calls = [["write_file", { path: "a.txt", content: "more", append: true }]];
  // The first write stages the bytes, and the second appends them.
  await startWriter(scene, { calls, trap: killedAt(2, ["writeSync"]) }).lines;
  appendFileSync(scene.at("a.txt"), added);
  await nextCall(scene);
  expect(scene.read("a.txt")).toBe(expected);
});

test("rolling back a new folder leaves what somebody has put there since the crash", async () => {
  const scene = changeScene({ "from/a/x": "x\n", "from/b/y": "y\n", "to/kept": "k\n" });
  await nextCall(scene);
  const calls = [["copy_file", { source: "from", destination: "to", overwrite: true }]];
  await startWriter(scene, { calls, trap: killedAt(2, ["renameSync"]) }).lines;
  expect(scene.read("to/a/x")).toBe("x\n");
  writeFileSync(scene.at("to/a/mine"), "mine\n");
  await nextCall(scene);
  expect(treeOf(scene.at("to"))).toEqual({ "a/mine": "mine\n", kept: "k\n" });
});

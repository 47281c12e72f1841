import { readFileSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { changeScene } from "../change-scene.ts";
import { writerStarter } from "../start-writer.ts";

const startWriter = writerStarter();
const edit = (path: string, oldText: string, newText: string) => ({
  path,
  edits: [{ oldText, newText }],
});
const slots = (count: number, word: string) =>
  Array.from({ length: count }, (_, slot) => `${word} ${slot};\n`).join("");

test("keeps all 400 edits that 8 processes make to one file", async () => {
  const scene = changeScene({ "f.txt": slots(400, "open") });
  const writers = Array.from({ length: 8 }, (_, writer) => {
    const own = Array.from({ length: 50 }, (_, index) => writer * 50 + index);
    const calls = own.map((slot) => ["edit_file", edit("f.txt", `open ${slot};`, `done ${slot};`)]);
    return startWriter(scene, { calls }).lines;
  });
  expect((await Promise.all(writers)).flat()).toEqual(Array(400).fill("ok"));
  expect(scene.tree()).toEqual({ "f.txt": slots(400, "done") });
  expect(scene.stored("pending")).toEqual([]);
});

test("applies parallel calls in one process in the order they were made", async () => {
  const { run, read } = changeScene();
  const lines = slots(100, "line").split(/(?<=\n)/);
  const append = (content) => run.call("write_file", { path: "log", content, append: true });
  await Promise.all(lines.map((line) => valueFrom(append(line))));
  expect(read("log")).toBe(lines.join(""));
});

test("patches that name the same files in opposite orders do not deadlock", async () => {
  const scene = changeScene({ a: slots(20, "open"), b: slots(20, "open") });
  const part = (name, slot) =>
    `--- ${name}\n+++ ${name}\n@@ -${slot + 1} +${slot + 1} @@\n-open ${slot};\n+done ${slot};\n`;
  const writers = ["ab", "ba"].map(([first, second], writer) => {
    const own = Array.from({ length: 10 }, (_, index) => writer * 10 + index);
    const calls = own.map((slot) => [
      "apply_patch",
      { patch: part(first, slot) + part(second, slot) },
    ]);
    return startWriter(scene, { calls }).lines;
  });
  await Promise.all(writers);
  expect(scene.tree()).toEqual({ a: slots(20, "done"), b: slots(20, "done") });
});

/** A writer that holds the lock of d/f.txt, and is stopped just before its rename. */
async function stoppedWriter() {
  const scene = changeScene({ "d/f.txt": "one two" });
  const writer = startWriter(scene, {
    calls: [["edit_file", edit("d/f.txt", "one", "1")]],
    trap: { signal: "SIGSTOP", nth: 1, functions: ["renameSync"] },
  });
  await writer.firstLine;
  const pending = join(scene.stateDir, "history-v1/pending");
  const files = scene.stored("pending").map((name) => join(pending, name));
  for (const file of files)
    utimesSync(file, new Date(Date.now() - 10_000), new Date(Date.now() - 10_000));
  const resume = async () => {
    // The signal is lost if it comes before the process has stopped.
    const timer = setInterval(() => writer.child.kill("SIGCONT"), 10);
    return (await writer.lines.finally(() => clearInterval(timer))).at(-1);
  };
  return { ...scene, writer, files, resume };
}

test("waits for a stopped writer, however old its lock, and loses neither change", async () => {
  const { run, tree, resume } = await stoppedWriter();
  const second = edit("d/f.txt", "two", "2");
  expect((await errorFrom(run.call("edit_file", second, { timeoutMs: 150 }))).code).toBe("TIMEOUT");
  const waiting = valueFrom(run.call("edit_file", second));
  expect(await resume()).toBe("ok");
  await waiting;
  expect(tree()).toEqual({ "d/f.txt": "1 2" });
});

test("a lock holds up a move of the folder around it, but not other files", async () => {
  const { run } = await stoppedWriter();
  const move = run.call("move_file", { source: "d", destination: "e" }, { timeoutMs: 150 });
  expect((await errorFrom(move)).code).toBe("TIMEOUT");
  await valueFrom(run.call("write_file", { path: "d/f.txt2", content: "x" }));
});

test("gives up on a stopped writer after 30 s, and names it", async () => {
  const { run, writer } = await stoppedWriter();
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 5000));
  const error = await errorFrom(run.call("delete_file", { path: "d/f.txt" }));
  clock.mockRestore();
  expect(error.code).toBe("FILE_LOCKED");
  expect(error.message).toContain(`process ${writer.child.pid}`);
});

test("a waiting call goes ahead once the holder is killed", async () => {
  const { run, writer, tree } = await stoppedWriter();
  const waiting = valueFrom(run.call("edit_file", edit("d/f.txt", "two", "2")));
  writer.child.kill("SIGKILL");
  await waiting;
  expect(tree()).toEqual({ "d/f.txt": "one 2" });
});

test("a writer on another machine whose lease ran out cannot undo the next one's change", async () => {
  const { run, files, tree, resume } = await stoppedWriter();
  for (const file of files) renameSync(file, file.replace(/\.[0-9a-f]{8}-/, ".00000000-"));
  await valueFrom(run.call("edit_file", edit("d/f.txt", "two", "2")));
  expect(await resume()).not.toBe("ok");
  expect(tree()).toEqual({ "d/f.txt": "one 2" });
});

test("a lock from another machine holds while its lease runs", async () => {
  const { run, files } = await stoppedWriter();
  for (const file of files) {
    const foreign = file.replace(/\.[0-9a-f]{8}-\d+/, ".00000000-99999999");
    writeFileSync(foreign, readFileSync(file));
    utimesSync(foreign, new Date(), new Date(Date.now() + 60_000));
    renameSync(file, `${file}.off`);
  }
  const call = run.call("delete_file", { path: "d/f.txt" }, { timeoutMs: 150 });
  expect((await errorFrom(call)).code).toBe("TIMEOUT");
});

test.runIf(process.platform === "linux")("a reused pid does not keep a lock alive", async () => {
  const { run, files, read } = await stoppedWriter();
  for (const file of files) renameSync(file, file.replace(/-\d+\.(lock|journal)$/, "-1.$1"));
  await valueFrom(run.call("edit_file", edit("d/f.txt", "two", "2")));
  expect(read("d/f.txt")).toBe("one 2");
});

test.runIf(process.platform === "linux")("a killed writer need not be reaped first", async () => {
  const scene = changeScene({ f: "one two" });
  const trap = { signal: "SIGKILL", nth: 1, functions: ["renameSync"] };
  const neverWaits = ["sh", "-c", 'exec 3<&0; "$@" <&3 & exec sleep 600', "-"];
  const calls = [["edit_file", edit("f", "one", "1")]];
  await startWriter(scene, { calls, trap }, neverWaits).firstLine;
  await valueFrom(scene.run.call("edit_file", edit("f", "two", "2")));
  expect(scene.tree()).toEqual({ f: "one 2" });
});

test("a stream that is slow to arrive holds no lock", async () => {
  const { run, read } = changeScene({ f: "old" });
  const content = new PassThrough();
  content.write("slow");
  const slow = valueFrom(run.call("write_file", { path: "f", content }));
  await valueFrom(run.call("write_file", { path: "f", content: "quick" }));
  content.end();
  await slow;
  expect(read("f")).toBe("slow");
});

test("changes that processes made in parallel are undone in the order that they landed", async () => {
  const scene = changeScene({ list: "start\n" });
  const add = (number) => ({ calls: [["ensure_line", { path: "list", line: `line ${number}` }]] });
  await Promise.all(
    Array.from({ length: 8 }, (_, number) => startWriter(scene, add(number)).lines),
  );
  const newestFirst = scene
    .stored("changes")
    .filter((name) => name.endsWith(".jsonl"))
    .sort()
    .reverse();
  for (const name of newestFirst) {
    await valueFrom(scene.run.call("undo", { change: name.replace(".jsonl", "") }));
  }
  expect([newestFirst.length, scene.read("list")]).toEqual([8, "start\n"]);
});

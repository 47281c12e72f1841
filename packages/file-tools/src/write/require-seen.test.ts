import { appendFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { valueFrom } from "../../../../test/outcome.ts";
import { changeScene } from "../../test/change-scene.ts";

const LINES = Array.from({ length: 100 }, (_, index) => `line ${index};\n`).join("");

function sceneOf(options = {}, toolkitOptions = {}) {
  const scene = changeScene({ f: LINES }, options);
  const run = scene.toolkitWith({}, toolkitOptions).startRun();
  return {
    ...scene,
    look: (args = {}, call = {}) => run.call("read_file", { path: "f", ...args }, call),
    edit: (oldText, newText) =>
      valueFrom(run.call("edit_file", { path: "f", edits: [{ oldText, newText }] })),
    undo: () => valueFrom(run.call("undo")),
    write: async (args = {}) => {
      const result = await run.call("write_file", { path: "f", content: "new", ...args });
      return result.ok ? "ok" : result.error.code;
    },
  };
}

test("refuses to replace a file that somebody changed since it was read", async () => {
  const { look, write, at, read } = sceneOf();
  await look();
  writeFileSync(at("f"), "theirs");
  expect(await write()).toBe("STALE_READ");
  expect(read("f")).toBe("theirs");
  await look();
  expect(await write()).toBe("ok");
});

test("force overrides that, and the run then knows the file", async () => {
  const { look, write, at } = sceneOf();
  await look();
  writeFileSync(at("f"), "theirs");
  expect([await write({ force: true }), await write({ content: "newer" })]).toEqual(["ok", "ok"]);
});

test("another run counts as somebody else, and is not held to this run's reads", async () => {
  const { look, write, run } = sceneOf();
  await look({ limit: 1 });
  await valueFrom(run.call("write_file", { path: "f", content: "theirs" }));
  expect(await write()).toBe("STALE_READ");
});

test("the run's own edits, appends and undos are no news to it", async () => {
  const { look, write, edit, undo } = sceneOf();
  await look();
  await edit("line 1;", "one");
  await write({ append: true });
  await edit("line 2;", "two");
  await undo();
  expect(await write()).toBe("ok");
});

test("edits and appends are not held up, and do not hide the other's change", async () => {
  const { look, write, edit, at } = sceneOf();
  await look();
  appendFileSync(at("f"), "theirs");
  await edit("line 1;", "one");
  expect([await write({ append: true }), await write()]).toEqual(["ok", "STALE_READ"]);
});

test("refuses after a partial read, until the pages add up", async () => {
  const { look, write } = sceneOf();
  await look({ limit: 40 });
  await look({ offset: 60 });
  expect(await write()).toBe("PARTIAL_READ");
  await look({ offset: 40, limit: 20 });
  expect(await write()).toBe("ok");
});

test("refuses when the text was cut short, but not a program that took the value", async () => {
  const model = sceneOf({}, { maxOutputChars: 400 });
  expect((await model.look({}, { fromModel: true })).text).not.toContain("line 99");
  expect([await model.write(), await model.write({ force: true })]).toEqual(["PARTIAL_READ", "ok"]);
  const program = sceneOf({}, { maxOutputChars: 400 });
  await program.look();
  expect(await program.write()).toBe("ok");
});

test("notices a change to a file too large to have a hash", async () => {
  const { look, write, at } = sceneOf({ maxReadBytes: 500 });
  await look({ limit: 1 });
  appendFileSync(at("f"), "theirs");
  expect(await write()).toBe("STALE_READ");
});

import { chmodSync, statSync, writeFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";

const edit = (oldText, newText, rest) => [
  "edit_file",
  { path: "f", edits: [{ oldText, newText }], ...rest },
];
const patch = (body, rest) => [
  "apply_patch",
  { patch: `*** Begin Patch\n${body}\n*** End Patch`, ...rest },
];

function sceneOf(files) {
  const scene = editWorkspace(files);
  return { ...scene, send: (call) => valueFrom(scene.run.call(...call)) };
}

describe.each([
  ["edit_file", (line, added, rest) => edit(`${line}\n`, `${line}\n${added}\n`, rest)],
  ["apply_patch", (line, added, rest) => patch(`*** Update File: f\n ${line}\n+${added}`, rest)],
])("an insertion by %s", (_, insert) => {
  it.each(["a", "b"])("lands once when it and others after %s are all sent again", async (line) => {
    const { send, text } = sceneOf({ f: "a\nb\n" });
    const calls = [insert("a", "1"), insert(line, "2"), insert(line, "3")];
    await Promise.all(calls.map(send));
    await send(["ensure_line", { path: "f", line: "end" }]);
    const once = text("f");
    for (const result of await Promise.all(calls.map(send))) {
      expect(result).toMatchObject({ changed: false, repeated: true });
    }
    expect(text("f")).toBe(once);
  });

  it.each([
    ["removed", edit("a\nx\n", "a\n")],
    ["changed", edit("a\nx\n", "a\nx2\n")],
    ["undone", ["undo", {}]],
  ])("lands again once it has been %s, though the same line stands elsewhere", async (_, other) => {
    const { send, text } = sceneOf({ f: "a\nb\nx\n" });
    await send(insert("a", "x"));
    await send(other);
    expect(await send(insert("a", "x"))).toMatchObject({ changed: true, repeated: false });
    expect(text("f")).toMatch(/^a\nx\n/);
  });

  it("lands again with the file's present hash, but only once", async () => {
    const { send, text } = sceneOf({ f: "a\n" });
    await send(insert("a", "x"));
    const { hash: expectedHash } = await send(["read_file", { path: "f" }]);
    await send(insert("a", "x", { expectedHash }));
    await send(insert("a", "x", { expectedHash }));
    expect(text("f")).toBe("a\nx\nx\n");
  });

  it("lands again hours later, once other changes have followed it", async () => {
    const { send, text } = sceneOf({ f: "a\n" });
    await send(insert("a", "x"));
    await send(insert("a", "y"));
    vi.setSystemTime(Date.now() + 2 * 3600_000);
    await send(insert("a", "x")).finally(() => vi.useRealTimers());
    expect(text("f")).toBe("a\nx\ny\nx\n");
  });
});

it("knows insertions into one line, replacements and deletions when they are sent again", async () => {
  const { send, text } = sceneOf({ f: "use {a}\nx = 1\ngone\n" });
  const calls = [edit("{a", "{a, b"), edit("{a", "{a, c"), edit("1", "2"), edit("gone\n", "")];
  for (const call of calls) await send(call);
  for (const call of calls) expect((await send(call)).repeated).toBe(true);
  expect(text("f")).toBe("use {a, c, b}\nx = 2\n");
});

it("makes a replacement again where there is new text to replace", async () => {
  const { send, text } = sceneOf({ f: "old\n" });
  await send(edit("old", "new"));
  await send(["ensure_line", { path: "f", line: "old" }]);
  await send(edit("old", "new"));
  expect(text("f")).toBe("new\nnew\n");
});

it("applies only those parts of a patch again that are no longer in place", async () => {
  const { send, text } = sceneOf({ f: "a\n", g: "a\n" });
  const both = patch("*** Update File: f\n a\n+x\n*** Update File: g\n a\n+x");
  await send(both);
  await send(edit("x\n", ""));
  expect((await send(both)).files).toEqual([{ path: "f", action: "update" }]);
  expect([text("f"), text("g")]).toEqual(["a\nx\n", "a\nx\n"]);
});

it.each([
  ["alone", "old mode 100644\nnew mode 100755\n", "a\n"],
  ["beside new lines", "old mode 100644\nnew mode 100755\n@@\n a\n+b\n", "a\nb\n"],
])("sets a mode %s again after it has changed", async (_, body, content) => {
  const { send, at, text } = sceneOf({ f: "a\n" });
  const call = ["apply_patch", { patch: `diff --git a/f b/f\n${body}` }];
  await send(call);
  expect((await send(call)).repeated).toBe(true);
  chmodSync(at("f"), 0o644);
  expect((await send(call)).changed).toBe(true);
  expect([statSync(at("f")).mode & 0o777, text("f")]).toEqual([0o755, content]);
});

it("takes a copy for made only while its source is the same", async () => {
  const { send, run, at } = sceneOf({ f: "a\n" });
  const call = ["apply_patch", { patch: "diff --git a/f b/g\ncopy from f\ncopy to g\n" }];
  await send(call);
  expect((await send(call)).repeated).toBe(true);
  writeFileSync(at("f"), "b\n");
  expect((await errorFrom(run.call(...call))).code).toBe("FILE_EXISTS");
});

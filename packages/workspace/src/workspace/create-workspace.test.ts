import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { createWorkspace } from "./create-workspace.ts";

function sceneOf(files = {}, options = {}) {
  const root = tempFolder(files);
  return {
    root,
    workspace: createWorkspace({ roots: [root], ...options }),
    read: (name) => readFileSync(join(root, name), "latin1"),
    names: () => readdirSync(root, { recursive: true }).sort(),
  };
}

test("refuses an option that it does not know, and a value of the wrong type", () => {
  expect(() => createWorkspace({ readonly: true })).toThrow(/no option named "readonly"/);
  expect(() => createWorkspace({ readOnly: "true" })).toThrow(/readOnly/);
});

test("writeFile keeps a file's encoding and line endings, and stores bytes exactly", async () => {
  const old = Buffer.from("\uFEFFold\r\ntext\r\n", "utf16le");
  const { workspace, read } = sceneOf({ a: old, b: old });
  await workspace.writeFile("a", "né\n");
  await workspace.writeFile("b", Buffer.from("x\n"));
  expect(Buffer.from(read("a"), "latin1").toString("utf16le")).toBe("\uFEFFné\r\n");
  expect(read("b")).toBe("x\n");
});

test("writeFile takes a stream, an expected hash and a dry run", async () => {
  const { workspace, read } = sceneOf();
  const { hash } = await workspace.writeFile("f", new Blob(["one"]).stream());
  const dry = await workspace.writeFile("f", "two", undefined, { dryRun: true });
  expect([dry.changed, read("f")]).toEqual([false, "one"]);
  await workspace.writeFile("f", "two", undefined, { expectedHash: hash });
  await expect(
    workspace.writeFile("f", "three", undefined, { expectedHash: hash }),
  ).rejects.toMatchObject({ code: "HASH_MISMATCH" });
  await expect(workspace.writeFile("f", "three", undefined, { dryrun: true })).rejects.toThrow();
  expect(read("f")).toBe("two");
});

test("writeFile names what is wrong with its content or its context", async () => {
  const { workspace, names } = sceneOf();
  await expect(workspace.writeFile("f", { a: 1 })).rejects.toThrow(/no string, bytes or stream/);
  await expect(workspace.writeFile("f", "x", { dryRun: true })).rejects.toThrow(/third argument/);
  expect(names()).toEqual([]);
});

test("keeps all of 50 parallel increments", async () => {
  const { workspace, read } = sceneOf({ count: "0" });
  const increment = () =>
    workspace.change(["count"], async (files) => {
      await files.write("count", `${Number(await files.readText("count")) + 1}`);
    });
  await Promise.all(Array.from({ length: 50 }, increment));
  expect(read("count")).toBe("50");
});

test("a plan sees its own steps, also those that it did not wait for", async () => {
  const { workspace, read, names } = sceneOf({ a: "a", gone: "" });
  const result = await workspace.change(["."], async (files) => {
    files.write("b", "b");
    files.move("a", "d/c");
    files.delete("gone");
    return Promise.all([files.readText("b"), files.readText("d/c"), files.exists("a")]);
  });
  expect(result).toEqual({ changed: true, value: ["b", "a", false] });
  expect([names(), read("d/c")]).toEqual([["b", "d", "d/c"], "a"]);
});

test.each([
  ["throws", () => Promise.reject(new Error("no")), /no/],
  ["writes a path that it did not lock", (files) => files.write("other", "x"), /not among/],
  ["writes a denied file", (files) => files.write("d/.env", "x"), /\.env/],
  ["reads outside the roots", (files) => files.read("d/link"), /outside/],
  ["forgets to wait for a step that fails", (files) => void files.write("d/.env", "x"), /\.env/],
])("nothing lands when the plan %s", async (_, then, message) => {
  const { workspace, root, read, names } = sceneOf({ "d/a": "old" });
  symlinkSync(join(tempFolder({ secret: "s" }), "secret"), join(root, "d/link"));
  const change = workspace.change(["d"], async (files) => {
    await files.write("d/a", "new");
    await then(files);
  });
  await expect(change).rejects.toThrow(message);
  expect([names(), read("d/a")]).toEqual([["d", "d/a", "d/link"], "old"]);
});

test("a read-only workspace refuses your own changes too", async () => {
  const { workspace } = sceneOf({}, { readOnly: true });
  await expect(workspace.writeFile("f", "x")).rejects.toMatchObject({ code: "READ_ONLY" });
});

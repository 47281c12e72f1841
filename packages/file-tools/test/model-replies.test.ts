import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../test/temp-folder.ts";
import { reading } from "./reading.ts";

const AS_MODEL = { fromModel: true };

test("an edit shows a model the changed lines, and a dry run the diff", async () => {
  const { run } = reading({ a: `first\n${"same\n".repeat(9)}port = 80\n-- x\nlast` });
  const edits = [
    { oldText: "first\n", newText: "" },
    { oldText: "80\n-- x", newText: "8080" },
  ];
  const edit = (dryRun) => run.call("edit_file", { path: "a", edits, dryRun }, AS_MODEL);
  const dry = await edit(true);
  expect(dry.text).toContain(dry.value.diff);
  const { text, value } = await edit(false);
  expect(text).toBe("Edited a.\nline 1:\n-first\nline 10:\n-port = 80\n--- x\n+port = 8080");
  expect(value.diff).toBe(dry.value.diff);
});

test("a long edit is not repeated to the model that wrote it", async () => {
  const edits = [{ oldText: "x", newText: "a new line\n".repeat(2000) }];
  const { text } = await reading({ a: "x" }).run.call("edit_file", { path: "a", edits }, AS_MODEL);
  expect(text).toMatch(/^.{0,2000}\[More changes from line \d+ on\.\]$/s);
});

test.each([
  ["read_file", { path: "../x" }, "Use a path inside a root."],
  ["read_file", { path: ".env" }, "Only the user can change that."],
  ["read_media_file", { path: "a" }, "Make a smaller version of it."],
  ["write_file", { path: "b", content: "x".repeat(20) }, "Append it in parts."],
])("%s of %j tells only a program about the owner's settings", async (tool, args, advice) => {
  const { run } = reading({ a: "x".repeat(20) }, { maxReadBytes: 10, maxWriteBytes: 10 });
  const [model, program] = [await run.call(tool, args, AS_MODEL), await run.call(tool, args)];
  expect(model.error.suggestion).toBe(advice);
  expect(model.error.name).toBe(program.error.name);
  expect(program.text).toMatch(/Whoever starts|`max\w+Bytes`/);
});

test("a model is never told where the state folder is", async () => {
  const stateDir = tempFolder();
  const { run, root } = reading({ a: "old" }, { stateDir });
  await run.call("write_file", { path: "a", content: "new" }, AS_MODEL);
  writeFileSync(join(root, "a"), "somebody else's");
  const undone = await run.call("undo", { force: true }, AS_MODEL);
  expect(undone.value.overridden[0].backupPath).toContain(stateDir);
  expect(undone.text).not.toContain(stateDir);

  const blocked = join(tempFolder({ file: "" }), "file", "state");
  const write = (options) =>
    reading({}, { stateDir: blocked }).run.call("write_file", { path: "a", content: "" }, options);
  expect((await write()).text).toContain(blocked);
  expect((await write(AS_MODEL)).text).toMatch(/^STATE_UNAVAILABLE: .* the state folder: /);
});

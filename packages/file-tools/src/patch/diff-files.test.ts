import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";

const PAIR = { from: "a", to: "b" };

it("gives a diff that apply_patch turns into the second file", async () => {
  const { run, bytes, at } = editWorkspace();
  const text = fc.string({
    unit: fc.constantFrom("x\n", "y\n", "x\r\n", "\n", "é", " ", "\r"),
    maxLength: 30,
    size: "max",
  });
  const store = fc.constantFrom(
    (content) => Buffer.from(content),
    (content) => Buffer.from(`\uFEFF${content}`),
    (content) => Buffer.from(`\uFEFF${content}`, "utf16le"),
  );
  await fc.assert(
    fc.asyncProperty(text, text, store, async (before, after, toBytes) => {
      writeFileSync(at("a"), toBytes(before));
      writeFileSync(at("b"), toBytes(after));
      const { diff } = await valueFrom(run.call("diff_files", PAIR));
      await valueFrom(run.call("apply_patch", { patch: diff }));
      expect(bytes("a")).toEqual(toBytes(after));
    }),
  );
});

it.each([
  ["equal files", "x\n", "x\n", "The files are identical."],
  ["binary files", "\0a", "\0b", "Binary files a and b differ\n"],
  [
    "one text in two encodings",
    "é\n",
    Buffer.from("\uFEFFé\n", "utf16le"),
    "[a is utf-8 and b is utf-16le; the diff compares only their text.]",
  ],
])("describes %s", async (_, a, b, expected) => {
  expect(await textFrom(editWorkspace({ a, b }).run.call("diff_files", PAIR))).toBe(expected);
});

it("gives a diff that apply_patch refuses once it has been cut", async () => {
  const { run } = editWorkspace({ a: "", b: "a line\n".repeat(10_000) });
  const patch = await textFrom(run.call("diff_files", PAIR));
  expect((await errorFrom(run.call("apply_patch", { patch }))).message).toContain("cut short");
});

it("obeys the sandbox and its size limit", async () => {
  const { run } = editWorkspace({ a: "", b: "x".repeat(11), ".env": "" }, { maxReadBytes: 10 });
  expect((await errorFrom(run.call("diff_files", { from: "a", to: ".env" }))).code).toBe(
    "PATH_DENIED",
  );
  expect((await errorFrom(run.call("diff_files", PAIR))).code).toBe("FILE_TOO_LARGE");
});

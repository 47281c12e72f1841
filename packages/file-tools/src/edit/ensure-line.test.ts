import { statSync } from "node:fs";
import { expect, it } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const latin1 = (text) => Buffer.from(text, "latin1");
const FRENCH = "Un café, s'il vous plaît, et de la crème.\n";

it.each([
  ["an empty file", "", "é\n", 1],
  ["a file that has it only inside lines", "éa\n#é\n", "éa\n#é\né\n", 3],
  ["a file without a last line break", "a\r\nb", "a\r\nb\r\né\r\n", 3],
  ["a file with CR alone", "a\r", "a\ré\r", 2],
  ["UTF-16", utf16("a\r\n"), utf16("a\r\né\r\n"), 2],
  ["Windows-1252", latin1(FRENCH), latin1(`${FRENCH}\xe9\n`), 2],
])("appends a line once to %s", async (_, before, after, lineNumber) => {
  const { run, bytes, at } = editWorkspace({ f: before });
  const { ino } = statSync(at("f"));
  const ensure = () => valueFrom(run.call("ensure_line", { path: "f", line: "é" }));
  expect(await ensure()).toMatchObject({ changed: true, lineNumber });
  expect(await ensure()).toMatchObject({ changed: false, lineNumber });
  expect(bytes("f")).toEqual(Buffer.from(after));
  expect(statSync(at("f")).ino).toBe(ino);
});

it.each(["\uFEFFx\r\na\r\n", "a\nx", "x  \n"])("finds the line in %j", async (content) => {
  const { run } = editWorkspace({ f: content });
  expect((await valueFrom(run.call("ensure_line", { path: "f", line: "x\n" }))).changed).toBe(
    false,
  );
});

it("creates the file and adds the line once, however many ask at the same time", async () => {
  const { run, text } = editWorkspace();
  const ensure = () => valueFrom(run.call("ensure_line", { path: "new/f", line: "x" }));
  await Promise.all(Array.from({ length: 8 }, ensure));
  expect(text("new/f")).toBe("x\n");
});

it("can be undone", async () => {
  const { run, text } = editWorkspace({ f: "a" });
  await valueFrom(run.call("ensure_line", { path: "f", line: "x" }));
  await valueFrom(run.call("undo"));
  expect(text("f")).toBe("a");
});

it.each([
  ["a\nb", "INVALID_ARGUMENTS"],
  ["", "INVALID_ARGUMENTS"],
  ["😀", "NOT_REPRESENTABLE"],
])("refuses the line %j", async (line, code) => {
  const { run } = editWorkspace({ f: latin1("caf\xe9\n") });
  expect((await errorFrom(run.call("ensure_line", { path: "f", line }))).code).toBe(code);
});

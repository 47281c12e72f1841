import { win32 } from "node:path";
import { expect, test } from "vitest";
import { formProblem, isForeignShare } from "./path-form.ts";

test.each([
  [String.raw`\\.\PhysicalDrive0`, "device path"],
  [String.raw`\\?\C:\app\a.txt`, "device path"],
  [String.raw`\??\C:\app`, "device path"],
  ["//./pipe/x", "device path"],
  ["C:a.txt", "drive"],
  ["C:", "drive"],
  ["NUL", "name of a device"],
  [String.raw`C:\app\con.txt`, "name of a device"],
  ["src/COM1 .log/x", "name of a device"],
  ["lpt²", "name of a device"],
  ["a.txt:hidden", "stream"],
  [String.raw`C:\app\.env::$DATA`, "stream"],
  [".env.", "dot or a space"],
  [".git /config", "dot or a space"],
])("refuses %s on Windows alone", (path, problem) => {
  expect(formProblem(path, true)).toContain(problem);
  expect(formProblem(path, false)).toBeUndefined();
});

test.each([
  String.raw`C:\app\a.txt`,
  "C:/app",
  String.raw`..\a`,
  "./a",
  "/./a",
  "console.log",
  "com10",
  String.raw`\\host\share\a`,
])("accepts the form of %s on Windows", (path) => expect(formProblem(path, true)).toBeUndefined());

test("knows a network share that holds no root", () => {
  const roots = [String.raw`C:\app`, String.raw`\\host\share\app`];
  const isForeign = (path) => isForeignShare(win32.resolve(roots[0], path), roots);
  expect(isForeign("//elsewhere/share/a")).toBe(true);
  expect(isForeign(String.raw`\\host\other\a`)).toBe(true);
  expect(isForeign(String.raw`\\HOST\share\app\a`)).toBe(false);
  expect(isForeign("a.txt")).toBe(false);
});

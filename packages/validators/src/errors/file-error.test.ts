import { ToolError } from "@toolrail/core";
import { expect, test } from "vitest";
import { FileNotFoundError, FilePermissionError, FileToolError, fileError } from "../index.ts";

const systemError = (code) => Object.assign(new Error(`${code}: open '/real/place'`), { code });

test.each([
  ["ENOENT", "FILE_NOT_FOUND", FileNotFoundError],
  ["EACCES", "PERMISSION_DENIED", FilePermissionError],
  ["EPERM", "PERMISSION_DENIED", FilePermissionError],
  ["EROFS", "PERMISSION_DENIED", FilePermissionError],
  ["EEXIST", "FILE_EXISTS", FileToolError],
  ["ENOTEMPTY", "DIRECTORY_NOT_EMPTY", FileToolError],
  ["ENOSPC", "DISK_FULL", FileToolError],
  ["EMFILE", "IO_ERROR", FileToolError],
])("turns %s into %s, under the shown path", (errno, code, type) => {
  const cause = systemError(errno);
  const error = fileError(cause, "a.txt");
  expect(error).toBeInstanceOf(type);
  expect(error).toMatchObject({ code, cause, path: "a.txt" });
  expect(error.message).toContain("a.txt");
  expect(error.toText()).not.toContain("/real/place");
});

test("leaves other failures what they are", () => {
  const cancelled = new ToolError({ code: "CANCELLED", message: "", suggestion: "" });
  expect(fileError(cancelled, "a.txt")).toBe(cancelled);
  expect(fileError(new TypeError("bug"), "a.txt").code).toBe("TOOL_FAILED");
});

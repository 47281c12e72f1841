import { execFileSync } from "node:child_process";
import { appendFileSync, fstatSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { createSandbox, FileSizeError, OpenFile, withFile } from "../index.ts";

function setUp() {
  const root = tempFolder({ "a.txt": "0123456789", "src/b.txt": "" });
  const { paths } = createSandbox({ roots: [root] });
  return { root, use: (path, action = () => {}) => withFile(paths, path, action) };
}

test("reads all of a file, a part, or a stream", async () => {
  await setUp().use("./a.txt", async (file) => {
    expect(file.path).toBe("a.txt");
    expect(`${file.readAll(10)}`).toBe("0123456789");
    expect(`${file.read(8, 100)}`).toBe("89");
    expect(`${await buffer(file.stream(2, 5))}`).toBe("234");
    expect(() => file.readAll(9)).toThrow(FileSizeError);
  });
});

test("ends with the file as it was opened, or sooner if it shrinks", async () => {
  await setUp().use("a.txt", async (file) => {
    appendFileSync(file.realPath, "more");
    expect(`${await buffer(file.stream())}`).toBe("0123456789");
    truncateSync(file.realPath, 3);
    expect(`${file.readAll(100)}`).toBe("012");
  });
});

test("refuses a FIFO without waiting for a writer", async () => {
  const { root, use } = setUp();
  execFileSync("mkfifo", [join(root, "pipe")]);
  await expect(use("pipe")).rejects.toMatchObject({ code: "NOT_A_FILE" });
});

test("does not follow a link that took a checked file's place", () => {
  const { root } = setUp();
  symlinkSync("a.txt", join(root, "swapped"));
  expect(() => new OpenFile(join(root, "swapped"), "swapped")).toThrow("not a regular file");
});

test.each([
  ["src", "NOT_A_FILE"],
  ["none", "FILE_NOT_FOUND"],
  ["a.txt/b", "NOT_A_DIRECTORY"],
  ["n".repeat(300), "INVALID_PATH"],
])("explains why it cannot open a path (%#)", async (path, code) => {
  await expect(setUp().use(path)).rejects.toMatchObject({ code, path });
});

test("closes the file when its user throws", async () => {
  let descriptor = -1;
  const failing = setUp().use("a.txt", (file) => {
    descriptor = file.descriptor;
    throw new Error("no");
  });
  expect(() => fstatSync(descriptor)).toThrow("EBADF");
  await expect(failing).rejects.toThrow("no");
});

import { expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { reading } from "../../test/reading.ts";

function readMany(files, paths, options) {
  return reading(files, options).run.call("read_multiple_files", { paths });
}

test("gives each file or its error, in the order asked for", async () => {
  const files = { a: "one\n==> b <==\n", ".env": "KEY=1", image: Buffer.of(0) };
  const result = await readMany(files, ["none", "a", ".env", "image"]);
  expect(result.value.files).toMatchObject([
    { path: "none", error: { code: "FILE_NOT_FOUND" } },
    { path: "a", content: files.a },
    { path: ".env", error: { code: "PATH_DENIED" } },
    { path: "image", error: { code: "BINARY_FILE", suggestion: "Use read_file for it." } },
  ]);
  expect(result.text).toContain(`==> a (2 lines) <==\n${files.a}\n[Whole file.`);
  expect(result.text).toContain("==> none <==\nFILE_NOT_FOUND: none does not exist.");
});

test("fails when no file could be read", async () => {
  expect((await errorFrom(readMany({}, ["x", "y"]))).message).toBe(
    "x does not exist.\ny does not exist.",
  );
});

test("holds no more than maxReadBytes in all", async () => {
  const { files } = await valueFrom(
    readMany({ a: "12345", b: "12345", c: "1" }, ["a", "b", "c"], { maxReadBytes: 8 }),
  );
  expect(files.map((file) => file.content ?? file.error.code)).toEqual([
    "12345",
    "LIMIT_EXCEEDED",
    "1",
  ]);
});

test("stays within the output limit, and says how to get the rest", async () => {
  const files = { a: "short", b: "line\n".repeat(1000), c: "short" };
  const text = await textFrom(readMany(files, ["a", "b", "c", "a"], { maxOutputChars: 2000 }));
  expect(text).toMatch(
    /Continue with `line` \d+.*\n\n\[No room for the last 2 of the `paths`. Ask for those again.\]$/,
  );
});

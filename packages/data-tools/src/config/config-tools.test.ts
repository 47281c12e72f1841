import { readFileSync } from "node:fs";
import { createToolkit } from "@toolrail/core";
import { expect, test } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { dataTools } from "../index.ts";

function withFile(file, content, options) {
  const folder = tempFolder({ [file]: content });
  const run = createToolkit({ tools: dataTools({ roots: [folder], ...options }) }).startRun();
  return {
    set: (path, value, rest) => run.call("object_setattr", { file, path, value, ...rest }),
    remove: (path) => run.call("object_delattr", { file, path }),
    read: (encoding) => readFileSync(`${folder}/${file}`, encoding),
  };
}

test("gives the diff, and changes nothing in a dry run or the second time", async () => {
  const { set, read } = withFile("a.yaml", "a: 1 # one\n");
  const diff = "--- a/a.yaml\n+++ b/a.yaml\n@@ -1 +1 @@\n-a: 1 # one\n+a: 2 # one\n";
  expect(await valueFrom(set(".a", 2, { dryRun: true }))).toEqual({ changed: false, diff });
  expect(await valueFrom(set(".a", 2))).toEqual({ changed: true, diff });
  expect(await valueFrom(set(".a", 2))).toEqual({ changed: false, diff: "" });
  expect(read("utf8")).toBe("a: 2 # one\n");
});

test.each([
  ["UTF-8 with a byte order mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ["a stray byte", (text) => Buffer.concat([Buffer.from(`${text}# `), Buffer.of(0xff)])],
])("keeps %s", async (_, encode) => {
  const { set, remove, read } = withFile(
    "a.toml",
    encode("# café crème brûlée\r\na = 1\r\nb = 2\r\n"),
  );
  await valueFrom(set(".c", "x"));
  await valueFrom(remove(".a"));
  expect(read()).toEqual(encode('# café crème brûlée\r\nb = 2\r\nc = "x"\r\n'));
});

test.each([
  ['"x"', "1.10", "auto", '"1.10"'],
  ["1", "1.10", "auto", "1.10"],
  ["1.0", "1", "auto", "1"],
  ["null", "x", "auto", '"x"'],
  ['"x"', "9007199254740993", "json", "9007199254740993"],
  ["1", "2", undefined, '"2"'],
  ["1", null, undefined, "null"],
])("replaces %s by %j, as %s, with %s", async (old, value, as, expected) => {
  const { set, read } = withFile("a.json", `[${old}]`);
  await valueFrom(set("[0]", value, { as }));
  expect(read("utf8")).toBe(`[${expected}]`);
});

test.each([
  ["true", "False"],
  ["420", "0755"],
  ["1", ".5"],
])("does not turn %s into the string %j unless asked", async (old, value) => {
  const { set, read } = withFile("a.yaml", `a: ${old}`);
  expect((await errorFrom(set(".a", value, { as: "auto" }))).message).toContain("with a string");
  await valueFrom(set(".a", value, { as: "string" }));
  expect(read("utf8")).toBe(`a: "${value}"`);
});

test("refuses an integer that may have been rounded on its way", async () => {
  const { set } = withFile("a.json", "{}");
  const error = await errorFrom(set(".a", JSON.parse('{"id":9007199254740993}')));
  expect(error.suggestion).toContain("`as` to json");
});

test("says so when JSON in a string replaces a list", async () => {
  expect((await withFile("a.yaml", "a: [1]").set(".a", "[1, 2]")).text).toContain("`as` to json");
});

test("keeps all of several parallel changes", async () => {
  const { set, read } = withFile("a.json", "{}");
  await Promise.all(["a", "b", "c"].map((key) => valueFrom(set(key, 1))));
  expect(JSON.parse(read("utf8"))).toEqual({ a: 1, b: 1, c: 1 });
});

test("leaves a broken file, and one that may not be written, as it is", async () => {
  expect((await errorFrom(withFile("a.yaml", "a: [").set(".a", 1))).code).toBe("INVALID_YAML");
  expect((await errorFrom(withFile("a.json", "{}", { deny: ["a.json"] }).set(".a", 1))).code).toBe(
    "PATH_DENIED",
  );
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { textFrom } from "../../../../test/outcome.ts";
import { pageOf, pagesOf, reading } from "../../test/reading.ts";

const AS_MODEL = { fromModel: true };
const LINES = "a line of text\n".repeat(100);

async function replace(run, path = "a") {
  const result = await run.call("write_file", { path, content: "new" });
  return result.ok ? "replaced" : result.error.code;
}

test("a whole read lets the run replace the file, until someone else changes it", async () => {
  const { root, run, read } = reading({ a: LINES, b: LINES });
  await textFrom(read());
  await textFrom(read({ path: "b" }));
  writeFileSync(join(root, "b"), "theirs");
  expect([await replace(run, "a"), await replace(run, "b")]).toEqual(["replaced", "STALE_READ"]);
});

test.each([
  [[{ limit: 99 }], "PARTIAL_READ"],
  [[{ tail: 5 }], "PARTIAL_READ"],
  [[{ column: 1 }], "PARTIAL_READ"],
  [[{ limit: 10 }, { tail: 10 }], "PARTIAL_READ"],
  [[{ binary: true, limit: 100 }, { offset: 100 }], "PARTIAL_READ"],
  [[{ limit: 1000 }], "replaced"],
  [[{ tail: 1000 }], "replaced"],
  [[{ tail: 50 }, { limit: 50 }], "replaced"],
])("after reading %j, replacing gives %s", async (ranges, outcome) => {
  const { run, read } = reading({ a: LINES });
  for (const range of ranges) await textFrom(read(range));
  expect(await replace(run)).toBe(outcome);
});

test("the tail of a large file does not join up with its head", async () => {
  const { run, read } = reading({ a: LINES }, { maxReadBytes: 200 });
  await textFrom(read({ limit: 10 }));
  await textFrom(read({ tail: 10 }));
  expect(await replace(run)).toBe("PARTIAL_READ");
});

test.each([
  ["many lines", LINES, undefined],
  ["one long line", "x".repeat(1500), undefined],
  ["a file too large for a hash", LINES, 1000],
])(
  "a text that was cut counts in part, until paging has covered %s",
  async (_, a, maxReadBytes) => {
    const { run } = reading({ a }, { maxOutputChars: 400, maxReadBytes });
    const read = (args) => run.call("read_file", { path: "a", ...args }, AS_MODEL);
    const second = pageOf(await textFrom(read({ offset: 0 }))).next;
    expect(await replace(run)).toBe("PARTIAL_READ");
    await pagesOf(read, { ...second, column: (second.column ?? 0) + 1 });
    expect(await replace(run)).toBe("PARTIAL_READ");
    await textFrom(read(second));
    expect(await replace(run)).toBe("replaced");
  },
);

test.each([
  ["read_file", { path: "a" }],
  ["read_file", { path: "a", base64Encode: true }],
  ["read_multiple_files", { paths: ["a"] }],
])("%s of %j counts for whoever called it, however often its text is read", async (name, args) => {
  for (const [options, outcome] of [
    [{}, "replaced"],
    [AS_MODEL, "PARTIAL_READ"],
  ]) {
    for (const looks of [0, 1, 2]) {
      const { run } = reading({ a: LINES }, { maxOutputChars: 400 });
      const result = await run.call(name, args, options);
      for (let look = 0; look < looks; look++) expect(result.text).toContain("Continue with");
      expect(await replace(run)).toBe(outcome);
    }
  }
});

test("the text of an old read takes nothing from a later one", async () => {
  const { run, read } = reading({ a: LINES }, { maxOutputChars: 400 });
  const old = await read();
  expect(await replace(run)).toBe("replaced");
  expect(old.text).toContain("Continue with");
  expect(await replace(run)).toBe("replaced");
});

test("read_multiple_files counts what it showed of each file", async () => {
  const { run } = reading({ a: "short", b: LINES, c: "short" }, { maxOutputChars: 1200 });
  await textFrom(run.call("read_multiple_files", { paths: ["a", "b", "c"] }, AS_MODEL));
  const outcomes = [await replace(run, "a"), await replace(run, "b"), await replace(run, "c")];
  expect(outcomes).toEqual(["replaced", "PARTIAL_READ", "PARTIAL_READ"]);
});

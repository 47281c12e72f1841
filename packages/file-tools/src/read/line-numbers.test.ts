import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { pageOf, pagesOf, reading } from "../../test/reading.ts";

const a = "one\r\n\n3| three\nfour";

describe("read_file", () => {
  test("starts at the `line` that search names, and says where to go on in the same way", async () => {
    const { read, run } = reading({ a });
    expect(await textFrom(run.call("search_files", { pattern: "three" }))).toMatch(/\b3:3\| three/);
    const { value, text } = await read({ line: 3, limit: 1 });
    expect(value).toEqual(await valueFrom(read({ offset: 2, limit: 1 })));
    expect(pageOf(text)).toMatchObject({ content: "3| three\n", next: { line: 4 } });
  });

  test.each([
    { line: 0 },
    { line: 2, offset: 2 },
    { line: 2, tail: 1 },
    { line: 2, base64Encode: true },
    { numbered: true, binary: true },
  ])("refuses %j", async (args) => {
    expect((await errorFrom(reading({ a }).read(args))).code).toBe("INVALID_ARGUMENTS");
  });

  test("numbers the lines of its text, and leaves its content alone", async () => {
    const { value, text } = await reading({ a }).read({ numbered: true });
    expect(pageOf(text).content).toBe("1| one\r\n2| \n3| 3| three\n4| four");
    expect(value.content).toBe(a);
  });

  test("numbers the tail of a file that is too large to read whole", async () => {
    const { read } = reading({ a: "x\n".repeat(500) }, { maxReadBytes: 100 });
    const text = await textFrom(read({ tail: 2, numbered: true }));
    expect(pageOf(text).content).toBe("499| x\n500| x\n");
  });

  test.each([200, 333, 2000])("pages numbered lines within %i characters", async (max) => {
    const content = `${"7\n\n".repeat(300)}${"é😀".repeat(400)}\nend`;
    const { read } = reading({ a: content }, { maxOutputChars: max });
    const pages = await pagesOf(read, {}, { numbered: true });
    expect(pages.map((page) => page.content.replace(/^\d+\| /gm, "")).join("")).toBe(content);
    expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(max);
    expect(pages.at(-1).content).toMatch(/602\| end$/);
  });

  test.each([Buffer.from("hi\n"), Buffer.from("\uFEFFhi\n", "utf16le")])(
    "adds under 40 characters to a whole small file",
    async (bytes) => {
      expect((await textFrom(reading({ a: bytes }).read())).length).toBeLessThan(3 + 40);
    },
  );
});

const added = (text) => text.trimEnd().replace(/^/gm, "+");
describe.each(
  Object.entries({
    write_file: (content) => ({ path: "b", content }),
    edit_file: (newText) => ({ path: "b", edits: [{ oldText: "old", newText }] }),
    apply_patch: (text) => ({ patch: `--- a/b\n+++ b/b\n@@\n-old\n${added(text)}\n` }),
    ensure_line: (text) => ({ path: "b", line: text.split("\n")[0] }),
  }),
)("%s", (tool, argsWith) => {
  test("refuses text that was pasted with its line numbers", async () => {
    const { run, read, root } = reading({ a: "x\n\ny\nz\n", b: "old\n" });
    const { content } = pageOf(await textFrom(read({ numbered: true })));
    for (const text of [content, content.replace("2| \n", "2|\nnew\n")]) {
      expect((await errorFrom(run.call(tool, argsWith(text)))).code).toBe("SUSPECT_CONTENT");
    }
    expect(readFileSync(join(root, "b"), "utf8")).toBe("old\n");
  });

  test.each([
    ["old\n", "1|a\n2|b\n"],
    ["old\n", "1\ta\n2\tb\n"],
    ["7| kept\nold\n", "8| a\n9| b\n"],
  ])("stores data that only resembles them: %j, %j", async (b, text) => {
    expect((await valueFrom(reading({ b }).run.call(tool, argsWith(text)))).changed).toBe(true);
  });

  test("takes the short hash that a read shows, and nothing shorter", async () => {
    const { run, read } = reading({ b: "old\n" });
    const [, hash] = /Hash: (\w+)\]$/.exec(await textFrom(read({ path: "b" })));
    const call = (expectedHash, text = "new") =>
      run.call(tool, { ...argsWith(text), expectedHash });
    expect((await errorFrom(call(hash.slice(0, -1)))).code).toBe("INVALID_ARGUMENTS");
    expect((await valueFrom(call(hash))).changed).toBe(true);
    expect((await errorFrom(call(hash, "other"))).code).toBe("HASH_MISMATCH");
  });
});

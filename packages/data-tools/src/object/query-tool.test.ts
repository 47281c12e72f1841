import { encodePickle } from "@toolrail/codecs/pickle";
import { createToolkit } from "@toolrail/core";
import { describe, expect, test } from "vitest";
import { collectingSink } from "../../../../test/byte-streams.ts";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { dataTools } from "../index.ts";

const FILES = {
  "a.json": '// Prices\n{"items":[{"p":1.10},{"p":20},],}',
  "a.jsonl": '{"items":[{"p":1.10}]}\n{"items":[{"p":20}]}\n',
  "a.yml": "items:\n- p: 1.10\n---\nitems: [{p: 20}]\n",
  "a.toml": "[[items]]\np = 1.10\n[[items]]\np = 20\n",
  Lockfile: "# Generated\nitems = [{ p = 1.10 }, { p = 20 }]\n",
  "wide.yaml": Buffer.from("\uFEFFitems:\r\n- p: 1.10\r\n- p: 20\r\n", "utf16le"),
};

function startRun(options, workspace) {
  const tools = dataTools({ roots: [tempFolder(FILES)], ...workspace });
  return createToolkit({ tools, ...options }).startRun();
}

describe("object_query", () => {
  test.each(Object.keys(FILES))("reads %s, as paths and conversions do", async (file) => {
    const run = startRun();
    expect(await run.call("object_query", { query: "$..p", file })).toMatchObject({
      value: { values: [1.1, 20], truncated: false },
      text: "1.10\n20",
    });
    expect(await textFrom(run.call("object_getattr", { path: ".items[].p", file }))).toBe(
      "[1.10,20]",
    );
    expect(await valueFrom(run.call("data_convert", { to: "yaml", file }))).toContain(
      "  - p: 1.10\n",
    );
  });

  test.each([
    ["a pickle", { input: encodePickle({ a: [1, 2n ** 70n] }) }],
    ["a value", { input: { a: [1, 2n ** 70n] } }],
    ["text that is named as YAML", { input: `a: [1, ${2n ** 70n}]`, from: "yaml" }],
  ])("reads %s", async (_, args) => {
    const page = await valueFrom(
      startRun().call("object_query", { query: "$.a[?@ > 1]", paths: true, ...args }),
    );
    expect(page.values).toEqual([{ path: "$['a'][1]", value: 2n ** 70n }]);
    expect(await valueFrom(startRun().call("object_getattr", { path: ".a[:1]", ...args }))).toEqual(
      [1],
    );
  });

  test("gives every value once to a model that follows the pages", async () => {
    const run = startRun({ maxOutputChars: 200 });
    const input = Array.from({ length: 300 }, (_, n) => n * 1000);
    const seen = [];
    for (let offset = 0; offset >= 0; ) {
      const text = await textFrom(run.call("object_query", { query: "$[*]", input, offset }));
      seen.push(...text.match(/^\d+$/gm).map(Number));
      offset = Number(/`offset` (\d+)/.exec(text)?.[1] ?? -1);
    }
    expect(seen).toEqual(input);
  });

  test("filters whole lines when they are slurped, however long", async () => {
    const input = `{"n":1}\n{"n":2,"s":"${"x".repeat(2e6)}"}\n{"n":3}\n`;
    const args = { query: "$[?@.n > 1].n", input, slurp: true };
    expect(await textFrom(startRun().call("object_query", args))).toBe("2\n3");
  });

  test("ends a page at what may be held in memory", async () => {
    const call = startRun({}, { maxReadBytes: 9 }).call("object_query", {
      query: "$[*]",
      input: '["ab","cd","ef"]',
    });
    expect(await valueFrom(call)).toEqual({ values: ["ab", "cd"], truncated: true });
  });

  test("streams one value a line, from an offset", async () => {
    const sink = collectingSink("raw", true);
    const args = { query: "$[*]", input: '["a","b",[1, 2],4]', offset: 1, limit: 2 };
    await valueFrom(startRun().stream("object_query", args, sink));
    expect(sink.text()).toBe("b\n[1,2]\n");
  });
});

describe("config files in the other tools", () => {
  const schema = { properties: { items: { items: { properties: { p: { maximum: 10 } } } } } };

  test("a failure names the line of its YAML document", async () => {
    const error = await errorFrom(startRun().call("data_validate", { schema, file: "a.yml" }));
    expect(error.message).toContain("line 4: .items[0].p");
  });

  test("validation takes comments only when asked", async () => {
    const validate = (from) =>
      startRun().call("data_validate", { schema: {}, file: "a.json", from });
    expect((await errorFrom(validate())).code).toBe("INVALID_JSON");
    expect(await textFrom(validate("jsonc"))).toBe("Valid.");
  });

  test.each([
    [{ input: "a,b\nNO,1.10\n", from: "csv", to: "yaml" }, '- a: "NO"\n  b: "1.10"\n'],
    [{ input: '{"a":1}{"a":"x\\ny"}', to: "yaml" }, "a: 1\n---\na: |-\n  x\n  y\n"],
    [{ input: '{"a":{"b":[{"c":1.0}]},"d e":[]}', to: "toml" }, '"d e" = []\n\n[[a.b]]\nc = 1.0\n'],
  ])("converts %j", async (args, expected) => {
    expect(await valueFrom(startRun().call("data_convert", args))).toBe(expected);
  });

  test.each(['{"a":[null]}', "[1]", "{}{}"])("refuses to write %s as TOML", async (input) => {
    const error = await errorFrom(startRun().call("data_convert", { input, to: "toml" }));
    expect(error.code).toBe("NOT_REPRESENTABLE");
  });
});

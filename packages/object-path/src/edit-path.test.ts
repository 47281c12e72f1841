import { readConfig, tomlLines, yamlLines } from "@toolrail/codecs/config";
import { parseJson } from "@toolrail/codecs/json";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deletePath, getPath, setPath } from "./index.ts";

const DELETE = Symbol("delete");
const edit = (format, text, path, value, options) =>
  value === DELETE
    ? deletePath(text, path, { format, ...options })
    : setPath(text, path, value, { format, ...options });

describe.each([
  [
    "json",
    [
      ['{"a":1,"b":[1]}', ".b[1]", { c: 2 }, '{"a":1,"b":[1,{"c":2}]}'],
      ['{ "a": 1 }', ".b", [1, 2], '{ "a": 1, "b": [1, 2] }'],
      ['{\n\t"a": 1 // one\n}\n', ".b.c", 2, '{\n\t"a": 1, // one\n\t"b": {\n\t\t"c": 2\n\t}\n}\n'],
      ['{\r\n  "a": 1,\r\n}', ".b", 2, '{\r\n  "a": 1,\r\n  "b": 2,\r\n}'],
      ['{\n  "a": {}\n}', ".a.b", 2, '{\n  "a": {\n    "b": 2\n  }\n}'],
      [
        '{\n  "a": 1, // one\n  // two\n  "b": 2\n}',
        ".b",
        DELETE,
        '{\n  "a": 1 // one\n  // two\n}',
      ],
      ['{"a": { "b": 1 }}', ".a", { c: 2 }, '{"a": { "c": 2 }}'],
      ['{"a": { "b": 1 }}', ".a.b", DELETE, '{"a": {}}'],
      ["[1, 2, 3]", "[0]", DELETE, "[2, 3]"],
      ["[1, 2, 3]", "[-1]", DELETE, "[1, 2]"],
      ['{"a": 1.10}', "$['a']", 1.1, '{"a": 1.10}'],
    ],
  ],
  [
    "yaml",
    [
      ["a:   'x'  # why\nb: 2\n", ".a", "it's", "a:   'it''s'  # why\nb: 2\n"],
      ["a: x\n", ".a", "1.10", 'a: "1.10"\n'],
      ["a: x", ".b", "NO", 'a: x\nb: "NO"'],
      ["a:\n    b: 1\nl:\n- 1\n", ".c", { d: [1] }, "a:\n    b: 1\nl:\n- 1\nc:\n    d:\n    - 1\n"],
      ["a: # why\nb: 2\n", ".a.c", 1, "a: # why\n  c: 1\nb: 2\n"],
      ["a: # why\n  c: 1\n# next\nb: 2\n", ".a.c", DELETE, "a: {} # why\n# next\nb: 2\n"],
      ["a:\n  # only\n  c: 1\n", ".a.c", DELETE, "a: {}\n  # only\n"],
      ["a: # why\n  x\n", ".a", { y: 1 }, "a: # why\n  y: 1\n"],
      ["-   a: 1\n", "[1]", { a: 2, b: 3 }, "-   a: 1\n-   a: 2\n    b: 3\n"],
      ["-   a: 1\n", "[0]", { a: 2, b: 3 }, "-   a: 2\n    b: 3\n"],
      ["- a: 1\n  b: 2\n", "[0].a", DELETE, "- b: 2\n"],
      ["a: | # why\n  one\n\nb: 2\n", ".a", "x\ny\n", "a: | # why\n  x\n  y\n\nb: 2\n"],
      ["a: [x, y] # why\n", ".a[2]", "z,", 'a: [x, y, "z,"] # why\n'],
      ["a: &n 1\nb: *n\n", ".a", 2, "a: &n 2\nb: *n\n"],
      ["a: &n {x: 1}\nb:\n  <<: *n\n", ".b.x", 2, "a: &n {x: 1}\nb:\n  <<: *n\n  x: 2\n"],
      ["a: 1\n---\nb: 1\n", ".b", 2, "a: 1\n---\nb: 2\n"],
      ["a: !Ref x # why\n", ".a", "z", "a: !Ref z # why\n"],
      ["a: !Ref x # why\n", ".a", 5, "a: 5 # why\n"],
      ["a: !Ref x\n", ".a", { b: 1 }, "a:\n  b: 1\n"],
      ["a: !!int &n 1\n", ".a", "x", "a: &n x\n"],
      ["a: !!float 1.5\n", ".a", 2, "a: !!float 2\n"],
      ["- !If\n  - x\n", "[0]", null, "- null\n"],
      ["[!Ref x, !Ref z]\n", "[0]", 1, "[1, !Ref z]\n"],
      ["a: 2024-01-02\n", ".a", "2025-03-04", "a: 2025-03-04\n"],
      ["a: 2024-01-02\n", ".a", "no", 'a: "no"\n'],
      ["- 8080:80\n", "[0]", "22:22", '- "22:22"\n'],
      ["- a: |\n      one\n", "[0].a", "x\ny\n", "- a: |\n      x\n      y\n"],
      ["a: [ main ]\n", ".a", ["b", "c"], "a: [ b, c ]\n"],
      ["\uFEFFa: 1\nb: 2\n", ".a", DELETE, "\uFEFFb: 2\n"],
      ["a:\n  b: 1 # one\n  c: 2\n", ".a", { b: 1, d: 3 }, "a:\n  b: 1 # one\n  d: 3\n"],
      ["- 1 # one\n- 2 # two\n- 3 # three\n", ".", [1, 3], "- 1 # one\n- 3 # three\n"],
      ["- 1 # one\n- 2 # two\n", ".", [2, 1], "- 2\n- 1 # two\n"],
      ["a: &n {x: 1}\nb: {<<: *n, x: 2, z: 3}\n", ".b", { z: 3 }, "a: &n {x: 1}\nb: {z: 3}\n"],
      ["# empty\n", ".a", 1, "# empty\na: 1\n"],
    ],
  ],
  [
    "toml",
    [
      ["[a]\nb = 'x' # why\n", ".a.b", "y", "[a]\nb = 'y' # why\n"],
      [
        "[a]\n  b    = 1\n\n# next\n[c]\n",
        ".a.dd",
        2,
        "[a]\n  b    = 1\n  dd   = 2\n\n# next\n[c]\n",
      ],
      ["\uFEFFa = 1\n", ".a", 2, "\uFEFFa = 2\n"],
      ['a = """\nx\n"""\n', ".a", 'say "y"\nz\\\n', 'a = """\nsay "y"\nz\\\\\n"""\n'],
      ["a = '''x'''\n", ".a", "\\d\n", "a = '''\\d\n'''\n"],
      ["a = [\n  1, # one\n]\n", ".a", [1, 2], "a = [\n  1, # one\n  2,\n]\n"],
      ["a.b = 1\n", ".a.c", 2, "a.b = 1\na.c = 2\n"],
      ["a = { b = 1 }\n", ".a.c", 2, "a = { b = 1, c = 2 }\n"],
      ["a = [\n  1, # one\n]\n", ".a[1]", 2, "a = [\n  1, # one\n  2,\n]\n"],
      ["[[a]]\nb = 1\n\n[c]\n", ".a[1]", { b: 2 }, "[[a]]\nb = 1\n\n[[a]]\nb = 2\n\n[c]\n"],
      ["[a]\nb = 1\n", ".c.d.e", 2, "[a]\nb = 1\n\n[c.d]\ne = 2\n"],
      ["# About a\n[a]\n", ".b", 2, "b = 2\n\n# About a\n[a]\n"],
      ["[a]\nb = 1\n\n[c]\nd = 1\n\n[a.e]\n", ".c", DELETE, "[a]\nb = 1\n\n[a.e]\n"],
      ["day = 2024-01-02\n", ".day", "2025-03-04", "day = 2025-03-04\n"],
    ],
  ],
])("in %s", (format, cases) => {
  test.each(cases)("%j with %s set to %o", async (text, path, value, expected) => {
    expect(await edit(format, text, path, value)).toBe(expected);
  });

  const key = fc.constantFrom("a", "b", "long-name", "two words", "é", "no");
  const scalar = fc.oneof(
    fc.constantFrom(
      1,
      -2.5,
      true,
      "x",
      "NO",
      "1.10",
      "a: b",
      "",
      "it's",
      "two\nlines\n",
      format === "toml" ? 0 : null,
    ),
    fc.string({ unit: fc.constantFrom(..."ab -:,[]{}\"'\\\n\t&*!|😀") }),
  );
  const { value, object } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      scalar,
      fc.array(tie("value"), { maxLength: 3 }),
      tie("object"),
    ),
    object: fc.dictionary(key, tie("value"), { maxKeys: 4, noNullPrototype: true }),
  }));
  const read = async (text) => JSON.parse((await readConfig(text, format)).json);

  /** A file as people keep one: comments above and behind lines, any indentation, either line ending. */
  function fileOf(data, seed) {
    const exact = parseJson(JSON.stringify(data), { exact: true });
    const indent = " ".repeat(2 + (seed % 3));
    const style = { indent, listIndent: seed % 2 ? "" : indent, like: ["", "'", '"'][seed % 3] };
    const lines = {
      json: () => JSON.stringify(data, null, indent).split("\n"),
      yaml: () => [...yamlLines(exact, style)],
      toml: () => [...tomlLines(exact)],
    }[format]();
    const mark = format === "json" ? "//" : "#";
    const hasBlockText = lines.some((line) => /\|-?$/.test(line));
    const commented = lines.flatMap((line, at) =>
      hasBlockText
        ? line
        : [[line], [`${line}  ${mark} c${at}`], [`${mark} c${at}`, line]][(seed + at) % 3],
    );
    const ending = seed % 5 < 2 ? "\r\n" : "\n";
    return commented.join(ending) + (seed % 7 > 1 || hasBlockText ? ending : "");
  }

  function pathsOf(data, path = []) {
    if (typeof data !== "object" || data === null) return [path];
    const keys = Array.isArray(data) ? [...data.keys()] : Object.keys(data);
    return [path, ...keys.flatMap((each) => pathsOf(data[each], [...path, each]))];
  }

  /** Whether all characters of `part` are in `whole`, in their order. */
  function isWithin(part, whole) {
    let at = 0;
    for (const character of whole.split("")) if (character === part[at]) at++;
    return at === part.length;
  }

  const holds = (check) =>
    fc.assert(
      fc.asyncProperty(object, fc.nat(1000), value, async (data, seed, wanted) => {
        const text = fileOf(data, seed);
        expect(await read(text)).toEqual(data);
        const paths = pathsOf(data);
        const path = paths[seed % paths.length];
        await check({
          data: structuredClone(data),
          text,
          path,
          wanted,
          present: getPath(data, path),
        });
      }),
      { numRuns: 100 },
    );

  test("a new key or element only adds bytes, and deleting it restores the values", () =>
    holds(async ({ data, text, path, wanted, present }) => {
      fc.pre(typeof present === "object" && present !== null);
      const added = Array.isArray(present) ? present.length : "new";
      const isSection = format === "toml" && Array.isArray(present) && text.includes("[[");
      fc.pre(!isSection || wanted?.constructor === Object);
      const result = await edit(format, text, [...path, added], wanted);
      expect(isWithin(text, result)).toBe(true);
      expect(await read(await edit(format, result, [...path, added], DELETE))).toEqual(data);
      getPath(data, path)[added] = wanted;
      expect(await read(result)).toEqual(data);
    }));

  test("a new scalar changes no byte outside the old one", () =>
    holds(async ({ text, path, present }) => {
      fc.pre((typeof present !== "object" || present === null) && !String(present).includes("\n"));
      expect(await edit(format, text, path, present)).toBe(text);
      const [before, after] = (await edit(format, text, path, 987654321)).split("987654321");
      expect([text.startsWith(before), text.endsWith(after)]).toEqual([true, true]);
      const old = text.slice(before.length, text.length - after.length);
      expect(
        await read({ json: `{"v":${old}}`, yaml: `v: ${old}`, toml: `v = ${old}` }[format]),
      ).toEqual({ v: present });
    }));

  test("any value replaces any other", () =>
    holds(async ({ data, text, path, wanted }) => {
      fc.pre(path.length > 0 && (format !== "toml" || typeof path.at(-1) === "string"));
      getPath(data, path.slice(0, -1))[path.at(-1)] = wanted;
      expect(await read(await edit(format, text, path, wanted))).toEqual(data);
    }));

  test("a whole document with one more or one changed member is like setting that member", () =>
    holds(async ({ data, text, path, present }) => {
      const isObject = present?.constructor === Object && Object.keys(present).length > 0;
      fc.pre(isObject || typeof present !== "object");
      const place = isObject ? [...path, "new"] : path;
      getPath(data, place.slice(0, -1))[place.at(-1)] = 987654321;
      expect(await edit(format, text, ".", data)).toBe(await edit(format, text, place, 987654321));
    }));

  test("a deletion only removes bytes, and keeps the comments on other lines", () =>
    holds(async ({ data, text, path, present }) => {
      const parent = getPath(data, path.slice(0, -1));
      fc.pre(path.length > 0 && Object.keys(parent).length > 1);
      const result = await edit(format, text, path, DELETE);
      expect(isWithin(result, text)).toBe(true);
      const ownLines = (each) => each.match(/^(?:#|\/\/) c\d+/gm);
      if (typeof present !== "object") expect(ownLines(result)).toEqual(ownLines(text));
      if (Array.isArray(parent)) parent.splice(path.at(-1), 1);
      else delete parent[path.at(-1)];
      expect(await read(result)).toEqual(data);
    }));
});

test.each([
  ["yaml", "a: &n {x: 1}\nb: *n\n", ".b.x", 2, '"b" is the alias *n'],
  ["yaml", "a: &n 1\nb: *n\n", ".b", 2, '"b" is the alias *n'],
  ["yaml", "a: &n {x: {y: 1}}\nb: {<<: *n}\n", ".b.x.y", 2, "merged in from an alias"],
  ["yaml", "a: &n 1\nb: *n\n", ".a", DELETE, "the alias *n needs it"],
  ["yaml", "a: &n 1\nb: {c: &n 2}\nd: *n\n", ".b", 3, "the alias *n needs it"],
  ["yaml", "a: 1\n---\na: 2\n", ".a", 3, "fits several: 0, 1"],
  ["toml", "a = 1\n", ".a", null, "at .a is null, which TOML cannot express"],
  ["json", '{"a":1,"a":2}', ".a", DELETE, "other values would change"],
  ["json", '{"a":{}}', "/a/b", 1, "There is no"],
  ["json", '{"a":[1]}', ".a[2]", 1, "indexes [0] to [0]"],
  ["json", '{"a":1}', ".a.b", 1, "at .a is a number"],
  ["json", '{"a":1}', ".b", DELETE, 'the keys "a"'],
])("in %s, %j refuses %s", async (format, text, path, value, message) => {
  await expect(edit(format, text, path, value)).rejects.toThrow(message);
});

test("changes the document that is asked for", async () => {
  expect(await edit("yaml", "a: 1\n---\na: 2\n", ".a", 3, { document: 1 })).toBe(
    "a: 1\n---\na: 3\n",
  );
});

import { NumberLiteral } from "@toolrail/core";
import { describe, expect, test } from "vitest";
import { getPath } from "../index.ts";

const data = { items: [{ name: "a" }, { name: "b" }], empty: null, text: "abc", 0: "zero" };

describe("getPath", () => {
  test.each([
    [".", data],
    [".items[0].name", "a"],
    [".items[-1].name", "b"],
    [".items.1.name", "b"],
    ["[0]", "zero"],
    [["items", -2, "name"], "a"],
  ])("follows %j", (path, expected) => {
    expect(getPath(data, path)).toBe(expected);
  });

  test.each([
    ".constructor",
    ".__proto__",
    ".items.length",
    ".items.map",
    ".text.length",
    ".text[0]",
  ])("does not take %s for data", (path) => {
    expect(() => getPath(data, path)).toThrow(expect.objectContaining({ code: "PATH_NOT_FOUND" }));
  });

  test("finds own properties only, whatever their name or their object's class", () => {
    expect(getPath(JSON.parse('{"__proto__":{"a":1}}'), ".__proto__.a")).toBe(1);
    expect(getPath(Object.assign(Object.create(null), { a: 1 }), ".a")).toBe(1);
    expect(
      getPath(
        new (class {
          a = 1;
        })(),
        ".a",
      ),
    ).toBe(1);
    expect(getPath(Object.create({ a: 1 }), ".a", { default: "none" })).toBe("none");
  });

  test("steps into Maps with keys of any type, and into Sets", () => {
    const map = new Map([
      ["1", "string"],
      [1, "number"],
      [2, "two"],
      [2n ** 64n, "big"],
      [null, "none"],
      [[1, 2], new Set(["x", "y"])],
    ]);
    const paths = ['["1"]', "[1]", ".2", "[18446744073709551616]", ".null", '["[1,2]"][-1]'];
    expect(paths.map((path) => getPath(map, path))).toEqual([
      "string",
      "number",
      "two",
      "big",
      "none",
      "y",
    ]);
  });

  test("gives the default, or null when not strict, only for a missing path", () => {
    expect(getPath(data, ".a.b", { default: 0 })).toBe(0);
    expect(getPath(data, ".a.b", { strict: false })).toBe(null);
    expect(getPath(data, ".empty", { default: 0 })).toBe(null);
    expect(getPath(data, ".empty")).toBe(null);
    expect(() => getPath(data, ".a[", { default: 0 })).toThrow("Invalid path");
  });

  test.each([
    [data, ".item", 'at the top is an object with the keys "0", "items", "empty", "text"'],
    [data, ".items[2]", "at .items is an array with the indexes [0] to [1]"],
    [data, ".items[-3]", "at .items is an array with the indexes [0] to [1]"],
    [data, ".empty.a", "at .empty is null"],
    [{ a: {} }, ".a.b", "at .a is an empty object"],
    [new Map([[1, 2]]), ".a", 'at the top is an object with the keys "1"'],
    [[Buffer.from("x")], "[0][0]", "at [0] is binary data"],
    [[new NumberLiteral("1.0")], "[0].text", "at [0] is a number"],
  ])("says what there is instead (%#)", (value, path, found) => {
    expect(() => getPath(value, path)).toThrow(`There is no ${path}: ${found}.`);
  });

  test("reads one path by the kind of value that it meets", () => {
    const hostile = '"]; throw 1; //';
    const cases = [
      [".hot[-1]", { hot: [1, 2] }, 2],
      [".hot[-1]", { hot: { "-1": 3 } }, 3],
      [".hot[-1]", new Map([["hot", new Set([4])]]), 4],
      [".hot[-1]", { hot: "text" }, "none"],
      [".hot[-1]", Object.create({ hot: [5] }), "none"],
      [".hot[-1]", null, "none"],
      [".valueOf", {}, "none"],
      [".valueOf", { valueOf: 6 }, 6],
      [".length", [], "none"],
      [`['${hostile}']`, { [hostile]: null }, null],
    ];
    for (const [path, value, expected] of cases) {
      expect(getPath(value, path, { default: "none" })).toBe(expected);
    }
  });

  test("refuses a misspelt option, also where the path exists", () => {
    expect(() => getPath({ a: 1 }, ".a", { defualt: 0 })).toThrow('no option named "defualt"');
  });

  test("lists only the start of many keys, and of a long one", () => {
    const keys = ["k".repeat(5000), ...Array.from({ length: 999 }, (_, index) => `k${index}`)];
    const object = Object.fromEntries(keys.map((key) => [key, 1]));
    expect(() => getPath(object, ".a")).toThrow(/keys "k{100}"…, "k0", .* "k48" and 950 more\.$/);
  });
});

import { NumberLiteral, toJson } from "@toolrail/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJson } from "./index.ts";

function failureOf(json) {
  try {
    parseJson(json);
  } catch (error) {
    return error;
  }
  throw new Error("It parsed.");
}

describe("parseJson", () => {
  test("gives a BigInt exactly where an integer would lose digits", () => {
    expect(parseJson("[9007199254740991, 9007199254740993, -9224851642388483123, -0]")).toEqual([
      9007199254740991,
      9007199254740993n,
      -9224851642388483123n,
      -0,
    ]);
    expect(parseJson("9224851642388483123")).toBe(9224851642388483123n);
    expect(parseJson('["9224851642388483123", 1e21, 12345678901234567890.5]')).toEqual([
      "9224851642388483123",
      1e21,
      Number("12345678901234567890.5"),
    ]);
  });

  test("builds what JSON.parse builds when a long integer sends it the careful way", () => {
    fc.assert(
      fc.property(fc.json({ stringUnit: "binary" }), (json) => {
        fc.pre(!/\d{16}/.test(json));
        const [id, value] = parseJson(`[12345678901234567890, ${json}]`);
        expect([id, value]).toEqual([12345678901234567890n, JSON.parse(json)]);
      }),
    );
  });

  test("treats __proto__ as an ordinary key, and lets the last duplicate win", () => {
    const value = parseJson('{"__proto__":{"admin":true},"a":1,"a":12345678901234567890}');
    expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
    expect(Object.entries(value)).toEqual([
      ["__proto__", { admin: true }],
      ["a", 12345678901234567890n],
    ]);
  });

  test("keeps key order and the spelling of floats when exact", () => {
    const json = '{"b":1.0,"c":-0,"2":[1.10,1E3,7],"1":{"é\\n":null}}';
    const value = parseJson(json, { exact: true });
    expect(value.get("2")).toEqual([new NumberLiteral("1.10"), new NumberLiteral("1E3"), 7]);
    expect(toJson(value)).toBe(json);
  });

  test("reads Python's NaN and infinities, unless told not to", () => {
    const json = '[NaN,Infinity,-Infinity,"NaN"]';
    expect(parseJson(json)).toEqual([NaN, Infinity, -Infinity, "NaN"]);
    expect(toJson(parseJson(json, { exact: true }))).toBe(json);
    for (const strict of ["NaN", "[-Infinity]"]) {
      expect(() => parseJson(strict, { allowNan: false })).toThrow("expected a value");
    }
    for (const near of ["[nan]", "[-NaN]", "[+Infinity]", "[Inf]", "[NaN1]", "NaNa", "Infinit"]) {
      expect(failureOf(near).code).toBe("INVALID_JSON");
    }
  });

  test("builds values that are longer than the scanner's window", () => {
    const long = "é".repeat(1_200_000);
    expect(parseJson(`{"a":"${long}","b":[12345678901234567890]}`)).toEqual({
      a: long,
      b: [12345678901234567890n],
    });
  });

  test.each([
    ["UTF-8", Buffer.from('\uFEFF{"a":\r\n"é😀"}\r\n')],
    ["UTF-16LE", Buffer.from('\uFEFF{"a":\r\n"é😀"}\r\n', "utf16le")],
    ["UTF-16BE", Buffer.from('\uFEFF{"a":\r\n"é😀"}\r\n', "utf16le").swap16()],
  ])("reads %s with a byte order mark", (_, bytes) => {
    expect(parseJson(bytes)).toEqual({ a: "é😀" });
  });

  test.each([
    ["", "line 1, column 1: the input is empty"],
    [" \n", "line 2, column 1: the input is empty"],
    ['{"a":1', "line 1, column 7: the input ends inside an object"],
    ["[1,\n tru", "line 2, column 5: the input ends inside an array"],
    ['"ab\\u00', "line 1, column 8: the input ends inside a string"],
    ['{"é😀" 1}', 'line 1, column 7: expected ":", found "1"'],
    ["\uFEFF[1 2]", 'line 1, column 4: expected "," or "]", found "2"'],
    ['{\r\n  "a": 1,\r\n}', 'line 3, column 1: expected a key in double quotes, found "}"'],
    ["[007]", 'line 1, column 2: expected a value, found "007"'],
    ["2024-10-12", 'line 1, column 1: expected a value, found "2024-10-12"'],
    ['"C:\\Users"', 'line 1, column 4: expected a valid escape, found "\\\\U"'],
    ['"a\nb"', 'line 1, column 3: expected a closing quote, found "\\n"'],
    ["{} {}", "line 1, column 4: a second document starts there"],
    [Buffer.from('{"a":"café"}', "latin1"), "line 1, column 10: the bytes there are not UTF-8"],
    [Buffer.from([0x31, 0x20, 0xc3]), "line 1, column 3: the bytes there are not UTF-8"],
  ])("refuses %j with its line and column", (json, problem) => {
    expect(failureOf(json)).toMatchObject({
      code: "INVALID_JSON",
      message: `Invalid JSON at ${problem}.`,
    });
  });

  test.each([
    ["{'a': 1}", "json.dumps"],
    ['{"a": None}', "json.dumps"],
    [String.raw`b'\x80\x04N.'`, "sys.stdout.buffer.write"],
    ["Loading model...\n{}", "stderr"],
    ['{// note\n"a": 1}', "comments"],
    ["```json\n{}\n```", "Markdown"],
    ["[1,]", "comma too many"],
    [Buffer.from("{}", "utf16le"), "UTF-16"],
  ])("names the likely cause of %j", (json, hint) => {
    expect(failureOf(json).suggestion).toContain(hint);
  });

  test("takes 1,000 levels of nesting and refuses the next", () => {
    expect(parseJson("[".repeat(1000) + "]".repeat(1000))).toHaveLength(1);
    expect(failureOf("[".repeat(1_000_000))).toMatchObject({
      code: "LIMIT_EXCEEDED",
      message: expect.stringContaining("column 1001"),
    });
  });

  test("takes a key of nearly 1 MiB, and refuses a longer key or number", () => {
    const key = "k".repeat(1_040_000);
    expect(parseJson(`["${key}", {"${key}": 1}]`)).toEqual([key, { [key]: 1 }]);
    expect(failureOf(`{"${key}${key}": 1}`).code).toBe("LIMIT_EXCEEDED");
    expect(failureOf(`[${"1".repeat(2_000_000)}]`).code).toBe("LIMIT_EXCEEDED");
  });
});

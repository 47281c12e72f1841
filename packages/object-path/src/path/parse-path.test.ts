import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatPath, parsePath } from "../index.ts";

describe("parsePath", () => {
  test.each([
    [".", []],
    [".a.b", ["a", "b"]],
    ["a.b", ["a", "b"]],
    ["[0]", [0]],
    [".[-1]", [-1]],
    [".a[0][1]", ["a", 0, 1]],
    [".a.[ 0 ].b", ["a", 0, "b"]],
    ["['a.b']", ["a.b"]],
    [String.raw`['it\'s "x"']`, ['it\'s "x"']],
    [String.raw`["k\"\n\u00e9\\"]`, ['k"\né\\']],
    ['."a b".c', ["a b", "c"]],
    ['[""]', [""]],
    [".content-type", ["content-type"]],
    [".$schema.@id.größe.dc:title", ["$schema", "@id", "größe", "dc:title"]],
    [".__proto__", ["__proto__"]],
    ["[9224851642388483123]", ["9224851642388483123"]],
  ])("reads %s", (path, segments) => {
    expect(parsePath(path)).toEqual(segments);
  });

  test.each([
    ["", 1, "a key"],
    ["..a", 2, "a key"],
    [".a.", 4, "a key"],
    [".a[", 4, "an index or a key in quotes"],
    [".a[]", 4, "an index or a key in quotes"],
    [".a[b]", 4, "an index or a key in quotes"],
    [".a[1:2]", 5, '"]"'],
    [".a[0]b", 6, '"." or "["'],
    [".😀 | length", 3, '"." or "["'],
    ["['a", 4, "a closing '"],
    [String.raw`["\x"]`, 3, "an escape of JSON's"],
  ])("points at the fault in %j", (path, column, expected) => {
    const pointer = `${" ".repeat(column - 1)}^`;
    expect(() => parsePath(path)).toThrow(
      expect.objectContaining({
        code: "INVALID_PATH_SYNTAX",
        message: `Invalid path at column ${column}: expected ${expected}.\n  ${path}\n  ${pointer}`,
      }),
    );
  });
});

describe("formatPath", () => {
  test("quotes only what needs it", () => {
    expect(formatPath(["items", 0, "a.b", "content-type", ""])).toBe(
      '.items[0]["a.b"].content-type[""]',
    );
    expect(formatPath([])).toBe(".");
  });

  test("writes what parsePath reads back", () => {
    const segment = fc.oneof(fc.integer(), fc.string(), fc.string({ unit: "binary" }));
    const roundTrips = fc.property(fc.array(segment), (segments) => {
      expect(parsePath(formatPath(segments))).toEqual(segments);
    });
    fc.assert(roundTrips, { numRuns: 500 });
  });
});

test("refuses a path that is as long as a document", () => {
  expect(() => parsePath(".a".repeat(50_001))).toThrow("longer than 100000 characters");
});

import { NumberLiteral } from "@toolrail/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { filterAt, repeatsKey, replaceAt } from "./json-spans.ts";
import { parseExactly } from "./parse-exactly.ts";

it("edits one place of any JSON, however it is laid out", () => {
  const layouts = fc.constantFrom(0, 2);
  const property = fc.property(
    fc.jsonValue(),
    fc.array(fc.jsonValue()),
    layouts,
    (a, list, indent) => {
      const json = JSON.stringify({ a, b: { a, list }, '"\\': a }, null, indent);
      const { b, ...rest } = JSON.parse(json);
      expect(JSON.parse(replaceAt(json, ["b", "a"], "7"))).toEqual({ ...rest, b: { ...b, a: 7 } });
      expect(JSON.parse(filterAt(json, ["b", "list"], (_, index) => index % 2 === 1))).toEqual({
        ...rest,
        b: { ...b, list: b.list.filter((_, index) => index % 2 === 1) },
      });
      expect(JSON.parse(filterAt(json, [], (key) => key !== "b"))).toEqual(rest);
      expect(repeatsKey(json, JSON.parse(json))).toBe(false);
    },
  );
  fc.assert(property, { seed: 1 });
});

it("finds a repeated key at any depth, also behind an escape", () => {
  const json = '{"a":[{"amount":1,"\\u0061mount":2}]}';
  expect(repeatsKey(json, JSON.parse(json))).toBe(true);
});

it("keeps the digits of every number above 2^53, and leaves others plain", () => {
  expect(parseExactly('{"a":[9007199254740993,9007199254740993.5,1e400,6.02e23,1.0]}').a).toEqual([
    9007199254740993n,
    new NumberLiteral("9007199254740993.5"),
    new NumberLiteral("1e400"),
    6.02e23,
    1,
  ]);
});

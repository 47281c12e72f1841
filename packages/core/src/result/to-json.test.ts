import fc from "fast-check";
import { expect, it } from "vitest";
import { NumberLiteral, toJson } from "../index.ts";

it("writes what JSON.stringify writes, around a value that it could not", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.constantFrom(0, 2), (value, indent) => {
      expect(toJson([value, 7n], { indent })).toBe(JSON.stringify([value, 7], null, indent));
    }),
  );
});

it("keeps digits, bytes and order", () => {
  const value = {
    id: 9224851642388483123n,
    price: new NumberLiteral("1.10"),
    bytes: Buffer.from("xRIFF").subarray(1),
    when: new Date(0),
    tags: new Set(["a"]),
    byId: new Map([
      [2, "b"],
      [1, "a"],
    ]),
    gone: undefined,
  };
  expect(toJson(value)).toBe(
    '{"id":9224851642388483123,"price":1.10,"bytes":"UklGRg==","when":"1970-01-01T00:00:00.000Z","tags":["a"],"byId":{"2":"b","1":"a"}}',
  );
});

it("refuses what JSON would silently change", () => {
  const cycle = [];
  cycle.push(cycle);
  expect(() => toJson(cycle)).toThrow("contains itself");
  expect(() => toJson({ a: [Number.NaN] })).toThrow("holds NaN");
  expect(() =>
    toJson(
      new Map([
        [1, 0],
        ["1", 0],
      ]),
    ),
  ).toThrow('two keys that both read "1"');
});

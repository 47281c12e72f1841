import { toJson } from "@toolrail/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonPieces } from "./index.ts";

const printed = (value, options) => [...jsonPieces(value, options)].join("");

function outcome(print) {
  try {
    return print();
  } catch (error) {
    return error.code;
  }
}

test("writes and refuses what toJson does", () => {
  const rich = fc.anything({ withBigInt: true, withMap: true, withSet: true, withDate: true });
  fc.assert(
    fc.property(rich, fc.jsonValue(), (any, plain) => {
      const value = [any, Buffer.from("RIFF")];
      expect(outcome(() => printed(value))).toBe(outcome(() => toJson(value)));
      expect(printed(plain, { indent: 2 })).toBe(toJson(plain, { indent: 2 }));
    }),
  );
});

test("gives the start of an enormous text without making the rest", () => {
  let value = [];
  for (let level = 0; level < 100; level++) value = [value, value];
  const [first] = jsonPieces(value);
  expect(first.slice(99, 107)).toBe("[[],[]],");
});

test("writes NaN on request, and for display also a cycle", () => {
  const value = { a: [NaN, -Infinity] };
  expect(printed(value, { allowNan: true })).toBe('{"a":[NaN,-Infinity]}');
  value.me = value;
  expect(() => printed(value, { allowNan: true })).toThrow("contains itself");
  expect(printed(value, { forDisplay: true })).toBe('{"a":[NaN,-Infinity],"me":[Circular]}');
});

import { Readable } from "node:stream";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, it } from "vitest";
import { valueKey } from "./value-key.ts";

it("ignores the order of keys, at any depth", () => {
  expect(valueKey({ a: 1, b: [{ c: 2, d: 3 }] })).toBe(valueKey({ b: [{ d: 3, c: 2 }], a: 1 }));
});

it("tells apart values that JSON or UTF-8 would confuse", () => {
  const long = "x".repeat(500);
  const values = [
    ...[1, "1", 1n, "1n", [1], new Set([1]), new Date(1), new Date(1).toJSON(), true, "true"],
    ...[0, -0, Number.NaN, Number.POSITIVE_INFINITY, null, undefined, "null", {}, [], new Map()],
    ...[{ a: undefined }, { a: null }, new Map([["a", null]]), ["a,b"], ["a", "b"], [["a"], "b"]],
    ...[Buffer.from([1]), Uint8Array.of(1), Int8Array.of(1), Buffer.from([2]), "AQ=="],
    ...[new URL("https://example.com/"), "https://example.com/", `${long}\ud800`, `${long}\ud801`],
  ];
  const keys = values.map(valueKey);
  expect(keys).not.toContain(undefined);
  expect(new Set(keys).size).toBe(values.length);
});

it("gives two values one key only when they are equal", () => {
  const value = fc.anything({ maxDepth: 2, maxKeys: 2, key: fc.constantFrom("a", '"', "a:") });
  fc.assert(
    fc.property(value, value, (one, other) => {
      expect(valueKey(structuredClone(one))).toBe(valueKey(one));
      expect(valueKey(one) === valueKey(other)).toBe(isDeepStrictEqual(one, other));
    }),
  );
});

it("stays short for a large value", () => {
  expect(valueKey("x".repeat(1_000_000))).toHaveLength(44);
});

it("has no key for what cannot be compared by content", () => {
  const cycle = { self: {} };
  cycle.self = cycle;
  let doubling = [];
  for (let level = 0; level < 60; level++) doubling = [doubling, doubling];
  const values = [() => 1, Symbol(), { [Symbol()]: 1 }, Readable.from([]), cycle, doubling];
  for (const value of values) expect(valueKey({ value })).toBeUndefined();
});

it("has no key for a value that would take long to compare", () => {
  expect(valueKey(Array(200_000).fill(1))).toBeUndefined();
  expect(valueKey(Array(25).fill("x".repeat(1024 * 1024)))).toBeUndefined();
});

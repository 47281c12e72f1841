import { NumberLiteral } from "@toolrail/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasProgram } from "../../../../../test/outside-program.ts";
import { loaded, PROTOCOLS, python } from "../../../test/python.ts";
import { decodePickle, encodePickle } from "../index.ts";

const text = fc.oneof(
  fc.string({ unit: "binary", maxLength: 100, size: "max" }),
  fc.string({ unit: fc.constantFrom("a", "é", "\ud800", "\udc00", "\ufffd") }),
  fc.string(),
);
const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false),
    fc.double(),
    fc.integer(),
    fc.maxSafeInteger(),
    fc.bigInt().filter((integer) => !Number.isSafeInteger(Number(integer))),
    text,
    fc.uint8Array({ maxLength: 400, size: "max" }).map((bytes) => Buffer.from(bytes)),
    fc.array(tie("value")),
    fc.dictionary(text, tie("value"), { noNullPrototype: true }),
    fc.array(fc.tuple(fc.integer(), tie("value")), { minLength: 1 }).map((pairs) => new Map(pairs)),
    fc.array(fc.oneof(fc.integer(), text)).map((members) => new Set(members)),
  ),
}));

describe.runIf(hasProgram("python3"))("what Python loads", () => {
  it("has the natural Python types", () => {
    const value = {
      scalars: [null, undefined, true, 1, -1, 0.5, -0, NaN, -Infinity, 1e300, -(2n ** 64n)],
      text: ["é😀", "\ud800"],
      bytes: Uint8Array.of(0x89),
      set: new Set([[1, new Set([2])]]),
      map: new Map([
        [2, "b"],
        [[1], "a"],
      ]),
      at: new Date("2024-01-02T03:04:05.006Z"),
      url: new URL("https://example.com"),
      absent: undefined,
    };
    expect(loaded(encodePickle(value))).toBe(
      "{'scalars': [None, None, True, 1, -1, 0.5, -0.0, nan, -inf, 1e+300, -18446744073709551616], " +
        "'text': ['\\xe9\\U0001f600', '\\ud800'], 'bytes': b'\\x89', 'set': {(1, frozenset({2}))}, " +
        "'map': {2: 'b', (1,): 'a'}, " +
        "'at': datetime.datetime(2024, 1, 2, 3, 4, 5, 6000, tzinfo=datetime.timezone.utc), " +
        "'url': 'https://example.com/'}",
    );
  });

  it("has the numbers that json.loads would give for the same spelling", () => {
    const spellings = [
      "1.0",
      "1",
      "-0",
      "-0.0",
      "1e3",
      "1E-2",
      "1.10",
      "0e5",
      "9224851642388483123",
    ];
    expect(loaded(encodePickle(spellings.map((text) => new NumberLiteral(text))))).toBe(
      python(`print(json.loads("[${spellings}]"))`).toString().trim(),
    );
  });

  it("has every integer at the edge of an encoding", () => {
    const integers = [7, 8, 15, 16, 31, 32, 39, 40, 63, 64, 2039, 2040].flatMap((bits) =>
      [-1n, 0n, 1n].flatMap((step) => [2n ** BigInt(bits) + step, -(2n ** BigInt(bits)) + step]),
    );
    expect(loaded(encodePickle(integers))).toBe(`[${integers.join(", ")}]`);
  });

  it("keeps shared references and cycles, also past the first 256 objects", () => {
    const shared = JSON.parse('{"__proto__": 1}');
    const value = [Array.from({ length: 300 }, (_, key) => ({ [`k${key}`]: [] })), shared, shared];
    value.push(value);
    expect(loaded(encodePickle(value), "value[1] is value[2], value[3] is value, value[1]")).toBe(
      "True True {'__proto__': 1}",
    );
  });

  it.each(PROTOCOLS)("comes back equal when Python writes it again in protocol %i", (protocol) => {
    const values = fc.sample(anyValue, 300);
    const program = `pickle.dump(pickle.load(sys.stdin.buffer), sys.stdout.buffer, ${protocol})`;
    expect(decodePickle(python(program, encodePickle(values)))).toEqual(values);
  });
});

it("reads back whatever it writes", () => {
  fc.assert(
    fc.property(anyValue, (value) => {
      expect(decodePickle(encodePickle(value))).toEqual(value);
    }),
    { numRuns: 300 },
  );
});

it.each([
  ["a function", { run: () => {} }],
  ["an invalid date", new Date(NaN)],
  ["a number too large for a float", new NumberLiteral("1e999")],
  ["a number too small for a float", new NumberLiteral("1e-999")],
  ["an object as a key", new Map([[{}, 1]])],
  [
    "keys that are equal in Python",
    new Map([
      [1, "a"],
      [true, "b"],
    ]),
  ],
  ["equal tuples in a set", new Set([[1n], [new NumberLiteral("1.0")]])],
])("refuses %s", (_, value) => {
  expect(() => encodePickle(value)).toThrow(expect.objectContaining({ code: "NOT_REPRESENTABLE" }));
});

it("refuses nesting past the limit, in values and in keys", () => {
  const deep = JSON.parse("[".repeat(1002) + "]".repeat(1002));
  expect(() => encodePickle(deep)).toThrow(/1,000 levels/);
  expect(() => encodePickle(new Set([deep]))).toThrow(/1,000 levels/);
});

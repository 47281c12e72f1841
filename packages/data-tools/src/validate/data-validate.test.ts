import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { encodePickle } from "@toolrail/codecs/pickle";
import { getPath } from "@toolrail/object-path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { inChunks, runIn, utf16 } from "../../test/data-run.ts";

const DRAFT_07 = "http://json-schema.org/draft-07/schema#";
const DRAFT_2020 = "https://json-schema.org/draft/2020-12/schema";
const HAS_ID = { required: ["id"], properties: { id: { type: "integer" } } };

const validate = (schema, input, options) =>
  runIn().run.call("data_validate", { schema, input }, options);

async function accepts(schema, input, run = runIn().run) {
  const result = await run.call("data_validate", { schema, input });
  if (!result.ok && result.error.code !== "SCHEMA_VIOLATION") throw result.error;
  return result.ok;
}

describe("passes valid input through byte for byte, in chunks of any size", () => {
  test.each(
    Object.entries({
      "JSON Lines": '{"id":1, "p":1.10}\r\n\r\n  {"id":2,"s":"\\u00e9é"}',
      "a BOM": '\uFEFF{"id":1}\n',
      "indented JSON": '\uFEFF{\n  "id": 1\n}\n\n',
      "lines, then concatenated documents": '{"id":1,"é":0}\n{"id":2}{\n"id":3}\n',
      "UTF-16": utf16('{"id":1}\r\n{"id":2}\r\n'),
      pickle: encodePickle({ id: 10 }),
    }),
  )("%s", async (_, input) => {
    for (const [size, live] of [
      [1, false],
      [5, true],
      [1000, false],
    ]) {
      const args = { schema: HAS_ID, input: inChunks(input, size), live };
      expect(await runIn().stream("data_validate", args)).toMatchObject({
        error: undefined,
        bytes: Buffer.from(input),
      });
    }
  });
});

describe("lets nothing through when any of the input is wrong", () => {
  const valid = '{"id":1}\n'.repeat(40_000);
  test.each([
    [
      "an invalid last line",
      `${valid}{"id":"x"}`,
      "SCHEMA_VIOLATION",
      "line 40001: .id must be integer",
    ],
    [
      "an invalid indented document",
      `${valid}{\n"id":1}\n{\n}`,
      "SCHEMA_VIOLATION",
      "line 40003: . must have",
    ],
    ["a second document on a line", '{"id":1}{}', "SCHEMA_VIOLATION", "1 of 2 documents"],
    ["a line that is cut short", `${valid}{"id":`, "INVALID_JSON", "line 40001, column 7"],
    [
      "bytes that are not UTF-8",
      Buffer.from('{"id":1,"é":1}', "latin1"),
      "INVALID_JSON",
      "not UTF-8",
    ],
    ["Python's NaN", '{"id":1,"x":NaN}', "INVALID_JSON", 'found "NaN"'],
    ["a pickled NaN", encodePickle({ id: 1, x: NaN }), "NOT_REPRESENTABLE", "NaN"],
    ["no document", "\n", "INVALID_JSON", "empty"],
  ])("%s", async (_, input, code, reason) => {
    expect(await runIn().stream("data_validate", { schema: HAS_ID, input })).toMatchObject({
      text: "",
      error: { code, message: expect.stringContaining(reason) },
    });
  });
});

test("passes a live stream on line by line, and ends it at the first invalid one", async () => {
  let writes = 0;
  async function* live() {
    yield '{"id":0}\n';
    for (;;) yield `{"id":${writes}}\n{}\n{"id":9}\n`;
  }
  const args = { schema: HAS_ID, input: live(), live: true };
  expect(await runIn().stream("data_validate", args, { onWrite: () => writes++ })).toMatchObject({
    text: '{"id":0}\n{"id":1}\n',
    error: { code: "SCHEMA_VIOLATION" },
  });
});

test("passes a live line's break on when it arrives after the line", async () => {
  const seen = [];
  let writes = 0;
  async function* live() {
    for (const piece of ['{"id":', "1}", "\n", '{"id":2}\n']) {
      yield piece;
      seen.push(writes);
    }
  }
  const args = { schema: HAS_ID, input: live(), live: true };
  await runIn().stream("data_validate", args, { onWrite: () => writes++ });
  expect(seen).toEqual([0, 1, 2, 3]);
});

test("reports each failure at a path that picks the offending value", async () => {
  const data = { "a.b": [1, "x"], 0: { "c/~": "y" }, extra: "z", kind: "w" };
  const schema = {
    additionalProperties: false,
    properties: {
      "a.b": { items: { type: "number" } },
      0: { additionalProperties: { const: 5 } },
      kind: { enum: ["u", "v"] },
    },
  };
  const { failures } = await errorFrom(validate(schema, data));
  expect(failures.map(({ path, message }) => `${getPath(data, path)} ${message}`).sort()).toEqual([
    'w must be one of ["u","v"]',
    "x must be number",
    "y must be 5",
    "z is not allowed",
  ]);
});

test("lists at most 1,000 failures, and still counts every document", async () => {
  const error = await errorFrom(validate(HAS_ID, "{}\n".repeat(1500)));
  expect(error.failures).toHaveLength(1000);
  expect(error.message).toMatch(/^1500 of 1500 documents.*More failures may follow these\.$/s);
});

test.each([
  ["draft-07 tuples", { $schema: DRAFT_07, items: [{ type: "string" }] }, '["a",1]', "[1]"],
  ["2020-12 tuples", { $schema: DRAFT_2020, prefixItems: [{ type: "string" }] }, '["a",1]', "[1]"],
  [
    "2020-12 beside an example with items",
    { dependentRequired: { a: ["b"] }, examples: [{ items: [] }] },
    '{"a":1,"b":2}',
    '{"a":1}',
  ],
  ["the latest draft", { $schema: "http://json-schema.org/schema#", type: "null" }, "null", "1"],
  ["an unknown keyword id", { id: "order", type: "null" }, "null", "1"],
  ["patterns with spare escapes", { pattern: "^[\\w-.]+\\-\\d\\_$" }, '"a.b-1_"', '"a b-1_"'],
  ["patterns with Unicode classes", { pattern: "^\\p{L}.$" }, '"é😀"', '"1😀"'],
  ["draft-07 tuples without $schema", { items: [{ type: "string" }] }, '["a",1]', "[1]"],
  [
    "2020-12 keywords without $schema",
    { allOf: [HAS_ID], unevaluatedProperties: false },
    '{"id":1}',
    '{"id":1,"x":1}',
  ],
  ["formats", { format: "date" }, '"2024-02-29"', '"2023-02-29"'],
  ["unknown keywords", { "x-note": 1, type: "null" }, "null", "1"],
  ["recursion", { type: "array", items: { $ref: "#" } }, "[[[]]]", "[[1]]"],
  ["inherited names", { required: ["constructor"] }, '{"constructor":1}', "{}"],
  ["__proto__", '{"properties":{"__proto__":{"type":"null"}}}', "{}", '{"__proto__":1}'],
  ["a nullable type", { type: "string", nullable: true }, "null", "1"],
  ["characters outside the BMP", { maxLength: 1 }, '"😀"', '"ab"'],
  ["objects in an enum", { enum: [1, { a: [1], b: 2 }] }, '{"b":2,"a":[1.0]}', '{"a":[1]}'],
  ["base64 with a stray line", { format: "byte" }, '"aGk="', '"!!!\\n"'],
  ["64-bit integers", { format: "int64" }, "9223372036854775807", "9223372036854775808"],
  ["international addresses", { format: "iri" }, '"https://é.example/ü"', '"/ü"'],
  ["quoted mailboxes", { format: "email" }, '"\\"a b\\"@[127.0.0.1]"', '"a@[127.0.0.300]"'],
  ["a reference to a draft itself", { $ref: DRAFT_2020 }, '{"not":{}}', '{"not":{"type":1}}'],
  [
    "references into OpenAPI's components, and an unused broken one",
    { $ref: "#/components/a", components: { a: HAS_ID }, $defs: { unused: { $ref: "gone" } } },
    '{"id":1}',
    "{}",
  ],
  [
    "a reference into a component, before one to all of it",
    {
      allOf: [{ $ref: "#/x/100%/items" }, { $ref: "#/x/100%" }],
      x: { "100%": { items: HAS_ID.properties.id } },
    },
    "1",
    "[]",
  ],
  [
    "properties that only a failed if has seen",
    { if: { properties: { a: { const: 1 } } }, unevaluatedProperties: false },
    '{"a":1}',
    '{"a":2}',
  ],
  [
    "properties that only a failed branch has seen",
    { anyOf: [{ patternProperties: { "^a": HAS_ID } }, {}], unevaluatedProperties: false },
    '{"a":{"id":1}}',
    '{"a":{}}',
  ],
  [
    "items that contains has not matched",
    { contains: { type: "string" }, unevaluatedItems: { type: "null" } },
    '["a",null,"b"]',
    '["a",1]',
  ],
  [
    "unevaluated keywords, which do not see their neighbours' schemas",
    { allOf: [{ properties: { a: true } }, { unevaluatedProperties: false }] },
    "{}",
    '{"a":1}',
  ],
  [
    "a generic list whose element is a dynamic anchor",
    {
      $ref: "list",
      $defs: {
        element: { $dynamicAnchor: "element", type: "string" },
        list: {
          $id: "list",
          items: { $dynamicRef: "#element" },
          $defs: { any: { $dynamicAnchor: "element" } },
        },
      },
    },
    '["a"]',
    "[[]]",
  ],
  [
    "a dynamic reference to a plain pointer",
    { items: { $dynamicRef: "#/$defs/id" }, $defs: { id: HAS_ID } },
    '[{"id":1}]',
    "[{}]",
  ],
  ["Ajv's $async", { $async: true, type: "null" }, "null", "1"],
  [
    "unique objects",
    { uniqueItems: true },
    '[{"a":1},{"a":"1"}]',
    '[{"a":1,"b":2},{"b":2,"a":1.0}]',
  ],
  ["multiples of a fraction", { multipleOf: 0.01 }, "19.99", "19.991"],
  ["a big maximum", '{"maximum":9007199254740992}', "9007199254740992", "9007199254740993"],
  [
    "a big constant",
    '{"const":9224851642388483123}',
    "9224851642388483123.0",
    "9224851642388483124",
  ],
  ["big multiples", { multipleOf: 2 }, "9007199254740994", "9007199254740993"],
  [
    "big unique numbers",
    { uniqueItems: true },
    "[9224851642388483123,9224851642388483124]",
    "[1e400,10e399]",
  ],
  ["nearly whole numbers", { type: "integer" }, "1e400", "1.00000000000000000001"],
  ["numbers that round to zero", { type: "integer" }, "0e-400", "1e-400"],
])("judges %s rightly", async (_, schema, valid, invalid) => {
  expect([await accepts(schema, valid), await accepts(schema, invalid)]).toEqual([true, false]);
});

test("tells a number from its nearest neighbours, however they are spelled", async () => {
  const { run } = runIn();
  const wholes = fc.oneof(
    fc.bigInt(1n, 10n ** 7n),
    fc.bigInt(1n, 10n ** 16n),
    fc.bigInt(1n, 10n ** 25n),
  );
  await fc.assert(
    fc.asyncProperty(
      wholes,
      fc.integer({ min: 1, max: 22 }),
      fc.constantFrom(-1n, 1n),
      fc.nat(50),
      async (whole, places, step, shift) => {
        const digits = String(whole * 10n ** BigInt(places) + step);
        const point = 1 + (shift % digits.length);
        const exponent = digits.length - point - places;
        const near = `${digits.slice(0, point)}.${digits.slice(point) || 0}${exponent ? `e${exponent}` : ""}`;
        expect(await accepts({ type: "integer" }, near, run), near).toBe(false);
      },
    ),
    { numRuns: 1000 },
  );
  expect(await accepts({ maximum: 0.3 }, "0.30000000000000001")).toBe(false);
  expect(await accepts({ minimum: Math.PI }, "3.14159265358979299")).toBe(false);
  const error = await errorFrom(validate('{"maximum":9224851642388483123}', "1e30"));
  expect(error.message).toContain("must be <= 9224851642388483123");
});

test("gives no verdict that depends on the keywords beside a draft-07 $ref", async () => {
  const rules = { $ref: "#/definitions/id", maxProperties: 1, definitions: { id: HAS_ID } };
  const schema = { $schema: DRAFT_07, ...rules };
  expect([await accepts(schema, '{"id":1}'), await accepts(schema, "{}")]).toEqual([true, false]);
  expect(await errorFrom(validate(schema, '{"id":1,"x":1}'))).toMatchObject({
    code: "INVALID_SCHEMA",
    suggestion: expect.stringContaining("allOf"),
  });
  expect(await accepts(rules, '{"id":1,"x":1}')).toBe(false);
});

test("refuses a reference that leads straight back to itself", async () => {
  expect((await errorFrom(validate({ $ref: "#" }, "1"))).code).toBe("LIMIT_EXCEEDED");
});

test("follows references to files in the sandbox, as they are now", async () => {
  const { run, folder } = runIn({
    "schemas/order.json": utf16(
      '{"$id":"https://example.com/s/order.json","items":{"$ref":"parts/id.json"}}',
    ),
    "schemas/plain.json": '{"items":{"$ref":"parts/id.json"}}',
    "schemas/parts/id.json": '{"type":"integer"}',
    ".env": "{}",
  });
  for (const schema of ["schemas/order.json", "schemas/plain.json"]) {
    expect([await accepts(schema, "[1]", run), await accepts(schema, '["a"]', run)]).toEqual([
      true,
      false,
    ]);
  }
  writeFileSync(`${folder}/schemas/parts/id.json`, '{"type":"string"}');
  expect(await accepts("schemas/plain.json", '["a"]', run)).toBe(true);
  await expect(accepts({ $ref: ".env" }, "1", run)).rejects.toMatchObject({ code: "PATH_DENIED" });
  await expect(accepts({ $ref: "../x.json" }, "1", run)).rejects.toMatchObject({
    code: "PATH_OUTSIDE_ROOTS",
  });
});

test("fetches nothing remote", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`{"title":"${++requests}"}`));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const address = `http://127.0.0.1:${server.address().port}/schema.json`;
  for (const schema of [address, { $ref: address }, { $schema: address }]) {
    expect((await errorFrom(validate(schema, "1"))).code).toBe("INVALID_SCHEMA");
  }
  expect(requests).toBe(0);
});

test.each([
  ['{"type": "nope"}', "type"],
  ['{"type":\n}', "line 2"],
  ['{"$ref":"#/$defs/gone"}', "#/$defs/gone"],
  ['{"pattern":"("}', "regular expression"],
  ['{"$recursiveRef":"#"}', "$dynamicRef"],
  ['{"properties":{"a":{"required":true}}}', "#/properties/a/required must be a list"],
  ['{"allOf":[1]}', "#/allOf/0 must be a schema"],
  ['{"maximum":Infinity}', "Infinity"],
  ['{"$ref":"#a","$defs":{"x":{"$anchor":"a"},"y":{"$anchor":"a"}}}', "more than one"],
  [{ pattern: "\\p{L}".repeat(33) }, "at most"],
  ['{"$schema":"http://json-schema.org/draft-04/schema#"}', "draft-04"],
  [{ pattern: "\\Aa\\Z" }, "Invalid regular expression"],
  [{ pattern: "\\p{L}\\-" }, "Invalid regular expression"],
])("refuses the schema %s", async (schema, reason) => {
  expect(await errorFrom(validate(schema, "1"))).toMatchObject({
    code: "INVALID_SCHEMA",
    message: expect.stringContaining(reason),
  });
});

test("stops a pattern that backtracks without end", async () => {
  const schema = { pattern: "^(a+)+$" };
  await valueFrom(validate(schema, '"a"'));
  const result = validate(schema, `"${"a".repeat(100)}!"`, { timeoutMs: 200 });
  expect((await errorFrom(result)).code).toBe("TIMEOUT");
});

test("answers other calls while a pattern backtracks, and can be cancelled", async () => {
  const controller = new AbortController();
  const schema = { patternProperties: { "^(a+)+$": true } };
  const slow = validate(schema, `{"${"a".repeat(100)}!":1}`, { signal: controller.signal });
  await setTimeout(150);
  expect(await accepts(HAS_ID, '{"id":1}')).toBe(true);
  controller.abort();
  expect((await errorFrom(slow)).code).toBe("CANCELLED");
});

test("gives the right verdict where a pattern is slow, but ends", async () => {
  const slow = "a".repeat(25);
  const input = `"a"\n"${slow}b"\n"!"\n`;
  const { failures } = await errorFrom(validate({ pattern: "^(?:(a+)+$|a*b)" }, input));
  expect(failures.map(({ line }) => line)).toEqual([3]);
});

test("stops alternatives that recurse without end in sight", async () => {
  const branch = { type: "array", items: { $ref: "#" } };
  const schema = { anyOf: [branch, branch] };
  await valueFrom(validate(schema, "[]"));
  const result = validate(schema, `${"[".repeat(60)}1${"]".repeat(60)}`, { timeoutMs: 200 });
  expect((await errorFrom(result)).code).toBe("TIMEOUT");
});

test("names the first of very many failures in one document", async () => {
  const schema = { items: { $ref: "#" }, type: "array" };
  const { failures } = await errorFrom(validate(schema, Array(500_000).fill(1)));
  expect(failures[0]).toMatchObject({ path: expect.stringContaining("[0]"), keyword: "type" });
});

test("limits the size and depth of one document, but not the number of them", async () => {
  const { run } = runIn(
    { "a.jsonl": "[1]\n".repeat(100), "b.json": `"${"x".repeat(100)}"` },
    { maxReadBytes: 50 },
  );
  expect(await textFrom(run.call("data_validate", { schema: {}, file: "a.jsonl" }))).toBe(
    "All 100 documents are valid.",
  );
  expect((await errorFrom(run.call("data_validate", { schema: {}, file: "b.json" }))).code).toBe(
    "LIMIT_EXCEEDED",
  );
  const deep = "[".repeat(100_000) + "]".repeat(100_000);
  expect((await errorFrom(validate({ items: { $ref: "#" } }, deep))).code).toBe("LIMIT_EXCEEDED");
});

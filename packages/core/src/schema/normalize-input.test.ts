import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import * as mini from "zod/mini";
import { AS_MODEL, probe } from "../../test/probe.ts";
import {
  createToolkit,
  defineTool,
  inputJsonSchema,
  modelJsonSchema,
  NumberLiteral,
  pipe,
  uncheckedInput,
  withJsonSchema,
} from "../index.ts";

const valibot = v.object({
  city: v.string(),
  days: v.optional(v.pipe(v.number(), v.minValue(1)), 3),
  tags: v.optional(v.array(v.string())),
});
const json = {
  type: "object",
  properties: {
    city: { type: "string" },
    days: { $ref: "#/$defs/days", default: 3 },
    tags: { type: "array", items: { type: "string" } },
  },
  required: ["city"],
  $defs: { days: { type: "number", minimum: 1 } },
};

describe.each(
  Object.entries({
    valibot: toStandardJsonSchema(valibot),
    "described valibot": withJsonSchema(valibot, json),
    arktype: type({ city: "string", days: "number >= 1 = 3", "tags?": "string[]" }),
    "zod mini": mini.object({
      city: mini.string(),
      days: mini._default(mini.number().check(mini.gte(1)), 3),
      tags: mini.optional(mini.array(mini.string())),
    }),
    "JSON Schema": json,
    "JSON Schema behind a reference": {
      $ref: "#/$defs/trip",
      $defs: { ...json.$defs, trip: json },
    },
  }),
)("an input in %s", (_name, input) => {
  const call = probe({ input });

  it("fills defaults and leaves the caller's object alone", async () => {
    expect((await call(Object.freeze({ city: "Oslo" }))).value).toEqual({ city: "Oslo", days: 3 });
  });

  it.each([
    [{}, "`city` is required"],
    [{ city: "Oslo", days: 0 }, "`days`: "],
    [{ city: "Oslo", tags: ["a", 1] }, "`tags`[1]: "],
    [{ city: "Oslo", dais: 2 }, '"dais" is not an argument'],
  ])("refuses %j", async (args, problem) => {
    const { error } = await call(args);
    expect(error).toMatchObject({
      code: "INVALID_ARGUMENTS",
      message: expect.stringContaining(problem),
    });
    expect(error.message).not.toContain("; ");
  });

  it("repairs a model's slips", async () => {
    const { value } = await call({ city: "Oslo", days: "2", tags: null }, AS_MODEL);
    expect(value).toEqual({ city: "Oslo", days: 2 });
  });

  it("keeps the owner's arguments from a model", async () => {
    const definition = { input, ownerOnly: ["days"] };
    expect(Object.keys(modelJsonSchema(definition).properties)).toEqual(["city", "tags"]);
    expect((await probe(definition)({ city: "Oslo", days: 9 }, AS_MODEL)).text).toContain("owner");
    expect(modelJsonSchema({ input }).properties).toHaveProperty("days");
  });

  it("is filled by a pipe", async () => {
    const tools = [
      { name: "a", input: z.object({}), execute: () => Buffer.from("Oslo") },
      {
        name: "b",
        input,
        execute: ({ city }) => city,
        command: { stdin: { field: "city", as: "text" } },
      },
    ];
    expect((await pipe(createToolkit({ tools }).startRun(), "a").to("b").result()).value).toBe(
      "Oslo",
    );
  });
});

it("validates by a schema that gives no JSON Schema, and says how to show it to a model", async () => {
  const call = probe({ input: valibot });
  expect((await call({ city: "Oslo" })).value).toEqual({ city: "Oslo", days: 3 });
  expect((await call({ city: 1 }, AS_MODEL)).error.code).toBe("INVALID_ARGUMENTS");
  expect(() => modelJsonSchema({ input: valibot })).toThrow(
    expect.objectContaining({ suggestion: expect.stringContaining("toStandardJsonSchema") }),
  );
});

describe("plain JSON Schema", () => {
  const withField = (a) => ({ type: "object", properties: { a } });

  it.each([
    [{ minimum: 5 }, 5, 4, "`a`: 4 is less than 5"],
    [{ type: "integer" }, 1, "x", "`a`: expected integer, received string"],
    [{ enum: ["x", "y"] }, "x", "z", '`a`: expected one of ["x","y"]'],
    [{ enum: [1, 9], maximum: 5 }, 1, 9, "`a`: 9 is greater than 5"],
    [{ required: ["b"] }, { b: 1 }, {}, "`a`.b: it is required"],
    [{ additionalProperties: false }, {}, { "b c/d": 1 }, "`a`.b c/d: it is not allowed here"],
    [
      { anyOf: [{ type: "null" }, { const: 1 }] },
      1,
      2,
      "`a`: it fits none of the forms that the schema allows",
    ],
    [{ if: { minimum: 5 }, else: { const: 1 } }, 1, 2, "`a`: expected 1"],
    [{ uniqueItems: true }, [1, 2], [1, 1], "`a`: Duplicate items at indexes 0 and 1"],
    [{ format: "date" }, "2024-02-29", "2023-02-29", '`a`: String does not match format "date"'],
    [{ maximum: 2 ** 53 }, 1, 2n ** 53n + 1n, "`a`: a bigint cannot be checked exactly"],
    [{ type: "number" }, 1, Number.NaN, "`a`: it is not a JSON value"],
  ])("judges by %j", async (field, good, bad, problem) => {
    const call = probe({ input: withField(field) });
    expect((await call({ a: good })).value).toEqual({ a: good });
    expect((await call({ a: bad })).error.message).toBe(`Invalid arguments: ${problem}.`);
  });

  it("names a wrong field once where no others are allowed", async () => {
    const call = probe({
      input: { ...withField({ items: { type: "null" } }), additionalProperties: false },
    });
    expect((await call({ a: [1] })).error.message).not.toContain("; ");
  });

  it("gives flags the type behind a reference", () => {
    expect(inputJsonSchema({ input: json }).properties.days).toEqual({
      type: "number",
      minimum: 1,
      default: 3,
    });
  });

  it("refuses a list that is too long to compare in pairs", async () => {
    const a = Array.from({ length: 2001 }, (_, id) => ({ id }));
    expect((await probe({ input: withField({ uniqueItems: true }) })({ a })).text).toContain(
      "2000 items",
    );
    expect((await probe({ input: withField({}) })({ a })).ok).toBe(true);
  });

  it("takes further arguments where the schema says so", async () => {
    const call = probe({ input: { ...withField({}), additionalProperties: { type: "number" } } });
    expect((await call({ b: 1 })).value).toEqual({ b: 1 });
    expect((await call({ b: "x" })).ok).toBe(false);
  });

  it.each([
    [{ type: "text" }, "/properties/a/type"],
    [{ required: true }, "/properties/a/required"],
    [{ items: { maximum: "5" } }, "/properties/a/items/maximum"],
    [{ pattern: "(" }, "regular expression"],
    [{ $ref: "#/$defs/missing" }, "point into this schema"],
    [{ $ref: "other.json" }, "point into this schema"],
    ["string", "/properties/a"],
  ])("refuses to define a tool with %j", (field, problem) => {
    expect(() => probe({ input: withField(field) })).toThrow(problem);
  });

  it.each([[undefined], [{ city: z.string() }], [{ type: "array" }], [type("string")]])(
    "refuses an input that describes no object (%#)",
    (input) => expect(() => probe({ input })).toThrow("not the schema of an object"),
  );
});

it("passes an unchecked input's schema and arguments through untouched", async () => {
  const schema = { $schema: "urn:other", ...json, "x-vendor": 1 };
  const tool = defineTool({
    name: "a",
    description: "",
    input: uncheckedInput(schema),
    execute: (args) => args,
  });
  const args = { id: 2n ** 64n, ratio: new NumberLiteral("1.0"), tags: null };
  expect(modelJsonSchema(tool)).toBe(schema);
  expect((await probe({ input: tool.input })(args, AS_MODEL)).value).toBe(args);
});

import { dataTools } from "@toolrail/data-tools";
import { fileTools } from "@toolrail/file-tools";
import { archiveTools } from "@toolrail/file-tools/archive";
import { gitTools } from "@toolrail/file-tools/git";
import { toStrictJsonSchema } from "openai/lib/transform";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { providerSchema } from "./provider-schema.ts";

const GEMINI_KEYWORDS =
  /^(type|description|enum|format|nullable|items|properties|required|(min|max)(imum|Items))$/;

function expectGemini(schema) {
  expect(schema.type).toMatch(/^(object|array|string|number|integer|boolean)$/);
  for (const keyword of Object.keys(schema)) expect(keyword).toMatch(GEMINI_KEYWORDS);
  if (schema.type === "array") expectGemini(schema.items);
  Object.values(schema.properties ?? {}).forEach(expectGemini);
}

function expectToFit(tool) {
  const { schema, strict } = providerSchema(tool, "openai");
  expect(strict, tool.name).toBe(true);
  // The client's own check throws on what strict mode lacks, and adds what it needs.
  expect(toStrictJsonSchema(structuredClone(schema))).toEqual(schema);
  expectGemini(providerSchema(tool, "gemini").schema);
}

it("fits every built-in tool to OpenAI's strict mode and to Gemini", () => {
  const tools = [fileTools, dataTools, gitTools, archiveTools].flatMap((make) => make());
  expect(tools.length).toBeGreaterThan(30);
  tools.forEach(expectToFit);
});

const tree = z.object({
  size: z.number().optional(),
  get children() {
    return z.array(tree);
  },
});
const shape = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("dot"), size: z.number().nullable() }),
  z.object({ kind: z.literal("box"), size: z.number().optional() }),
]);

describe.each([
  ["an optional field", z.string().optional(), null, undefined],
  ["a null that is meant", z.string().nullable(), null, null],
  ["a list of objects", z.array(z.object({ b: z.int().optional() })), [{ b: null }], [{}]],
  ["a map", z.record(z.string(), z.number()), '{"b":1}', { b: 1 }],
  ["a tuple", z.tuple([z.string(), z.number()]), '["b",1]', ["b", 1]],
  ["any value", z.unknown().optional(), "null", null],
  ["a long integer in any value", z.unknown(), "9007199254740993", 9007199254740993n],
  ["a text or a map", z.union([z.string(), z.record(z.string(), z.unknown())]), "b.json", "b.json"],
  ["a union's optional field", shape, { kind: "box", size: null }, { kind: "box" }],
  ["a union's null", shape, { kind: "dot", size: null }, { kind: "dot", size: null }],
  ["listed values", z.literal([1, "b", null]), 1, 1],
  ["an address", z.email(), "a@example.com", "a@example.com"],
  ["a tree", tree, { size: null, children: ['{"children":[]}'] }, { children: [{ children: [] }] }],
])("%s", (_name, a, written, meant) => {
  const tool = { input: z.object({ a }) };
  it("fits", () => expectToFit(tool));
  it("is read back", () => {
    const restored = providerSchema(tool, "openai").restore(JSON.stringify({ a: written }));
    expect(restored).toStrictEqual(meant === undefined ? {} : { a: meant });
  });
});

it.each([
  ["null and absent differ", z.object({ note: z.string().nullish() })],
  ["any name will do", z.looseObject({ a: z.string() })],
])("is not strict where %s", (_why, input) => {
  expect(providerSchema({ input }, "openai").strict).toBe(false);
});

it.each(["openai", "anthropic", "gemini"])("shows %s a union as one object", (provider) => {
  const { schema } = providerSchema({ input: shape }, provider);
  expect(Object.keys(schema.properties)).toEqual(["kind", "size"]);
  expect(schema.required).toContain("kind");
  expect(schema.oneOf ?? schema.anyOf).toBeUndefined();
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { AS_MODEL, probe } from "../../test/probe.ts";
import { byteSource, nonEmptyString, ToolError, withJsonSchema } from "../index.ts";
import { inputJsonSchema, modelJsonSchema } from "../tool/input-json-schema.ts";

const edit = z.strictObject({ old: z.string(), new: z.string(), all: z.boolean().optional() });
const tree = z.object({
  size: z.int(),
  get children() {
    return z.array(tree).optional();
  },
});
const input = z
  .object({
    offset: z.int().min(0),
    ratio: z.number(),
    dryRun: z.boolean(),
    mode: z.enum(["lines", "files"]),
    hash: nonEmptyString(),
    replacement: z.string(),
    content: byteSource(),
    paths: z.array(z.string()).min(1),
    ids: z.array(z.int()),
    edits: z.array(edit),
    globs: z.union([z.string(), z.array(z.string())]),
    either: z.union([z.int(), z.array(z.string())]),
    params: z.union([z.array(z.int()), z.record(z.string(), z.int())]),
    page: z.object({
      size: z.int().default(9),
      after: z.int().nullable(),
      note: z.string().optional(),
    }),
    shape: z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("name"), is: z.string() }),
      z.object({ kind: z.literal("count"), is: z.int() }),
    ]),
    point: z.tuple([z.string(), z.number()]),
    split: z.preprocess((text) => String(text).split("+"), z.array(z.string())),
    anything: z.unknown(),
    tree,
  })
  .partial();
const call = probe({ input, effect: "read" });

describe("a model's arguments", () => {
  it.each([
    [
      { offset: "1", ratio: " -2.50 " },
      { offset: 1, ratio: -2.5 },
    ],
    [
      { offset: "9007199254740991", ratio: "1e3" },
      { offset: 2 ** 53 - 1, ratio: 1000 },
    ],
    [
      { dryRun: "False", mode: "FILES" },
      { dryRun: false, mode: "files" },
    ],
    [{ hash: "", offset: "", dryRun: null, mode: "", edits: "", ratio: "null" }, {}],
    [
      { replacement: 404, content: 7 },
      { replacement: "404", content: "7" },
    ],
    [
      { edits: '[{"old":"a","new":"","all":"true"}]' },
      { edits: [{ old: "a", new: "", all: true }] },
    ],
    [{ edits: { old: "a", new: "b", all: null } }, { edits: [{ old: "a", new: "b" }] }],
    [{ edits: '{"old":"a","new":"b","all":""}' }, { edits: [{ old: "a", new: "b" }] }],
    [{ edits: ['{"old":"a","new":"b"}'] }, { edits: [{ old: "a", new: "b" }] }],
    [
      { paths: "my file.md", ids: "3" },
      { paths: ["my file.md"], ids: [3] },
    ],
    [
      { params: '{"a":"1"}', point: ["1", "2"] },
      { params: { a: 1 }, point: ["1", 2] },
    ],
    [
      { params: ["1"], globs: 5 },
      { params: [1], globs: "5" },
    ],
    [{ page: { size: null, after: "", note: "" } }, { page: { size: 9, after: null, note: "" } }],
    [{ shape: { kind: "count", is: "5" } }, { shape: { kind: "count", is: 5 } }],
    [
      { tree: { size: 1, children: { size: "2" } } },
      { tree: { size: 1, children: [{ size: 2 }] } },
    ],
    ['{"offset":"4"}', { offset: 4 }],
    ["", {}],
  ])("%j are repaired", async (given, meant) => {
    const before = structuredClone(given);
    expect(await valueFrom(call(given, AS_MODEL))).toStrictEqual(meant);
    expect(given).toEqual(before);
    expect((await errorFrom(call(given))).code).toBe("INVALID_ARGUMENTS");
  });

  it.each([
    ...["1.5", "-1", "007", "0x10", "1,000", "1 2", "9007199254740993", true].map((offset) => ({
      offset,
    })),
    ...["0.12345678901234567890", "1e999", "1e-999", "NaN"].map((ratio) => ({ ratio })),
    ...["yes", "1", 0].map((dryRun) => ({ dryRun })),
    ...[1.1, 2 ** 53, true, { a: 1 }, ["a"]].map((replacement) => ({ replacement })),
    ...["a.md, b.md", "a\nb", "['a']", '["a"', [null]].map((paths) => ({ paths })),
    { either: "5" },
    { params: { a: null } },
    { anything: 1, ids: "[12345678901234567890]" },
    { edits: [{ old: "a", new: null }] },
    { edits: "old" },
    '{"anything":12345678901234567890}',
    '{"__proto__":{"dryRun":true}}',
    "[]",
  ])("%j are refused, having no one reading", async (given) => {
    expect((await errorFrom(call(given, AS_MODEL))).code).toBe("INVALID_ARGUMENTS");
  });

  it("keep what is valid as given, while the rest is repaired", async () => {
    const valid = { replacement: "", content: "[1]", globs: '["a"]', anything: "null" };
    expect(await valueFrom(call({ ...valid, split: "a+b", offset: "1" }, AS_MODEL))).toEqual({
      ...valid,
      split: ["a", "b"],
      offset: 1,
    });
  });

  it("mean the same with any of their parts sent as JSON text", async () => {
    const args = fc.record({
      offset: fc.nat(),
      ratio: fc.double({ min: 1e-3, max: 1e9, noNaN: true }),
      dryRun: fc.boolean(),
      paths: fc.array(fc.string(), { minLength: 1 }),
      edits: fc.array(fc.record({ old: fc.string(), new: fc.string() })),
    });
    const property = fc.asyncProperty(args, fc.func(fc.boolean()), async (meant, asText) => {
      const sent = Object.entries(meant).map(([name, value]) => [
        name,
        asText(name) ? JSON.stringify(value) : value,
      ]);
      expect(await valueFrom(call(Object.fromEntries(sent), AS_MODEL))).toEqual(meant);
    });
    await fc.assert(property);
  });

  it.each(["write", undefined])(
    "are repaired less freely where the effect is %s",
    async (effect) => {
      for (const args of [{ replacement: 2 }, { paths: [] }]) {
        await valueFrom(call(args, AS_MODEL));
        await errorFrom(probe({ input, effect })(args, AS_MODEL));
      }
    },
  );

  it("are repaired by the JSON Schema of a tool that another validator checks", async () => {
    const foreign = withJsonSchema(
      z.unknown().refine(async ({ days }) => typeof days === "number"),
      { properties: { days: { type: "integer" }, city: { type: "string" } } },
    );
    const repaired = await valueFrom(probe({ input: foreign })({ days: "3", city: "" }, AS_MODEL));
    expect(repaired).toEqual({ days: 3, city: "" });
  });

  it("are refused when they hold too many values to check quickly", async () => {
    const ids = Array(50_001).fill(1);
    for (const args of [{ ids }, { ids: JSON.stringify(ids) }]) {
      expect((await errorFrom(call(args, AS_MODEL))).code).toBe("LIMIT_EXCEEDED");
    }
    await valueFrom(call({ ids }));
  });
});

describe("an argument that is the owner's", () => {
  const definition = {
    input: z.object({ path: z.string().default("a"), backup: z.boolean().default(true) }),
    ownerOnly: ["backup"],
  };
  const call = probe(definition);

  it.each([{ backup: false }, { backup: "false" }, { backup: 0 }, '{"backup":false}'])(
    "is refused from a model as %j",
    async (args) => {
      expect((await errorFrom(call(args, AS_MODEL))).message).toContain("only by the owner");
    },
  );

  it.each([true, "True", null, ""])("passes from a model as %j", async (backup) => {
    expect(await valueFrom(call({ backup }, AS_MODEL))).toEqual({ path: "a", backup: true });
  });

  it("is a program's to set", async () => {
    expect((await valueFrom(call({ backup: false }))).backup).toBe(false);
  });

  it("is never suggested to a model", async () => {
    expect((await errorFrom(call({ oops: 1 }, AS_MODEL))).suggestion).toBe("It takes `path`.");
    const suggestion = "Free some room. Or set `backup` to false.";
    const error = new ToolError({ code: "DISK_FULL", message: "No room.", suggestion });
    const failing = probe({ ...definition, execute: () => Promise.reject(error) });
    expect((await failing({}, AS_MODEL)).text).toBe("DISK_FULL: No room.\nFree some room.");
    expect((await failing({})).text).toContain(suggestion);
  });
});

describe("forModel", () => {
  const definition = {
    input: z.object({
      path: z.string().describe("The file."),
      depth: z.int().optional().describe("How many levels to list."),
      raw: z.boolean().default(false).describe("For a pipe."),
    }),
    forModel: { path: "", depth: "Levels.", raw: false },
  };
  const call = probe(definition);

  it("shortens a model's schema, and no other", () => {
    expect(modelJsonSchema(definition).properties).toEqual({
      path: { type: "string" },
      depth: { type: "integer", description: "Levels." },
    });
    const fields = Object.values(inputJsonSchema(definition).properties);
    expect(fields.map(({ description }) => description)).toEqual([
      "The file.",
      "How many levels to list.",
      "For a pipe.",
    ]);
  });

  it("still takes an argument that it leaves out, but never suggests it", async () => {
    expect((await valueFrom(call({ path: "a", raw: "true" }, AS_MODEL))).raw).toBe(true);
    expect((await errorFrom(call({}, AS_MODEL))).suggestion).toBe("It takes `path`, `depth`.");
    expect((await errorFrom(call({}))).suggestion).toContain("`raw`");
  });

  it("refuses a name that is no argument", () => {
    expect(() => probe({ ...definition, forModel: { rwa: false } })).toThrow('names "rwa"');
  });
});

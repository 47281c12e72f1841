import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { collectingSink, inChunks } from "../../../../test/byte-streams.ts";
import { JsonWriter, readJson } from "./index.ts";

async function written(source, format, write = (writer, text) => writer.print(text)) {
  const sink = collectingSink(format, false);
  const writer = new JsonWriter(sink);
  for await (const batch of readJson(source)) {
    for (const text of batch) write(writer, text);
    await writer.flush();
  }
  return sink.text();
}

const escapeAll = (text) =>
  `"${text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}"`;

describe("JsonWriter", () => {
  test("lays values out as JSON.stringify does", async () => {
    const values = fc.array(fc.jsonValue({ stringUnit: "binary" }));
    const matches = fc.asyncProperty(values, fc.nat(3), async (value, indent) => {
      const input = JSON.stringify(value, null, indent);
      expect(await written(inChunks(input, 7), "raw")).toBe(JSON.stringify(value));
      expect(await written(input, "text")).toBe(JSON.stringify(value, null, 2));
    });
    await fc.assert(matches);
  });

  test("changes no digit, escape or key order", async () => {
    const input = '{ "b": 9224851642388483123, "2": 1.10, "1": [ ], "\\u0061": -0E+0 }';
    expect(await written(input, "json")).toBe(
      '{"b":9224851642388483123,"2":1.10,"1":[],"\\u0061":-0E+0}',
    );
  });

  test("gives a string's own text, however it was escaped", async () => {
    const unit = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("\ud83d", "\ude00", "\\", "\n"),
    );
    const unescapes = fc.asyncProperty(fc.array(unit), async (units) => {
      const text = units.join("");
      const expected = Buffer.from(text).toString();
      expect(await written(JSON.stringify(text), "raw")).toBe(expected);
      expect(await written(escapeAll(text), "raw")).toBe(expected);
      expect(await written(escapeAll(text), "json")).toBe(escapeAll(text));
    });
    await fc.assert(unescapes, { numRuns: 300 });
  });

  test("indents from a given depth, between plain text", async () => {
    const output = await written('{"a":[]}', "raw", (writer, text) => {
      writer.plain("[\n  ");
      writer.json(text, { indented: true, depth: 1 });
      writer.plain("\n]");
    });
    expect(output).toBe(JSON.stringify([{ a: [] }], null, 2));
  });

  test("indents the deepest nesting across full buffers", async () => {
    const input = "[".repeat(1000) + "]".repeat(1000);
    const isSame = (await written(input, "text")) === JSON.stringify(JSON.parse(input), null, 2);
    expect(isSame).toBe(true);
  });

  // The units' lengths are odd, so that the edges of reads and writes fall all over them.
  test("writes values that were spilled to disk, whatever lies at a chunk's edge", async () => {
    const json = `"${String.raw`\ud83d\ude00é\"\\ x\n`.concat("y").repeat(300_000)}"`;
    const list = Array(150_000).fill({ 'a "b"': [{}, "\\ :"] });
    const cases = [
      [json, "raw", JSON.parse(json)],
      [json, "json", json],
      [`"${"plain".repeat(1_000_000)}"`, "raw", "plain".repeat(1_000_000)],
      [JSON.stringify(list, null, 1), "raw", JSON.stringify(list)],
      [JSON.stringify(list, null, 1), "text", JSON.stringify(list, null, 2)],
    ];
    for (const [input, format, expected] of cases) {
      expect((await written(inChunks(input, 100_003), format)) === expected).toBe(true);
    }
  });
});

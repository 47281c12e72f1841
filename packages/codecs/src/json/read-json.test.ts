import { describe, expect, test } from "vitest";
import { inChunks } from "../../../../test/byte-streams.ts";
import { readJson } from "./index.ts";

async function readAll(source, options, seen = []) {
  for await (const batch of readJson(source, options)) {
    for (const text of batch) seen.push([text.line, text.index, text.toString()]);
  }
  return seen;
}

describe("readJson", () => {
  test.each([1, 3, 1000])("reads lines and joined documents in chunks of %i", async (size) => {
    const input = '\uFEFF{"a": 1.10}\r\n\r\n[1,\n2]"x"{}\n\uFEFF7 null';
    expect(await readAll(inChunks(input, size))).toEqual([
      [1, undefined, '{"a":1.10}'],
      [3, undefined, "[1,2]"],
      [4, undefined, '"x"'],
      [4, undefined, "{}"],
      [5, undefined, "7"],
      [5, undefined, "null"],
    ]);
  });

  test("reads NaN and infinities wherever a chunk ends", async () => {
    const input = '{"a":-Infinity} NaN\n[Infinity,NaN]Infinity -Infinity';
    for (let cut = 0; cut < input.length; cut++) {
      const texts = (await readAll(inChunks(input, [cut]))).map(([, , text]) => text);
      expect(texts.join(" ")).toBe('{"a":-Infinity} NaN [Infinity,NaN] Infinity -Infinity');
    }
  });

  test("loses no document, wherever a chunk ends in the next one", async () => {
    const input = '{} true []false ""\uFEFF{}null -1';
    for (let cut = 0; cut < 32; cut++)
      expect(await readAll(inChunks(input, [cut]))).toHaveLength(8);
  });

  test.each([1, 1000])("gives an array's elements one by one, in chunks of %i", async (size) => {
    const input = '[\n{"a": [1]},\n 2\n]\n[]\n{"b":3}\n["c"]';
    expect(await readAll(inChunks(input, size), { elements: true })).toEqual([
      [2, 0, '{"a":[1]}'],
      [3, 1, "2"],
      [6, undefined, '{"b":3}'],
      [7, 0, '"c"'],
    ]);
  });

  test.each(["LE", "BE"])("reads UTF-32%s in chunks that cut its units", async (order) => {
    const points = Array.from('\uFEFF"é😀"', (character) => character.codePointAt(0));
    const input = Buffer.from(Uint32Array.from(points).buffer);
    if (order === "BE") input.swap32();
    async function* chunks() {
      for (let at = 0; at < input.length; at += 3) yield input.subarray(at, at + 3);
    }
    const values = [];
    for await (const texts of readJson(chunks())) values.push(...texts.map((text) => text.value()));
    expect(values).toEqual(["é😀"]);
  });

  test.each([1, 1000])("reads PowerShell's UTF-16 in chunks of %i", async (size) => {
    const input = Buffer.from('\uFEFF"é😀"\r\n2\r\n', "utf16le");
    const expected = [
      [1, undefined, '"é😀"'],
      [2, undefined, "2"],
    ];
    expect(await readAll(inChunks(input, size))).toEqual(expected);
    expect(await readAll(inChunks(input.swap16(), size))).toEqual(expected);
  });

  test("hands over a document before it waits for more", async () => {
    const events = [];
    async function* live() {
      for (const line of ["1\n", '{"a":2}', "[3]\n"]) {
        events.push("sent");
        yield line;
      }
    }
    for await (const batch of readJson(live())) events.push(batch.join());
    expect(events).toEqual(["sent", "1", "sent", '{"a":2}', "sent", "[3]"]);
  });

  test.each([
    ['1\n{"a":}\n3', "line 2, column 6"],
    ['1\n{"a":2}}\n3', "line 2, column 8"],
    ['1\n{"a":2} trailing\n3', "line 2, column 9"],
    ['1\n{"a":2},\n3', "line 2, column 8"],
    [Buffer.from('1\n"é"\n3', "latin1"), "line 2, column 2"],
  ])("gives the documents before the fault in %j, and no other", async (input, place) => {
    const seen = [];
    await expect(readAll(input, {}, seen)).rejects.toThrow(place);
    expect(seen).toEqual([[1, undefined, "1"]]);
  });

  test("counts columns in characters on a line of many chunks", async () => {
    const input = `\n["${"é😀".repeat(300_000)}" x]`;
    await expect(readAll(inChunks(input, 70_001))).rejects.toThrow("line 2, column 600005");
  });

  test("stops on an abort although its source never makes it wait", async () => {
    const controller = new AbortController();
    async function* endless() {
      yield "[";
      setTimeout(() => controller.abort(new Error("Stopped.")));
      for (;;) yield " ".repeat(100_000);
    }
    const options = { elements: true, signal: controller.signal };
    await expect(readAll(endless(), options)).rejects.toThrow("Stopped.");
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inChunks } from "../../../test/byte-streams.ts";
import { extractPath, getPath } from "./index.ts";

async function extracted(source, path, options, seen = []) {
  for await (const batch of extractPath(source, path, options)) {
    for (const text of batch) seen.push(text?.toString());
  }
  return seen;
}

// Few keys, so that paths often lead somewhere and duplicates are common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4, depthSize: "xlarge" },
    fc.constantFrom("1", "null", "true", '"é\\n"'),
    fc.array(tie("json"), { maxLength: 4 }).map((items) => `[${items}]`),
    fc.array(tie("json"), { minLength: 3, maxLength: 4 }).map((items) => `[${items.join(", ")}]`),
    fc
      .array(fc.tuple(fc.constantFrom('"a"', '"\\u0061"', '"é"', '"-2"'), tie("json")), {
        maxLength: 4,
      })
      .map((members) => `{${members.map((member) => member.join(" :")).join(",\n")}}`),
  ),
}));
const segments = fc.array(fc.constantFrom("a", "é", "1", 0, -1, -2, -3), {
  minLength: 1,
  maxLength: 3,
});
const messageOf = (error) => error.message;

describe("extractPath", () => {
  test("gives what getPath gives after JSON.parse, failures included, in any chunks", async () => {
    let found = 0;
    const agrees = fc.asyncProperty(json, segments, fc.nat(20), async (text, path, size) => {
      const expected = await (async () => getPath(JSON.parse(text), path))().catch(messageOf);
      const actual = await extracted(inChunks(text, size || 1e6), path).then(([result]) => {
        if (path.length > 1) found++;
        return JSON.parse(result);
      }, messageOf);
      expect(actual).toEqual(expected);
    });
    await fc.assert(agrees, { numRuns: 5000 });
    expect(found).toBeGreaterThan(200);
  });

  test.each([
    ['{"a":1,"a":2}', ".a", "2"],
    ['{"a":{"b":1},"a":{"c":2}}', ".a.b", undefined],
    ['[{"a":1},{"b":2}]', "[-1].a", undefined],
    ["[[1,2,3],[4,5,6],[7]]", "[-2][-3]", "4"],
    ['{"__proto__":{"a\\"b":1.10}}', String.raw`.__proto__["a\"b"]`, "1.10"],
    ['{"a":null}', ".a", "null"],
  ])("in %s finds %s as %s", async (input, path, expected) => {
    expect(await extracted(input, path, { strict: false })).toEqual([expected]);
  });

  test("validates what it skips, and gives nothing of a document that fails later", async () => {
    const seen = [];
    const input = '{"a":1}\n{"a":2,"b":[tru]}';
    await expect(extracted(input, ".a", {}, seen)).rejects.toThrow("line 2, column 13");
    expect(seen).toEqual(["1"]);
  });

  test.each([".a[0].b", ".a[-2].b"])(
    "names the line of the document that lacks %s",
    async (path) => {
      const seen = [];
      const input = '{"a":[{"b":1},0]}\n\n{"a":\n[{"c":2},0]}\n{"a":[{"b":3},0]}';
      await expect(extracted(input, path, {}, seen)).rejects.toThrow(
        /in the document on line 3: at \.a\[(0|-2)\] is an object with the keys "c"/,
      );
      expect(seen).toEqual(["1"]);
    },
  );

  test("lists the first keys of an object that spans many chunks", async () => {
    const members = Array.from({ length: 1000 }, (_, index) => `"k${index}":${index}`);
    await expect(extracted(inChunks(`{${members}}`, 37), ".a")).rejects.toThrow(
      /keys "k0", "k1", .* "k49" and 950 more/,
    );
  });

  test("counts from the end of an array too long for memory, and keeps documents in order", async () => {
    const elements = Array.from({ length: 500_000 }, (_, index) => `[${index},0]`);
    const input = `[[1,0],[2,0]]\n[${elements}]\n[[3,0],[4,0]]`;
    expect(await extracted(inChunks(input, 65_536), "[-2][-2]")).toEqual(["1", "499998", "3"]);
    expect(await extracted(input, "[-500000][0]", { strict: false })).toEqual([
      undefined,
      "0",
      undefined,
    ]);
  });

  test("replaces a value that was already spilled when its key comes again", async () => {
    const input = `{"a":"${"x".repeat(6_000_000)}","a":"last"}`;
    expect(await extracted(inChunks(input, 65_536), ".a")).toEqual(['"last"']);
  });
});

test("refuses an option that only getPath has", () => {
  expect(() => extractPath("{}", ".a", { default: 0 })).toThrow('no option named "default"');
});

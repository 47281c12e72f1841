import fc from "fast-check";
import { expect, test } from "vitest";
import { inChunks } from "../../../../test/byte-streams.ts";
import { readJson } from "./index.ts";

async function read(source, allowComments = true) {
  const texts = [];
  for await (const batch of readJson(source, { allowComments })) texts.push(...batch.map(String));
  return texts;
}

test("leaves out comments and trailing commas, wherever they stand and the chunks end", async () => {
  const gaps = fc.array(
    fc.constantFrom("", " ", "\r\n", '// é "],\n', "/* , */", "/**/", "/*\n*/"),
    { minLength: 1 },
  );
  const agrees = fc.asyncProperty(fc.jsonValue(), gaps, fc.nat(9), async (value, fill, size) => {
    const json = JSON.stringify([value, "// text", "a,]"]);
    const tokens = json.match(/"(?:\\.|[^"\\])*"|[^"{}[\],:]+|./g);
    const pieces = tokens.map((token, at) => {
      const mayTrail = /^[\]}]/.test(token) && !/^[[{]/.test(tokens[at - 1]) && at % 3 > 0;
      return `${mayTrail ? "," : ""}${fill[at % fill.length]}${token}`;
    });
    expect(await read(inChunks(`${pieces.join("")} // end`, size || 1e6))).toEqual([json]);
  });
  await fc.assert(agrees, { numRuns: 500 });
});

test.each([
  ["[,]", "line 1, column 2"],
  ["[1,,]", "line 1, column 4"],
  ['{"a":,}', "line 1, column 6"],
  ['{"a":/**/}', "line 1, column 10"],
  ["[1,\n /*\n*/ x]", "line 3, column 4"],
  ["[1] /* open", "ends inside a comment"],
  ["[1 / 2]", "line 1, column 4"],
  ["// only", "the input is empty"],
])("still refuses %j", async (json, message) => {
  for (const size of [1, 100]) await expect(read(inChunks(json, size))).rejects.toThrow(message);
});

test.each(["[1,]", "[/**/]"])("refuses %s unless asked", async (json) => {
  await expect(read(json, false)).rejects.toThrow("Invalid JSON");
});

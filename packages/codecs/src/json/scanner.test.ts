import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inChunks } from "../../../../test/byte-streams.ts";
import { readJson } from "./index.ts";

const PIECES = [
  ...'{}[],:"\\/ \t\r\n-+.eE0179uabfnrtx\0\x1f\x7fé€😀\uFEFF',
  ...'true false null \\u00e9 \\ud83d \\ude00 \\" \\\\ 1.5 1e-7 "key": "plain-text"'.split(" "),
];

const validJson = fc
  .tuple(
    fc.jsonValue({ maxDepth: 3, stringUnit: "binary" }),
    fc.constantFrom("", " ", "\t\r", "     "),
  )
  .map(([value, indent]) => JSON.stringify(value, null, indent))
  .filter((json) => json.length < 200);
const soup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 8 })
  .map((pieces) => pieces.join(""));
const stringSoup = fc.tuple(soup, soup).map(([key, text]) => `{"${key}":"${text}"}`);
const damagedJson = fc
  .tuple(validJson, fc.nat(), fc.nat(2), fc.oneof(soup, fc.uint8Array({ maxLength: 2 })))
  .map(([json, position, removed, inserted]) => {
    const bytes = Buffer.from(json);
    const at = position % bytes.length;
    return Buffer.concat([
      bytes.subarray(0, at),
      Buffer.from(inserted),
      bytes.subarray(at + removed),
    ]);
  });

/** The documents, or the place of the fault. */
async function scan(source) {
  const documents = [];
  try {
    for await (const batch of readJson(source)) {
      documents.push(...batch.map((text) => JSON.parse(text.toString())));
    }
    return documents;
  } catch (error) {
    return /^Invalid JSON at (line \d+, column \d+)/.exec(error.message)[1];
  }
}

function nativeValue(bytes) {
  try {
    return isUtf8(bytes) ? [JSON.parse(bytes.toString())] : undefined;
  } catch {
    return undefined;
  }
}

test.each([
  ["valid documents", validJson, 150],
  ["damaged documents", damagedJson, 400],
  ["random tokens", soup, 1500],
  ["random strings", stringSoup, 600],
])("agrees with JSON.parse on %s, wherever the chunks are cut", async (_, inputs, numRuns) => {
  const agrees = fc.asyncProperty(inputs, async (input) => {
    // Wrapped, so that what would be several documents is as wrong here as it is there.
    const bytes = Buffer.concat([Buffer.from("["), Buffer.from(input), Buffer.from("]")]);
    const whole = await scan(bytes);
    const isOneDocument = Array.isArray(whole) && whole.length === 1;
    expect(isOneDocument ? whole : undefined).toEqual(nativeValue(bytes));

    const outcomes = [await scan(inChunks(bytes, 1))];
    for (let cut = 1; cut < bytes.length; cut++) outcomes.push(await scan(inChunks(bytes, [cut])));
    expect(outcomes).toEqual(outcomes.map(() => whole));
  });
  await fc.assert(agrees, { numRuns });
});

test("judges each byte as JSON.parse does, at each place in a word", async () => {
  const disagreements = [];
  const templates = ['["_?"]', '["\\n_?"]', '["\\n_\\?"]', '["\\n_\\u00?0"]', "[1_?1]"];
  for (const template of templates) {
    for (let padding = 0; padding < 9; padding++) {
      for (let byte = 0; byte < 256; byte++) {
        const bytes = Buffer.from(template.replace("_", "1".repeat(padding)));
        bytes[bytes.indexOf("?")] = byte;
        const isAccepted = Array.isArray(await scan(bytes));
        if (isAccepted !== (nativeValue(bytes) !== undefined)) disagreements.push(bytes);
      }
    }
  }
  expect(disagreements).toEqual([]);
});

import { Readable } from "node:stream";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeText, detectEncoding, loadDetector, toUtf8 } from "./index.ts";

const FRENCH =
  "Le café de la gare est fermé. Où est passée la crème brûlée que nous avons commandée ?";

test.each(["utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be"])(
  "knows %s by its mark, and removes only that",
  async (name) => {
    const { text, encoding } = await decodeText(iconv.encode("\uFEFF\uFEFFcafé 🙂", name));
    expect(text).toBe("\uFEFFcafé 🙂");
    expect(encoding).toMatchObject({ name, guessed: false, bom: iconv.encode("\uFEFF", name) });
  },
);

test.each([
  ["windows-1252", FRENCH],
  ["windows-1252", "Málaga"],
  ["windows-1252", "café"],
  ["windows-1252", "5 € “ok”"],
  ["windows-1252", `${"plain line of the text\n".repeat(20_000)}${FRENCH}`],
  ["windows-1251", "Съешь же ещё этих мягких французских булок, да выпей чаю. Это простой текст."],
  ["shift_jis", "これは日本語のテキストです。文字コードの判定をたしかめるために書いています。"],
])("reads %s, and says that it guessed (%#)", async (name, original) => {
  const { text, encoding } = await decodeText(iconv.encode(original, name));
  expect(encoding).toMatchObject({ name, guessed: true });
  expect(text).toBe(original);
});

test("owns up to a guess when a character does not fit", async () => {
  const encoding = await detectEncoding(iconv.encode(FRENCH, "windows-1252"));
  expect(() => encoding.encode("→")).toThrow(
    expect.objectContaining({ suggestion: expect.stringMatching(/a guess.*`encoding`/) }),
  );
});

test("keeps UTF-8 that has a stray byte, wherever the sample ends", async () => {
  for (const padding of ["", "é", "éx", "éxx"]) {
    const original = padding + "🙂".repeat(10_000);
    const { text } = await decodeText(Buffer.concat([Buffer.from(original), Buffer.of(0xff)]));
    expect(text).toBe(`${original}\uFFFD`);
  }
});

test.each([
  ["UTF16LE", "café", "utf-16le"],
  ["utf-16", "\uFEFFcafé", "utf-16be"],
  ["utf8", "\uFEFFcafé", "utf-8"],
  ["cp850", "café", "cp850"],
])("takes the caller's word %s", async (encoding, stored, actual) => {
  expect((await decodeText(iconv.encode(stored, actual), { encoding })).text).toBe("café");
});

test("stops reading a stream once it knows, and closes it", async () => {
  const endless = Readable.from(
    (function* () {
      for (;;) yield iconv.encode(FRENCH, "windows-1252");
    })(),
  );
  expect((await detectEncoding(endless)).name).toBe("windows-1252");
  expect(endless.destroyed).toBe(true);
});

test("gives whole bytes, streams and the synchronous detector the same text", async () => {
  const detect = await loadDetector();
  const part = fc.oneof(
    fc
      .constantFrom("\uFEFF", "line\n".repeat(1500), "é🙂".repeat(6000), "é")
      .map((text) => Buffer.from(text)),
    fc
      .constantFrom("utf-16le", "utf-16be", "utf-32le")
      .map((name) => iconv.encode("\uFEFFa🙂", name)),
    fc.constantFrom("windows-1252", "gb18030").map((name) => iconv.encode(FRENCH, name)),
    fc.uint8Array({ maxLength: 5 }),
  );
  const cuts = fc.array(
    fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 40_000 })),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(part, { maxLength: 4 }), cuts, async (parts, lengths) => {
      const bytes = Buffer.concat(parts);
      // One buffer for every chunk, as a file's stream has it.
      async function* chunks() {
        const reused = Buffer.alloc(bytes.length);
        let at = 0;
        for (const length of [...lengths, bytes.length]) {
          const count = bytes.copy(reused.fill(0), 0, at, at + length);
          at += count;
          yield reused.subarray(0, count);
        }
      }
      const { text, encoding } = await decodeText(bytes);
      expect((await detectEncoding(chunks())).name).toBe(encoding.name);
      expect(detect([bytes])).toEqual(encoding);
      const streamed = [];
      for await (const chunk of toUtf8(chunks())) streamed.push(Buffer.from(chunk));
      expect(Buffer.concat(streamed).toString() === text.toWellFormed()).toBe(true);
    }),
    { numRuns: 200 },
  );
});

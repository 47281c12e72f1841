import { Readable } from "node:stream";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test, vi } from "vitest";
import { decodeText, detectEncoding, detectUtf8, loadDetector, toUtf8 } from "./index.ts";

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

const RUSSIAN = "Съешь же ещё этих мягких французских булок, да выпей чаю. Это простой текст.";
const JAPANESE = "これは日本語のテキストです。文字コードの判定をたしかめるために書いています。";
const POLISH =
  "Wczoraj śpiewaliśmy piosenkę, którą znają wszyscy mieszkańcy naszej wsi pod Łodzią.";
const FILLER = "plain line of the text\n".repeat(20_000);

test.each([
  ["windows-1250", POLISH],
  ["iso-8859-2", POLISH],
  ["windows-1251", RUSSIAN],
  ["windows-1251", `ID3,${RUSSIAN}`],
  ["windows-1251", `// ©\n${FILLER}// ${RUSSIAN}`],
  ["koi8-r", RUSSIAN],
  ["ibm866", RUSSIAN],
  ["iso-8859-5", RUSSIAN],
  ["windows-1252", FRENCH],
  ["windows-1252", "He said “hello” – and left…"],
  ["windows-1252", `${FILLER}${FRENCH}`],
  ["windows-1253", "Σήμερα ο καιρός είναι καλός και θα πάμε όλοι μαζί στη θάλασσα. Άλλη μέρα όχι."],
  ["windows-1254", "Bugün hava çok güzel olduğu için arkadaşlarımla dışarı çıkıp yürüyüş yaptık."],
  ["windows-1255", "היום מזג האוויר נעים ואנחנו הולכים לים עם כל המשפחה והחברים שלנו."],
  ["windows-1256", "الطقس جميل اليوم وسوف نذهب إلى البحر مع جميع أفراد العائلة والأصدقاء."],
  [
    "windows-1257",
    "Šiandien oras labai gražus, todėl mes visi kartu važiuosime prie jūros į Klaipėdą.",
  ],
  ["windows-1257", `<meta charset="windows-1257">${FILLER}ū`],
  ["windows-874", "วันนี้อากาศดีมาก เราจะไปทะเลด้วยกันกับครอบครัวและเพื่อนของเรา"],
  ["shift_jis", `${JAPANESE}①`],
  ["shift_jis", `${FILLER}// ${JAPANESE}\n${FILLER}`],
  ["euc-jp", JAPANESE],
  ["euc-kr", "오늘은 날씨가 좋아서 가족과 함께 바다에 가려고 합니다."],
  ["gb18030", "今天的天气很好，我们打算和家人一起去海边看看。"],
  ["big5", "今天的天氣很好，我們打算和家人一起去海邊看看。"],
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

test.each([
  ["beside the text", ["café crème ", [0xe9], "\n"]],
  ["first", [[0xe9], " 語語"]],
  ["far before the text", [[0x92], FILLER, "é", FILLER, "è"]],
  ["as a character cut short", [RUSSIAN, [0xd0]]],
])("keeps UTF-8 that has a stray byte %s", async (_, parts) => {
  const bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { text, encoding } = await decodeText(bytes);
  expect(encoding).toMatchObject({ name: "utf-8", guessed: false });
  expect(text === bytes.toString()).toBe(true);
});

test("guesses where valid characters do not outnumber invalid bytes", async () => {
  const bytes = Buffer.concat([Buffer.from("café "), iconv.encode("crème", "windows-1252")]);
  expect((await detectEncoding(bytes)).guessed).toBe(true);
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
      .constantFrom("\uFEFF", "line\n".repeat(1500), "x".repeat(70_000), "é🙂".repeat(6000), "é")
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
      expect(detectUtf8([bytes])).toEqual(encoding.name === "utf-8" ? encoding : undefined);
      const streamed = [];
      const onStrayBytes = vi.fn();
      for await (const chunk of toUtf8(chunks(), { onStrayBytes }))
        streamed.push(Buffer.from(chunk));
      expect(onStrayBytes.mock.calls.length > 0).toBe(text.includes("\uFFFD"));
      expect(Buffer.concat(streamed).toString() === text.toWellFormed()).toBe(true);
    }),
    { numRuns: 200 },
  );
});

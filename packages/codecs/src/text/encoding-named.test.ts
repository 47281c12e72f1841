import { expect, test } from "vitest";
import { encodingNamed } from "./index.ts";

test.each([
  ["utf-8", "c3a9"],
  ["utf-8-bom", "efbbbfc3a9"],
  ["utf-16", "fffee900"],
  ["UTF-16LE", "e900"],
  ["utf16be", "00e9"],
  ["latin1", "e9"],
])("writes é in %s", async (name, hex) => {
  const encoding = await encodingNamed(name);
  expect(Buffer.concat([encoding.bom, encoding.encode("é")]).toString("hex")).toBe(hex);
});

test.each([
  ["windows-1252", "why? → so", "U+2192"],
  ["windows-1252", "é🙂", "U+1F642"],
  ["shift_jis", "¥100", "U+00A5"],
  ["ascii", "café", "U+00E9"],
  ["iso-8859-1", "5 €", "U+20AC"],
  ["utf-8", "a\uD83D", "U+D83D"],
])("refuses what %s cannot hold, and names it", async (name, text, codePoint) => {
  const encoding = await encodingNamed(name);
  expect(() => encoding.encode(text)).toThrow(
    expect.objectContaining({
      code: "NOT_REPRESENTABLE",
      message: expect.stringContaining(codePoint),
    }),
  );
});

test.each(["klingon", "base64", "binary", "", "__proto__"])("refuses the name %j", async (name) => {
  await expect(encodingNamed(name)).rejects.toMatchObject({ code: "INVALID_ARGUMENTS" });
});

import { encodingNamed } from "@toolrail/codecs/text";
import fc from "fast-check";
import { expect, it } from "vitest";
import { byteOffsets } from "./byte-offsets.ts";

// Each piece is one character: valid ones, codes that encode differently, and invalid bytes.
it.each([
  ["utf-8", ["61", "0a", "c3a9", "f09f9880", "efbfbd", "ff", "e282"]],
  ["shift_jis", ["61", "5c", "955c", "8341", "b1", "8790", "81e0", "ed40", "fd"]],
  ["euc-jp", ["61", "a4a2", "8eb1", "8fb0a1", "ff"]],
  ["gb18030", ["30", "d6d0", "81308130", "9439fc36", "ff"]],
  ["big5", ["61", "b35c", "a2cc", "a451"]],
  ["utf-16be", ["0061", "2020", "0a00", "d83dde00"]],
  ["utf-32le", ["61000000", "00f60100", "ffffffff"]],
])("finds where each character of %s starts", async (name, codes) => {
  const encoding = await encodingNamed(name);
  const piece = fc.tuple(fc.constantFrom(...codes), fc.boolean());
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: "max" }), (pieces) => {
      const bytes = Buffer.from(pieces.map(([code]) => code).join(""), "hex");
      const byteOffset = byteOffsets(bytes, encoding.decode(bytes), encoding);
      let offset = 0;
      let expected = 0;
      for (const [code, isAsked] of pieces) {
        offset += encoding.decode(Buffer.from(code, "hex")).length;
        expected += code.length / 2;
        if (isAsked) expect(byteOffset(offset)).toBe(expected);
      }
    }),
    { numRuns: 300 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { encodingNamed, UTF8 } from "./index.ts";

const REFUSAL = expect.objectContaining({ code: "NOT_REPRESENTABLE" });

test("gives any bytes back when their text is written over them", () => {
  const byte = fc.constantFrom(0x61, 0x80, 0xbd, 0xbf, 0xc3, 0xe0, 0xed, 0xef, 0xf0, 0x9f, 0xff);
  fc.assert(
    fc.property(fc.array(byte, { maxLength: 12 }), (bytes) => {
      const old = Buffer.from(bytes);
      expect(UTF8.encodeOver(old, `é${UTF8.decode(old)}`)).toEqual(
        Buffer.from([0xc3, 0xa9, ...old]),
      );
    }),
    { numRuns: 2000 },
  );
});

test("refuses to store U+FFFD for stray bytes that it cannot put back", async () => {
  const old = Buffer.of(0x81, 0x20, 0x8d);
  expect(() => UTF8.encodeOver(old, "\uFFFD")).toThrow(REFUSAL);
  const legacy = await encodingNamed("gb18030");
  expect(() => legacy.encodeOver(old, legacy.decode(old))).toThrow(REFUSAL);
  expect(UTF8.encodeOver(old, "mended")).toEqual(Buffer.from("mended"));
  expect(UTF8.encodeOver(Buffer.from("sound"), "\uFFFD")).toEqual(Buffer.from("\uFFFD"));
});

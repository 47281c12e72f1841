import { join } from "node:path";
import { decodeText } from "@toolrail/codecs/text";
import { describe, expect, it } from "vitest";
import { tempFolder } from "../../../../../test/temp-folder.ts";
import { withDetector } from "./detector.ts";
import { SearchedFile } from "./searched-file.ts";

const ascii = (kilobytes) => `${"a".repeat(1023)}\n`.repeat(kilobytes);

function readerOf(content) {
  const path = join(tempFolder({ file: content }), "file");
  const textOf = (file) => Array.from(file.blocks(), ({ data }) => data.toString()).join("");
  return () => SearchedFile.use(path, () => {}, textOf);
}

describe("a file of several blocks", () => {
  // First, since the detector stays once it is loaded.
  it("needs no detector if it is UTF-8", () => {
    const text = `${ascii(70)}${"語語語\n".repeat(30_000)}`;
    expect(readerOf(text)()).toBe(text);
    expect(readerOf(`\ufeff${text}`)()).toBe(text);
    const damaged = Buffer.concat([Buffer.of(0xe9), Buffer.from(text)]);
    expect(readerOf(damaged)()).toBe(`\ufffd${text}`);
  });

  it.each([0, 2, 31, 33, 63, 64, 66, 130])(
    "is decoded as a whole one is, with an invalid byte %i KB after its first accent",
    async (distance) => {
      const start = Buffer.from(`${ascii(63)}${"a".repeat(1000)}é\n${ascii(distance)}`);
      const content = Buffer.concat([start, Buffer.from("caf\xe9 noir\n", "latin1")]);
      const { text } = await decodeText(content);
      expect(await withDetector(readerOf(content))).toBe(text);
    },
  );
});

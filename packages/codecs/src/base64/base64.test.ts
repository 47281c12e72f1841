import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeBase64, decodeBase64Chunks, encodeBase64Chunks, sniffBase64 } from "./index.ts";

async function* inChunks(content, size) {
  const bytes = Buffer.from(content);
  // One buffer, overwritten for each chunk, as a file or a pipe is read.
  const borrowed = Buffer.alloc(size);
  for (let start = 0; start < bytes.length; start += size) {
    yield borrowed.subarray(0, bytes.copy(borrowed, 0, start, start + size));
  }
}

async function collect(chunks) {
  const copies = [];
  for await (const chunk of chunks) copies.push(Buffer.from(chunk));
  return Buffer.concat(copies);
}

function noise(length) {
  return Buffer.from(Uint8Array.from({ length }, (_, index) => (index * 2654435761) >>> 13));
}

const wrap = (text, width, lineBreak) => text.replace(RegExp(`.{${width}}`, "g"), `$&${lineBreak}`);

const spellings = {
  standard: (bytes) => bytes.toString("base64"),
  "URL-safe and unpadded": (bytes) => bytes.toString("base64url"),
  wrapped: (bytes) => `${wrap(bytes.toString("base64"), 76, "\n")}\n`,
  "wrapped at an odd width, with CRLF": (bytes) => wrap(bytes.toString("base64"), 7, "\r\n"),
  indented: (bytes) => `  ${wrap(bytes.toString("base64"), 64, " \n\t")}`,
  "a data URL": (bytes) => `data:image/png;charset=x;base64,${bytes.toString("base64")}\n`,
  "after a BOM": (bytes) => `\uFEFF${bytes.toString("base64")}`,
};

describe.each(Object.entries(spellings))("base64 that is %s", (_, spell) => {
  test("decodes the same however it is cut into chunks", async () => {
    const sizes = fc.integer({ min: 1, max: 200 });
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 11_000, max: 16_000 }), sizes, async (length, size) => {
        const bytes = noise(length);
        const streamed = await collect(decodeBase64Chunks(inChunks(spell(bytes), size)));
        expect(streamed.equals(bytes)).toBe(true);
        expect(decodeBase64(spell(bytes)).equals(bytes)).toBe(true);
      }),
      { numRuns: 15 },
    );
  });

  test("decodes when it is larger than every buffer", async () => {
    const bytes = noise(700_001);
    expect((await collect(decodeBase64Chunks(spell(bytes)))).equals(bytes)).toBe(true);
    expect(decodeBase64(spell(bytes)).equals(bytes)).toBe(true);
  });
});

test("joins padded pieces that stand on lines of their own", () => {
  expect(decodeBase64("YQ==\nYmM=\nZGVm\n").toString()).toBe("abcdef");
});

test("refuses every byte outside the alphabets, wherever it stands", () => {
  for (let byte = 0; byte < 256; byte++) {
    if (/[\w+/\r\n-]/.test(String.fromCharCode(byte))) continue;
    for (const position of [1, 6, 7, 70, 126]) {
      const input = Buffer.alloc(128, "A");
      input[position] = byte;
      expect(() => decodeBase64(input), `byte ${byte} at ${position}`).toThrow(/not base64/);
    }
  }
});

test.each([
  ["hello world", "unexpected ' ' at line 1, column 6"],
  ["AAAA\r\nAA*A", "unexpected '*' at line 2, column 3"],
  ["YQ==YQ==", "unexpected '=' at line 1, column 3"],
  ["YQ===", "unexpected '=' at line 1, column 5"],
  ["AAAA=", "unexpected '=' at line 1, column 5"],
  ["AAAé", "unexpected byte 0xc3 at line 1, column 4"],
  ["AAAAA", "ends in the middle"],
  ["YQ=", "ends in the middle"],
  ["hey", "ends in the middle"],
  ["data:text/plain,hi", 'lacks ";base64"'],
])("refuses %j and says why", (input, reason) => {
  expect(() => decodeBase64(input)).toThrow(
    expect.objectContaining({ code: "INVALID_BASE64", message: expect.stringContaining(reason) }),
  );
});

test("counts lines and columns through a long stream", async () => {
  const input = `${`${"A".repeat(76)}\n`.repeat(5000)}${"A".repeat(100_000)}!`;
  await expect(collect(decodeBase64Chunks(inChunks(input, 30_000)))).rejects.toThrow(
    "'!' at line 5001, column 100001",
  );
});

test("gives nothing of a short input that turns out to be cut", async () => {
  await expect(decodeBase64Chunks(inChunks("hello", 4)).next()).rejects.toThrow(
    "ends in the middle",
  );
});

test("points a JSON string to the command that unquotes it", () => {
  expect(() => decodeBase64('"YQ=="')).toThrow(
    expect.objectContaining({ suggestion: expect.stringContaining("object.getattr") }),
  );
});

test("sniffs the start of base64 that goes on, and nothing else", () => {
  expect(sniffBase64(Buffer.from("data:audio/wav;base64,UklGRiQAA"))?.toString()).toBe("RIFF$\0");
  expect(sniffBase64(Buffer.from("RIFF$\0\0\0WAVE"))).toBeUndefined();
});

test("encodes as Node does, however the input is cut into chunks", async () => {
  const cases = [0, 1, 2, 3, 4, 5, 100].flatMap((length) =>
    [1, 2, 7].map((size) => [length, size]),
  );
  for (const [length, size] of [...cases, [900_001, 262_144], [900_002, 900_002]]) {
    const bytes = noise(length);
    const encoded = await collect(encodeBase64Chunks(inChunks(bytes, size)));
    expect(encoded.toString() === bytes.toString("base64"), `${length} by ${size}`).toBe(true);
  }
});

import { createHash } from "node:crypto";
import { chmodSync, closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { pageOf, pagesOf, reading } from "../../test/reading.ts";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const BYTES = Buffer.from(Array.from({ length: 3000 }, (_, index) => index % 256));
const STORED_AS = {
  "utf-8": (text) => Buffer.from(text),
  "utf-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "utf-16le": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "utf-16be": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

async function streamed(run, args) {
  const chunks = [];
  const sink = {
    format: "raw",
    newline: true,
    write: (chunk) => void chunks.push(Buffer.from(chunk)),
  };
  await valueFrom(run.stream("read_file", { path: "a", ...args }, sink));
  return Buffer.concat(chunks);
}

describe("text", () => {
  test("comes exactly as stored, with its encoding and hash", async () => {
    const content = "one\r\ntwo é";
    const result = await reading({ a: content }).read();
    const hash = sha256(content);
    expect(result.value).toEqual({
      path: "a",
      content,
      encoding: "utf-8",
      size: 11,
      offset: 0,
      hash,
    });
    expect(result.text).toBe(`${content}\n[Whole file. Hash: ${hash.slice(0, 12)}]`);
  });

  test("tells a model of a guess, which `encoding` overrules", async () => {
    const { read, run } = reading({ a: Buffer.from("crème", "latin1") });
    const result = await read();
    expect(result.value).toMatchObject({
      content: "crème",
      encoding: "windows-1252",
      encodingGuessed: true,
    });
    expect(pageOf(result.text).closing).toMatch(/windows-1252, a guess.*`encoding`/);
    expect(`${await streamed(run)}`).toBe("crème");
    expect((await valueFrom(read({ encoding: "koi8-r" }))).content).toBe("crХme");
    expect(await textFrom(read({ encoding: "utf-8" }))).toContain("bytes that are not utf-8");
  });

  test.each([{}, { tail: 1 }])(
    "tells a stream's reader of a guess, and only of that (%j)",
    async (range) => {
      const { run } = reading({ a: Buffer.from("crème", "latin1"), b: "café" });
      const sink = { format: "raw", newline: true, write() {}, notice: vi.fn() };
      for (const path of ["a", "b"])
        await valueFrom(run.stream("read_file", { path, ...range }, sink));
      expect(sink.notice.mock.calls).toEqual([[expect.stringContaining("windows-1252, a guess")]]);
    },
  );

  test("reports a byte order mark instead of showing it", async () => {
    const { read } = reading({ a: STORED_AS["utf-16be"]("é") });
    expect(await valueFrom(read())).toMatchObject({
      content: "é",
      encoding: "utf-16be",
      bom: true,
    });
  });

  test("in UTF-16 without a mark needs `encoding`, and the error says so", async () => {
    const { read } = reading({ a: Buffer.from("one\ntwo", "utf16le") });
    expect((await errorFrom(read())).suggestion).toContain("`encoding`");
    expect((await valueFrom(read({ encoding: "utf-16le", tail: 1 }))).content).toBe("two");
  });

  test("says when there is nothing to show", async () => {
    const { read } = reading({ a: "one\ntwo", empty: "" });
    expect(await textFrom(read({ path: "empty" }))).toMatch(/^\n\[Empty file\./);
    expect(await textFrom(read({ offset: 9 }))).toMatch(/^\n\[The file ends after line 2\./);
  });
});

describe.each(Object.entries(STORED_AS))("in %s", (_, store) => {
  // U+0A0A and U+0A00 hold the byte of a line feed in UTF-16.
  const piece = fc.constantFrom(
    "\n",
    "\r\n",
    "a",
    "é",
    "🙂",
    "\u0A0A",
    "\u0A00\u0100",
    "x".repeat(150),
  );
  const text = fc.array(piece, { maxLength: 40, size: "max" }).map((pieces) => pieces.join(""));
  const count = fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined });

  test("ranges are those of the decoded lines, as values and as streams", async () => {
    await fc.assert(
      fc.asyncProperty(
        text,
        fc.constantFrom("offset", "tail"),
        count,
        count,
        async (content, from, start, limit) => {
          const { read, run } = reading({ a: store(content) });
          const lines = content.match(/[^\n]*\n|[^\n]+/g) ?? [];
          const expected = lines
            .slice(from === "tail" && start ? -start : start)
            .slice(0, limit)
            .join("");
          expect((await valueFrom(read({ [from]: start, limit }))).content).toBe(expected);
          expect(`${await streamed(run, { [from]: start, limit })}`).toBe(expected);
        },
      ),
      { numRuns: 50 },
    );
  });

  test("paging by the text alone gives every character once, within the limit", async () => {
    const first = fc.constantFrom({ offset: 0 }, { tail: 1000 });
    const maxReadBytes = fc.constantFrom(undefined, 1, 70);
    await fc.assert(
      fc.asyncProperty(text, first, maxReadBytes, async (content, first, maxReadBytes) => {
        const { read } = reading({ a: store(content) }, { maxOutputChars: 300, maxReadBytes });
        const pages = await pagesOf(read, first);
        expect(pages.map((page) => page.content).join("")).toBe(content);
        expect(pages.every((page) => page.length <= 300 && page.content.isWellFormed())).toBe(true);
      }),
      { numRuns: 25 },
    );
  });
});

describe("a file over maxReadBytes", () => {
  const lines = Array.from({ length: 50_000 }, (_, index) => `line ${index} of the log\n`);

  test("is refused whole, but is there by range, by tail and as a stream", async () => {
    const { read, run } = reading({ a: lines.join("") }, { maxReadBytes: 1000 });
    expect(await errorFrom(read())).toMatchObject({
      code: "FILE_TOO_LARGE",
      suggestion: expect.stringContaining("`tail`"),
    });
    const page = await valueFrom(read({ offset: 40_000, limit: 2 }));
    expect(page).toMatchObject({
      content: lines[40_000] + lines[40_001],
      next: { offset: 40_002 },
    });
    expect(page.hash).toBeUndefined();
    expect((await valueFrom(read({ tail: 30_000, limit: 1 }))).content).toBe(lines[20_000]);
    expect(sha256(await streamed(run))).toBe(sha256(lines.join("")));
  });

  test("can be paged from its tail, long lines included", async () => {
    const end = `${"é".repeat(900)}\nlast`;
    const { read } = reading(
      { a: lines.join("") + end },
      { maxReadBytes: 500, maxOutputChars: 300 },
    );
    const pages = await pagesOf(read, { tail: 2 });
    expect(pages.map((page) => page.content).join("")).toBe(end);
  });

  test("shows a range in the encoding of the whole file", async () => {
    const french = "Le caf\xe9 de la gare est ferm\xe9 pour la journ\xe9e.\n";
    const a = Buffer.from(`${french}${lines.join("")}\xc3\xa9`, "latin1");
    const { read } = reading({ a }, { maxReadBytes: 1000 });
    expect(await valueFrom(read({ tail: 1 }))).toMatchObject({
      content: "Ã©",
      encodingGuessed: true,
    });
  });

  test("is reached beyond 4 GB, and a long scan stops at its deadline", async () => {
    const { root, read, run } = reading({ a: lines.join("") });
    const descriptor = openSync(join(root, "a"), "r+");
    writeSync(descriptor, "\nthe end\n", 2 ** 36);
    closeSync(descriptor);
    expect((await valueFrom(read({ tail: 1 }))).content).toBe("the end\n");
    expect(`${(await valueFrom(read({ binary: true, offset: 2 ** 36 + 5 }))).content}`).toBe(
      "end\n",
    );
    for (const range of [{ offset: 50_001 }, { tail: 2 }]) {
      const scan = run.call("read_file", { path: "a", ...range }, { timeoutMs: 20 });
      expect((await errorFrom(scan)).code).toBe("TIMEOUT");
    }
  });
});

describe("binary content", () => {
  test.each([{}, { tail: 1 }])(
    "is refused with its size and the way to read it (%j)",
    async (range) => {
      const error = await errorFrom(reading({ a: BYTES }, { maxReadBytes: 10 }).read(range));
      expect(error.toText()).toMatch(/^BINARY_FILE: .*3000 bytes.*`base64Encode`/s);
    },
  );

  test("comes as bytes or base64, whole or by range", async () => {
    const { read, run } = reading({ a: BYTES });
    expect(await valueFrom(read({ binary: true }))).toMatchObject({
      content: BYTES,
      hash: sha256(BYTES),
    });
    expect((await valueFrom(read({ binary: true, tail: 2 }))).content).toEqual(BYTES.subarray(-2));
    const range = { base64Encode: true, offset: 1, limit: 3 };
    expect(await valueFrom(read(range))).toMatchObject({
      content: "AQID",
      encoding: "base64",
      next: { offset: 4 },
    });
    expect(`${await streamed(run, range)}`).toBe("AQID\n");
    expect(await streamed(run, { binary: true })).toEqual(BYTES);
  });

  test.each(["binary", "base64Encode"])("can be paged by a model with %s", async (form) => {
    const { read } = reading({ a: BYTES }, { maxOutputChars: 500 });
    const pages = await pagesOf(read, {}, { [form]: true });
    expect(Buffer.concat(pages.map((page) => Buffer.from(page.content, "base64")))).toEqual(BYTES);
  });
});

test.each([
  [{ path: "../a" }, "PATH_OUTSIDE_ROOTS"],
  [{ path: ".env" }, "PATH_DENIED"],
  [{ path: "." }, "NOT_A_FILE"],
  [{ path: "none" }, "FILE_NOT_FOUND"],
  [{ offset: 1, tail: 1 }, "INVALID_ARGUMENTS"],
  [{ binary: true, encoding: "utf-8" }, "INVALID_ARGUMENTS"],
  [{ encoding: "klingon" }, "INVALID_ARGUMENTS"],
])("refuses %j", async (args, code) => {
  expect((await errorFrom(reading({ a: "a", ".env": "KEY=1" }).read(args))).code).toBe(code);
});

test("tells a lack of permission from other failures", async ({ onTestFinished }) => {
  const { root, read, run } = reading({ a: "a" });
  chmodSync(join(root, "a"), 0);
  if (process.getuid() === 0) {
    chmodSync(root, 0o755);
    process.seteuid(65534);
    onTestFinished(() => process.seteuid(0));
  }
  expect((await errorFrom(read())).code).toBe("PERMISSION_DENIED");
  expect(
    (await valueFrom(run.call("get_file_info", { path: "a", details: true }))).permissions,
  ).toBe("000");
});

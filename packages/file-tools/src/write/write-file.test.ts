import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  closeSync,
  openSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { PassThrough } from "node:stream";
import { modelJsonSchema } from "@toolrail/core";
import { describe, expect, test, vi } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { changeScene, streamOf } from "../../test/change-scene.ts";

function sceneOf(files = {}, options = {}) {
  const scene = changeScene(files, options);
  const call = (content, args = {}) =>
    scene.run.call("write_file", { path: "f", content, ...args });
  return {
    ...scene,
    call,
    write: (content, args = {}) => valueFrom(call(content, args)),
    refusal: async (content, args = {}) => (await errorFrom(call(content, args))).code,
  };
}

const sha256 = (content) => createHash("sha256").update(content).digest("hex");
const latin1 = (text: string) => Buffer.from(text, "latin1");
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
const utf16be = (text: string) => utf16(text).swap16();
const withBom = (text: string) => Buffer.from(`\uFEFF${text}`);

test("creates a file and its folders", async () => {
  const { call, tree } = sceneOf();
  const result = await call("café", { path: "a/b/c.txt" });
  expect(result.value).toMatchObject({ path: "a/b/c.txt", bytes: 5, changed: true });
  expect(result.value.hash).toBe(sha256("café"));
  expect(result.text).toBe("Wrote 5 bytes to a/b/c.txt.");
  expect(Object.keys(tree())).toEqual(["a/b/c.txt"]);
});

test("backs up outside the tree, and leaves the user's own .bak alone", async () => {
  const { write, tree, stateDir } = sceneOf({ f: "old", "f.bak": "mine" });
  const { backupPath } = await write("new");
  expect(backupPath).toMatch(new RegExp(`^${stateDir}/.*\\.bak$`));
  expect(readFileSync(backupPath, "utf8")).toBe("old");
  expect(tree()).toEqual({ f: "new", "f.bak": "mine" });
  expect((await write("newer", { createBackup: false })).backupPath).toBeUndefined();
});

test("equal content changes nothing, not even the modification time", async () => {
  const { call, at, tree, stored } = sceneOf({ f: "same" });
  const before = statSync(at("f"), { bigint: true });
  for (const content of ["same", Buffer.from("same"), streamOf("sa", "me")]) {
    expect(await textFrom(call(content))).toContain("nothing was changed");
  }
  const { ino, mtimeNs } = before;
  expect(statSync(at("f"), { bigint: true })).toMatchObject({ ino, mtimeNs });
  expect([tree(), stored("changes")]).toEqual([{ f: "same" }, []]);
  expect((await call(streamOf("sa", "mE"))).value.changed).toBe(true);
});

test("writes through a link, even a dangling one, and keeps it", async () => {
  const { write, at, tree } = sceneOf();
  symlinkSync("real", at("f"));
  await write("one");
  await write("two");
  expect(tree()).toEqual({ f: "-> real", real: "two" });
});

test.each([
  ["NOT_A_FILE", { path: "d" }],
  ["NOT_A_FILE", { path: "new/" }],
  ["NOT_A_FILE", { path: "fifo" }],
  ["NOT_A_FILE", { path: "fifo", append: true }],
  ["NOT_A_DIRECTORY", { path: "f/x/y" }],
  ["FILE_NOT_FOUND", { path: "new/x", createDirs: false }],
  ["PATH_OUTSIDE_ROOTS", { path: "../x" }],
  ["PATH_DENIED", { path: ".env" }],
  ["FILE_TOO_LARGE", { content: "x".repeat(101) }],
  ["INVALID_ARGUMENTS", { mode: "w", append: true }],
  ["INVALID_ARGUMENTS", { mode: "wb", encoding: "utf-16" }],
  ["INVALID_ARGUMENTS", { encoding: "klingon" }],
  ["INVALID_BASE64", { content: "not base64!", fromBase64: true }],
  ["NOT_REPRESENTABLE", { content: "\uD800" }],
  ["NOT_REPRESENTABLE", { content: "\uD800", mode: "wb" }],
])("refuses with %s: %j", async (code, args) => {
  const { refusal, tree, at } = sceneOf({ f: "old", "d/x": "x" }, { maxWriteBytes: 100 });
  spawnSync("mkfifo", [at("fifo")]);
  expect(await refusal("new", args)).toBe(code);
  expect(tree()).toEqual({ f: "old", "d/x": "x", fifo: "special" });
});

test("expectedHash refuses a change that comes second, but not a retry", async () => {
  const { write, refusal, read } = sceneOf({ f: "old" });
  const expectedHash = sha256("old");
  await write("first", { expectedHash });
  const retry = await write("first", { expectedHash });
  expect(retry).toMatchObject({ changed: false, hash: sha256("first") });
  expect(await refusal("second", { expectedHash })).toBe("HASH_MISMATCH");
  expect(await refusal("second", { expectedHash, path: "missing" })).toBe("HASH_MISMATCH");
  expect(read("f")).toBe("first");
});

test.each([
  ["write_file", { content: "6" }],
  ["edit_file", { edits: [{ oldText: "5", newText: "6" }] }],
])("of two runs that add one to a counter with %s, the second is refused", async (tool, args) => {
  const { run, toolkitWith } = changeScene({ f: "5" });
  const increment = (by) => by.call(tool, { path: "f", expectedHash: sha256("5"), ...args });
  await valueFrom(increment(run));
  expect((await errorFrom(increment(toolkitWith().startRun()))).code).toBe("HASH_MISMATCH");
});

describe.each([
  ["UTF-8 with a BOM", withBom],
  ["UTF-16", utf16],
  ["big-endian UTF-16", utf16be],
  ["Windows-1252", latin1],
])("a file in %s", (_, encode) => {
  const OLD = "Málaga\r\n";

  test("keeps its encoding and CRLF when text replaces it", async () => {
    const { write, bytes } = sceneOf({ f: encode(OLD) });
    await write("café\n");
    expect(bytes("f")).toEqual(encode("café\r\n"));
  });

  test("gives appended text its encoding and line endings", async () => {
    const { write, bytes } = sceneOf({ f: encode(OLD) });
    await write("café\nplain\r\n", { mode: "a" });
    expect(bytes("f")).toEqual(encode(`${OLD}café\r\nplain\r\n`));
  });

  test("takes bytes, streams and wb text exactly", async () => {
    for (const [content, mode] of [[Buffer.from("é\n")], [streamOf("é\n")], ["é\n", "wb"]]) {
      const { write, read } = sceneOf({ f: encode(OLD) });
      await write(content, { mode });
      expect(read("f")).toBe("é\n");
    }
  });
});

describe("line endings", () => {
  test.each([
    ["a\r\nb\r\n", "x\ny\n", {}, "x\r\ny\r\n"],
    ["a\r\nb\r\n", "x\r\ny\n", {}, "x\r\ny\r\n"],
    ["a\r\nb\r\nc\n", "x\ny\n", {}, "x\r\ny\r\n"],
    ["a\r\nb\r\n", "x\n", { force: true }, "x\r\n"],
    [utf16("a\r\n"), "x\n", { encoding: "utf-8" }, "x\r\n"],
  ])("of %j are kept for %j %j, which is said", async (old, content, args, stored) => {
    const { call, read } = sceneOf({ f: old });
    expect(await textFrom(call(content, args))).toContain("CRLF line endings of f were kept");
    expect(read("f")).toBe(stored);
  });

  test.each([
    ["a\r\n", "x\n", { mode: "wb" }],
    ["a\r\n", "x\r\n", {}],
    ["a\nb\nc\r\n", "x\ny\n", {}],
    ["a\n", "x\r\n", {}],
    ['a\r\nb\r\n"c\nd"\r\n', 'x\r\n"c\nd"\r\n', {}],
  ])("of %j do not alter %j %j", async (old, content, args) => {
    const { call, read } = sceneOf({ f: old });
    expect(await textFrom(call(content, args))).not.toContain("CRLF");
    expect(read("f")).toBe(content);
  });

  test("survive a round trip of a long file whose only LF is far down", async () => {
    const old = `${"row\r\n".repeat(20_000)}"a\nb"\r\n`;
    expect((await sceneOf({ f: old }).write(old)).changed).toBe(false);
  });

  test("and characters are whole where long text is split", async () => {
    for (const unit of ["\r\n", "😀"]) {
      const { write, read } = sceneOf({ f: "a\r\n" });
      const text = `x${unit.repeat(100_000)}`;
      await write(`${text}\n`);
      expect(read("f") === `${text}\r\n`).toBe(true);
    }
  });

  test("of a stream stay, and the loss of CRLF is said", async () => {
    const { call, read } = sceneOf({ f: "a\r\n" });
    expect(await textFrom(call(streamOf("x\n")))).toContain("now has LF");
    expect(read("f")).toBe("x\n");
  });
});

test("says when it has replaced content that the run never saw", async () => {
  const { call, run, at } = sceneOf({ f: "theirs", read: "old", known: "old", empty: "" });
  expect(await textFrom(call("mine"))).toBe(
    "Wrote 4 bytes to f, replacing 6 bytes that you had not read. If that was a mistake, undo it.",
  );
  await valueFrom(run.call("read_file", { path: "read" }));
  const known = { path: "known", expectedHash: sha256("old") };
  for (const args of [{}, { path: "read" }, known, { path: "empty" }]) {
    expect(await textFrom(call("again", args))).toMatch(/^Wrote 5 bytes to \w+\.$/);
  }
  writeFileSync(at("f"), "theirs again");
  expect(await textFrom(call("x", { createBackup: false }))).toContain("No backup was kept.");
});

test("offers a model no way to go without a backup", () => {
  const { properties } = modelJsonSchema(sceneOf().run.tool("write_file"));
  expect(["force" in properties, "createBackup" in properties]).toEqual([true, false]);
});

test("finds the encoding of a large file whose only accent is in the middle", async () => {
  const filler = "plain\n".repeat(30_000);
  const { write, bytes } = sceneOf({ f: latin1(`${filler}é\n${filler}`) });
  await write("é", { append: true });
  expect(bytes("f").subarray(-2)).toEqual(latin1("\né"));
});

test("refuses a character that the file's encoding lacks, unless another is named", async () => {
  const { write, refusal, read } = sceneOf({ f: latin1("Málaga") });
  expect(await refusal("東京")).toBe("NOT_REPRESENTABLE");
  await write("東京", { encoding: "utf-8" });
  expect(read("f")).toBe("東京");
});

test("writes one byte order mark only", async () => {
  const { write, bytes } = sceneOf({ f: withBom("old") });
  await write("\uFEFFnew");
  expect(bytes("f")).toEqual(withBom("new"));
});

describe("a stream", () => {
  test("is converted when an encoding is named", async () => {
    const { write, bytes, refusal } = sceneOf();
    const text = Buffer.from("é€");
    await write(streamOf(text.subarray(0, 3), text.subarray(3)), { encoding: "utf-16" });
    await write(streamOf("!"), { encoding: "utf-16", append: true });
    expect(await refusal(streamOf(latin1("é")), { encoding: "utf-16" })).toBe("NOT_REPRESENTABLE");
    expect(bytes("f")).toEqual(utf16("é€!"));
  });

  test("of UTF-8 text is not appended to a UTF-16 file as it is, unless asked to", async () => {
    const { write, bytes, refusal } = sceneOf({ f: utf16("a") });
    expect(await refusal(streamOf("b\n"), { append: true })).toBe("NOT_REPRESENTABLE");
    await write(streamOf("b"), { append: true, encoding: "utf-16le" });
    await write(streamOf(Buffer.from("c", "utf16le")), { append: true });
    await write(streamOf("AN"), { mode: "ab" });
    expect(bytes("f")).toEqual(utf16("abc\u4E41"));
  });

  test.each([
    ["b'UklGRiQAAABXQVZFZm10IA=='", {}, "holds text"],
    ["", {}, "input was empty"],
    ["", { allowEmpty: true }, undefined],
    ["RIFF$\0\0\0WAVE", {}, undefined],
    ["text", { path: "a.txt" }, undefined],
  ])("of %j with %j is stored, with the warning: %s", async (text, args, warning) => {
    const { call, read } = sceneOf();
    const { value, notices } = await call(streamOf(text), { path: "a.wav", ...args });
    expect(read(value.path)).toBe(text);
    expect(notices).toEqual(warning ? [expect.stringContaining(warning)] : []);
  });

  test("may be longer than maxWriteBytes, and is undone like any other", async () => {
    const { write, at, run } = sceneOf({}, { maxWriteBytes: 10, maxReadBytes: 10 });
    const megabytes = (count, fill) => streamOf(...Array(count).fill(Buffer.alloc(2 ** 20, fill)));
    await write(megabytes(17, 1));
    expect(await write(megabytes(34, 2))).toMatchObject({ bytes: 34 * 2 ** 20, hash: undefined });
    await valueFrom(run.call("undo"));
    expect(statSync(at("f")).size).toBe(17 * 2 ** 20);
    await valueFrom(run.call("undo"));
    expect(statSync(at("f"), { throwIfNoEntry: false })).toBeUndefined();
  });

  test("aimed at the root itself is refused before it is staged beside that", async () => {
    const endless = new PassThrough();
    endless.write(Buffer.alloc(10_000));
    expect(await sceneOf().refusal(endless, { path: "." })).toBe("NOT_A_FILE");
  });

  test("does not replace content with nothing, unless allowed to", async () => {
    const { write, refusal, tree } = sceneOf({ f: "old", g: "old" });
    expect(await refusal(streamOf())).toBe("EMPTY_INPUT");
    expect((await write(streamOf(), { append: true })).changed).toBe(false);
    await write(streamOf(), { path: "new" });
    await write(streamOf(), { path: "g", allowEmpty: true });
    expect(tree()).toEqual({ f: "old", g: "", new: "" });
  });

  test("that fails or is cancelled leaves the original and no temporary file", async () => {
    const { run, call, tree, stored } = sceneOf({ f: "old" });
    const controller = new AbortController();
    const [failing, quiet] = [new PassThrough(), new PassThrough()];
    const args = { path: "new/g", content: quiet };
    const calls = [call(failing), run.call("write_file", args, { signal: controller.signal })];
    for (const stream of [failing, quiet]) stream.write(Buffer.alloc(10_000));
    await vi.waitFor(() => expect(Object.keys(tree())).toHaveLength(3), 20_000);
    failing.destroy(Object.assign(new Error("no such source"), { code: "ENOENT" }));
    controller.abort();
    const errors = await Promise.all(calls.map(errorFrom));
    expect(errors.map(({ code }) => code)).toEqual(["TOOL_FAILED", "CANCELLED"]);
    expect([tree(), stored("pending")]).toEqual([{ f: "old" }, []]);
  });
});

test("appends in place, so a process that holds the log open loses nothing", async () => {
  const { write, at, read, stored } = sceneOf({ f: "1" });
  const log = openSync(at("f"), "a");
  await write("2", { append: true });
  await write("2", { append: true });
  await write(streamOf("3"), { mode: "ab" });
  writeSync(log, "4");
  closeSync(log);
  expect(read("f")).toBe("12234");
  expect(stored("changes").filter((name) => name.endsWith(".bak"))).toEqual([]);
});

describe("base64", () => {
  const WAV = Buffer.concat([latin1("RIFF\x24\0\0\0WAVEfmt "), Buffer.alloc(20_000, 7)]);
  const JPEG = Buffer.concat([latin1("\xFF\xD8\xFF\xE0"), Buffer.alloc(100)]);
  const text = WAV.toString("base64");

  test.each([
    ["a string", "a.wav", text, WAV],
    ["a stream with a line break", "a.WAV", streamOf(text.slice(0, 5), text.slice(5), "\n"), WAV],
    ["a data URL", "a.wav", `data:audio/wav;base64,${text}`, WAV],
    ["another spelling of the extension", "a.jpeg", JPEG.toString("base64"), JPEG],
  ])("of the format that the extension names is decoded: %s", async (_, path, content, decoded) => {
    const { call, bytes } = sceneOf();
    const result = await call(content, { path });
    expect(bytes(path)).toEqual(decoded);
    expect(result.text).toContain("was decoded");
    expect(result.notices[0]).toContain("`fromBase64`");
  });

  test.each([
    ["another extension", { path: "a.png" }, text],
    ["no format's extension", { path: "a.txt" }, text],
    ["fromBase64 off", { path: "a.wav", fromBase64: false }, text],
    ["bytes", { path: "a.wav" }, Buffer.from(text)],
    ["a text format", { path: "a.xml" }, btoa('<?xml version="1.0"?><root/>')],
  ])("is stored as it is with %s", async (_, args, content) => {
    const { write, read } = sceneOf();
    expect((await write(content, args)).decodedAs).toBeUndefined();
    expect(read(args.path)).toBe(String(content));
  });

  test("is decoded on request, whatever it holds", async () => {
    const { write, bytes } = sceneOf();
    await write(streamOf("AP8=\n"), { fromBase64: true, mode: "wb" });
    expect([...bytes("f")]).toEqual([0, 255]);
  });
});

test("says when it replaces valid JSON with what is not", async () => {
  const { call } = sceneOf({ "n.ipynb": '{"cells":[]}' });
  expect((await call('{"cells":[1]}', { path: "n.ipynb" })).text).not.toContain("valid");
  expect((await call('{"cells":[', { path: "n.ipynb" })).text).toContain("was valid JSON");
});

test("takes a lone ellipsis for a placeholder, except where it is syntax", async () => {
  const long = "first\nsecond line\nthird line\nfourth line\n";
  const { refusal, write } = sceneOf({ f: long, "f.py": long });
  expect(await refusal("first\n...\n")).toBe("SUSPECT_CONTENT");
  expect((await write("def f():\n    ...\n", { path: "f.py" })).changed).toBe(true);
});

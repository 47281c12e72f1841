import { createHash } from "node:crypto";
import { chmodSync, lstatSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";

const edit = (oldText, newText, rest = {}) => ({
  path: "f",
  edits: [{ oldText, newText }],
  ...rest,
});
const latin1 = (text) => Buffer.from(text, "latin1");

describe("edit_file", () => {
  it("applies edits in order and returns one diff", async () => {
    const lines = Array.from({ length: 20 }, (_, index) => `line ${index + 1}.\n`).join("");
    const { run, text } = editWorkspace({ f: lines });
    const edits = [
      { oldText: "line 20.", newText: "end" },
      { oldText: "line 1.", newText: "first" },
      { oldText: "first", newText: "first\nsecond" },
    ];
    const { changed, diff } = await valueFrom(run.call("edit_file", { path: "f", edits }));
    expect(changed).toBe(true);
    expect(text("f")).toBe(lines.replace("line 1.", "first\nsecond").replace("line 20.", "end"));
    expect(diff).toBe(
      "--- a/f\n+++ b/f\n@@ -1,4 +1,5 @@\n-line 1.\n+first\n+second\n line 2.\n line 3.\n line 4.\n" +
        "@@ -17,4 +18,4 @@\n line 17.\n line 18.\n line 19.\n-line 20.\n+end\n",
    );
  });

  it("applies none when one fails, and names that one", async () => {
    const { run, text } = editWorkspace({ f: "a b" });
    const edits = [
      { oldText: "a", newText: "x" },
      { oldText: "missing", newText: "y" },
    ];
    const error = await errorFrom(run.call("edit_file", { path: "f", edits }));
    expect(error).toMatchObject({ code: "NO_MATCH", message: expect.stringContaining("edit 2") });
    expect(text("f")).toBe("a b");
  });

  it.each([
    ["an empty oldText", edit("", "x"), "INVALID_ARGUMENTS"],
    ["half a character", edit("\ud83d", "x"), "INVALID_ARGUMENTS"],
    [
      "a misspelt field",
      { path: "f", edits: [{ oldText: "a", newText: "", all: true }] },
      "INVALID_ARGUMENTS",
    ],
    ["a missing file", edit("a", "b", { path: "none" }), "FILE_NOT_FOUND"],
    ["a binary file", edit("a", "b", { path: "binary" }), "BINARY_FILE"],
    ["a denied file", edit("a", "b", { path: ".env" }), "PATH_DENIED"],
    ["a stale hash", edit("a", "b", { expectedHash: "0".repeat(64) }), "HASH_MISMATCH"],
    ["a result past the size limit", edit("a", "é".repeat(60)), "FILE_TOO_LARGE"],
  ])("refuses %s", async (_, args, code) => {
    const { run, text } = editWorkspace(
      { f: "a😀", binary: "a\0", ".env": "a" },
      { maxWriteBytes: 100 },
    );
    expect((await errorFrom(run.call("edit_file", args))).code).toBe(code);
    expect(text("f")).toBe("a😀");
  });

  it("accepts the current hash, and gives the next", async () => {
    const { run, text } = editWorkspace({ f: "a" });
    const expectedHash = createHash("sha256").update("a").digest("hex");
    const { hash } = await valueFrom(run.call("edit_file", edit("a", "b", { expectedHash })));
    expect(hash).toBe(createHash("sha256").update("b").digest("hex"));
    expect(text("f")).toBe("b");
  });

  it("shows the diff of a dry run and changes nothing", async () => {
    const { run, text } = editWorkspace({ f: "a\n" });
    expect(await textFrom(run.call("edit_file", edit("a", "b", { dryRun: true })))).toMatch(
      /^Dry run.*-a\n\+b\n$/s,
    );
    expect(text("f")).toBe("a\n");
  });

  it("says when it used the file's indentation", async () => {
    const { run } = editWorkspace({ f: "\ta\n" });
    expect(await textFrom(run.call("edit_file", edit("  a", "  b")))).toContain("own indentation");
  });

  it("does not touch the file when the edits cancel out", async () => {
    const { run, at } = editWorkspace({ f: "a" });
    const { ino } = statSync(at("f"));
    const edits = [...edit("a", "b").edits, ...edit("b", "a").edits];
    const result = await valueFrom(run.call("edit_file", { path: "f", edits }));
    expect(result).toMatchObject({ changed: false, diff: "" });
    expect(statSync(at("f")).ino).toBe(ino);
  });

  it("lands a retried insertion once, and again after someone else's change", async () => {
    const { run, text, at } = editWorkspace({ f: "a\n" });
    const insert = () => run.call("edit_file", edit("a\n", "a\nb\n"));
    await insert();
    expect(await textFrom(insert())).toContain("already been applied");
    expect(text("f")).toBe("a\nb\n");
    writeFileSync(at("f"), "z\na\n");
    await insert();
    expect(text("f")).toBe("z\na\nb\n");
  });

  it("keeps all of twenty parallel edits", async () => {
    const slots = Array.from({ length: 20 }, (_, index) => `<${index}>`);
    const { run, text } = editWorkspace({ f: slots.join("\n") });
    await Promise.all(
      slots.map((slot) => valueFrom(run.call("edit_file", edit(slot, `${slot}!`)))),
    );
    expect(text("f")).toBe(slots.map((slot) => `${slot}!`).join("\n"));
  });

  it("keeps the mode, and a link that it edits through", async () => {
    const { run, text, at } = editWorkspace({ script: "a" });
    chmodSync(at("script"), 0o750);
    symlinkSync("script", at("f"));
    await valueFrom(run.call("edit_file", edit("a", "b")));
    expect([text("script"), statSync(at("script")).mode & 0o777]).toEqual(["b", 0o750]);
    expect(lstatSync(at("f")).isSymbolicLink()).toBe(true);
  });
});

describe("the bytes around an edit", () => {
  const utf16be = (text) => Buffer.from(text, "utf16le").swap16();

  it.each([
    ["Windows-1252", (word) => latin1(`caf\xe9 \x80\x81\r\n${word} na\xefve`)],
    ["UTF-8 with a mark", (word) => Buffer.from(`\uFEFF${word} é😀\n`)],
    ["damaged UTF-8", (word) => latin1(`\xef\xbb\xbf\xc3\xa9\xff\xe2\x82 ${word}\xc0\n`)],
    ["UTF-16LE", (word) => Buffer.from(`\uFEFF😀\r\n${word}\ud800\n`, "utf16le")],
    [
      "UTF-16BE with a stray byte",
      (word) => Buffer.concat([utf16be(`\uFEFFé ${word}\n`), Buffer.of(7)]),
    ],
  ])("stay identical in %s", async (_, content) => {
    const { run, bytes } = editWorkspace({ f: content("old") });
    await valueFrom(run.call("edit_file", edit("old", "newer")));
    expect(bytes("f")).toEqual(content("newer"));
  });

  it("stay identical in Shift_JIS, whose trail bytes are not characters", async () => {
    // 表 ends in the byte of a backslash, and 87 90 is one of two codes for ≒.
    const { run, bytes } = editWorkspace({ f: latin1("\x95\x5c\x87\x90\\\x87\x90") });
    await valueFrom(run.call("edit_file", edit("≒\\≒", "≒ソ≒", { encoding: "shift_jis" })));
    expect(bytes("f")).toEqual(latin1("\x95\x5c\x87\x90\x83\x5c\x87\x90"));
  });

  it("stay identical whatever encoding is guessed, and undo restores them all", async () => {
    const { run, bytes, at } = editWorkspace();
    const noise = fc.uint8Array({ min: 32, maxLength: 80, size: "max" });
    await fc.assert(
      fc.asyncProperty(noise, noise, fc.stringMatching(/^[ -~]*$/), async (head, tail, word) => {
        const content = (middle) =>
          Buffer.concat([latin1("."), head, latin1(`    ${middle} `), tail]);
        writeFileSync(at("f"), content("<old>"));
        await valueFrom(run.call("edit_file", edit("<old>", `[${word}]`)));
        expect(bytes("f")).toEqual(content(`[${word}]`));
        await valueFrom(run.call("undo", { path: "f" }));
        expect(bytes("f")).toEqual(content("<old>"));
      }),
    );
  });
});

describe("new text", () => {
  it("takes the file's encoding, and says that it was a guess", async () => {
    const { run, bytes } = editWorkspace({
      f: latin1("Un caf\xe9, s'il vous pla\xeet, et de la cr\xe8me."),
    });
    const { notes } = await valueFrom(run.call("edit_file", edit("café", "thé glacé")));
    expect(bytes("f")).toEqual(
      latin1("Un th\xe9 glac\xe9, s'il vous pla\xeet, et de la cr\xe8me."),
    );
    expect(notes).toEqual([expect.stringContaining("was guessed as")]);
  });

  it("is refused when a character does not fit", async () => {
    const { run, bytes } = editWorkspace({ f: latin1("caf\xe9 x") });
    expect((await errorFrom(run.call("edit_file", edit("x", "😀")))).code).toBe(
      "NOT_REPRESENTABLE",
    );
    expect(bytes("f")).toEqual(latin1("caf\xe9 x"));
  });

  it("goes into UTF-16 without a mark once the encoding is named", async () => {
    const { run, bytes } = editWorkspace({ f: Buffer.from("a\r\n", "utf16le") });
    expect((await errorFrom(run.call("edit_file", edit("a", "é\nb")))).suggestion).toContain(
      "`encoding`",
    );
    await valueFrom(run.call("edit_file", edit("a", "é\nb", { encoding: "utf-16le" })));
    expect(bytes("f")).toEqual(Buffer.from("é\r\nb\r\n", "utf16le"));
  });
});

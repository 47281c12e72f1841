import { chmodSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";

const begin = (body) => ({ patch: `*** Begin Patch\n${body}\n*** End Patch\n` });
const FILES = { "keep.txt": "a\nb\n", "old.sh": "echo 1\n", "gone.txt": "bye\n" };
const EVERY_ACTION = [
  "*** Add File: new/hello.txt\n+hello\n+",
  "*** Update File: keep.txt\n@@\n a\n+between\n b",
  "*** Update File: old.sh\n*** Move to: bin/new.sh\n@@\n-echo 1\n+echo 2",
  "*** Delete File: gone.txt",
].join("\n");

it("adds, changes, renames and deletes in one change that one undo reverts", async () => {
  const { run, text, names, at } = editWorkspace(FILES);
  chmodSync(at("old.sh"), 0o750);
  expect(await textFrom(run.call("apply_patch", begin(EVERY_ACTION)))).toBe(
    "Applied the patch.\nadd new/hello.txt\nupdate keep.txt\nrename old.sh to bin/new.sh\ndelete gone.txt",
  );
  expect(names()).toEqual(["bin", "bin/new.sh", "keep.txt", "new", "new/hello.txt"]);
  expect(["new/hello.txt", "keep.txt", "bin/new.sh"].map(text)).toEqual([
    "hello\n\n",
    "a\nbetween\nb\n",
    "echo 2\n",
  ]);
  expect(statSync(at("bin/new.sh")).mode & 0o777).toBe(0o750);

  await valueFrom(run.call("undo"));
  expect(Object.fromEntries(names().map((name) => [name, text(name)]))).toEqual(FILES);
});

it("changes nothing when it is repeated", async () => {
  const { run, text } = editWorkspace(FILES);
  await valueFrom(run.call("apply_patch", begin(EVERY_ACTION)));
  expect(await valueFrom(run.call("apply_patch", begin(EVERY_ACTION)))).toMatchObject({
    changed: false,
    repeated: true,
  });
  expect(text("keep.txt")).toBe("a\nbetween\nb\n");
});

it("says when it was given nothing", async () => {
  expect(await textFrom(editWorkspace().run.call("apply_patch", { patch: "" }))).toContain(
    "is empty",
  );
});

it("lists the files of a dry run and changes none", async () => {
  const { run, names } = editWorkspace(FILES);
  const result = await valueFrom(run.call("apply_patch", { ...begin(EVERY_ACTION), dryRun: true }));
  expect([result.changed, result.files.length]).toEqual([false, 4]);
  expect(names()).toEqual(Object.keys(FILES).sort());
});

it.each([
  ["does not match", "*** Update File: keep.txt\n-zzz\n+y", "NO_MATCH"],
  ["is missing", "*** Update File: none.txt\n-a\n+b", "FILE_NOT_FOUND"],
  ["was deleted earlier in the patch", "*** Delete File: gone.txt", "FILE_NOT_FOUND"],
  ["would be added over another", "*** Add File: keep.txt\n+x", "FILE_EXISTS"],
  [
    "would be moved over another",
    "*** Update File: keep.txt\n*** Move to: bin/new.sh",
    "FILE_EXISTS",
  ],
  ["is a folder", "*** Delete File: new", "NOT_A_FILE"],
  ["is outside the roots", "*** Add File: ../outside.txt\n+x", "PATH_OUTSIDE_ROOTS"],
  [
    "would be moved to a denied path",
    "*** Update File: keep.txt\n*** Move to: .git/config",
    "PATH_DENIED",
  ],
])("changes no file when the last one %s", async (_, last, code) => {
  const { run, text, names } = editWorkspace(FILES);
  expect((await errorFrom(run.call("apply_patch", begin(`${EVERY_ACTION}\n${last}`)))).code).toBe(
    code,
  );
  expect(Object.fromEntries(names().map((name) => [name, text(name)]))).toEqual(FILES);
});

it("lets a later part build on an earlier one", async () => {
  const { run, text } = editWorkspace(FILES);
  const parts = [
    "*** Update File: keep.txt\n*** Move to: moved.txt",
    "*** Update File: moved.txt\n-a\n+1",
    "*** Update File: moved.txt\n 1\n-b\n+2",
    "*** Add File: keep.txt\n+fresh",
    "*** Delete File: gone.txt\n*** Add File: gone.txt\n+back",
  ];
  await valueFrom(run.call("apply_patch", begin(parts.join("\n"))));
  expect(["moved.txt", "keep.txt", "gone.txt"].map(text)).toEqual(["1\n2\n", "fresh\n", "back\n"]);
});

it("creates a missing file from a diff that has no old lines", async () => {
  const { run, text } = editWorkspace();
  await valueFrom(run.call("apply_patch", { patch: "--- a/x\n+++ b/x\n@@ -0,0 +1 @@\n+a\n" }));
  expect(text("x")).toBe("a\n");
});

it("does not delete a file that has more than the patch lists", async () => {
  const { run, text } = editWorkspace(FILES);
  const patch = "--- a/keep.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\n";
  expect((await errorFrom(run.call("apply_patch", { patch }))).code).toBe("NO_MATCH");
  expect(text("keep.txt")).toBe("a\nb\n");
});

it("changes a file through a link, and deletes only the link", async () => {
  const { run, text, names, at } = editWorkspace({ real: "a\n" });
  symlinkSync("real", at("link"));
  await valueFrom(run.call("apply_patch", begin("*** Update File: link\n-a\n+b")));
  await valueFrom(run.call("apply_patch", begin("*** Delete File: link")));
  expect([names(), text("real")]).toEqual([["real"], "b\n"]);
});

it("keeps a file's encoding, and refuses a character that it lacks", async () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const legacy = (word) => Buffer.from(`\x80 ${word}\r\n\x8d`, "latin1");
  const { run, bytes } = editWorkspace({ wide: utf16("a\r\n"), narrow: legacy("old") });
  await valueFrom(run.call("apply_patch", begin("*** Update File: wide\n+é\n a")));
  const change = (word) => ({
    ...begin(`*** Update File: narrow\n-€ old\n+€ ${word}`),
    encoding: "windows-1252",
  });
  expect((await errorFrom(run.call("apply_patch", change("😀")))).code).toBe("NOT_REPRESENTABLE");
  await valueFrom(run.call("apply_patch", change("é")));
  expect([bytes("wide"), bytes("narrow")]).toEqual([utf16("é\r\na\r\n"), legacy("\xe9")]);
});

it("asks for the path when the headers leave it open", async () => {
  const { run, text } = editWorkspace({ x: "a\n", "x.orig": "a\n" });
  const hunk = "@@ -1 +1 @@\n-a\n+b\n";
  for (const patch of [hunk, `--- x.orig\n+++ x\n${hunk}`]) {
    expect((await errorFrom(run.call("apply_patch", { patch }))).suggestion).toContain("`path`");
  }
  await valueFrom(run.call("apply_patch", { patch: hunk, path: "x" }));
  expect([text("x"), text("x.orig")]).toEqual(["b\n", "a\n"]);
});

it("takes a path or a hash only for one file", async () => {
  const { run } = editWorkspace(FILES);
  const expectedHash = "0".repeat(64);
  const codeOf = async (args) => (await errorFrom(run.call("apply_patch", args))).code;
  expect(await codeOf({ ...begin(EVERY_ACTION), path: "keep.txt" })).toBe("INVALID_ARGUMENTS");
  expect(await codeOf({ ...begin(EVERY_ACTION), expectedHash })).toBe("INVALID_ARGUMENTS");
  expect(await codeOf({ ...begin("*** Delete File: gone.txt"), expectedHash })).toBe(
    "HASH_MISMATCH",
  );
});

it("refuses a patch or a result past the size limit", async () => {
  const { run } = editWorkspace({}, { maxWriteBytes: 100 });
  for (const length of [101, 500]) {
    const error = await errorFrom(
      run.call("apply_patch", begin(`*** Add File: x\n+${"x".repeat(length)}`)),
    );
    expect(error.message).toContain(length === 500 ? "The patch is over" : "x is over");
  }
});

describe("a patch given as bytes", () => {
  const legacy = (text) => Buffer.from(text, "latin1");
  const header = (name) => Buffer.from(`--- a/${name}\n+++ b/${name}\n`);
  const addsLegacyLine = Buffer.concat([header("f"), legacy("@@ -1 +1,2 @@\n a\n+crème\n")]);

  it("keeps each file's own encoding where it has several", async () => {
    const files = { old: legacy("café\n"), "né.txt": "a\n", 日é: "a\n" };
    const { run, bytes, text } = editWorkspace(files);
    const patch = Buffer.concat([
      header("old"),
      legacy("@@ -1 +1,2 @@\n café\n+\x80\x81\n--- /dev/null\n+++ b/new\n@@ -0,0 +1 @@\n+naïve\n"),
      header("né.txt"),
      Buffer.from("@@ -1 +1,2 @@\n a\n+é 日本\n"),
      Buffer.from(
        '--- "a/\\346\\227\\245\\303\\251"\n+++ "b/\\346\\227\\245\\303\\251"\n@@\n-a\n+b\n',
      ),
    ]);
    await valueFrom(run.call("apply_patch", { patch }));
    expect(["old", "new"].map(bytes)).toEqual([legacy("café\n\x80\x81\n"), legacy("naïve\n")]);
    expect(["né.txt", "日é"].map(text)).toEqual(["a\né 日本\n", "b\n"]);
  });

  it("is refused where it would leave a UTF-8 file invalid", async () => {
    const { run, text } = editWorkspace({ f: "a\né\n" });
    const error = await errorFrom(run.call("apply_patch", { patch: addsLegacyLine }));
    expect([error.code, text("f")]).toEqual(["NOT_REPRESENTABLE", "a\né\n"]);
  });

  it("is read as text where it has a byte order mark", async () => {
    const { run, text } = editWorkspace({ f: "a\n" });
    const patch = Buffer.from(`\uFEFF${addsLegacyLine.toString("latin1")}`, "utf16le");
    await valueFrom(run.call("apply_patch", { patch }));
    expect(text("f")).toBe("a\ncrème\n");
  });
});

it.each([
  ["prose after it", "--- a/f\n+++ b/f\n@@\n a\n+b\n\nThis adds b.\n", "line 7"],
  ["text before its first hunk", "--- a/f\n+++ b/f\nzero\n@@\n a\n+b\n", "line 3"],
  [
    "a file that diff left out",
    "--- a/f\n+++ b/f\n@@ -1 +1,2 @@\n a\n+b\nOnly in b: g\n",
    "line 6",
  ],
  [
    "a bullet after its end",
    "*** Begin Patch\n*** Update File: f\n a\n+b\n*** End Patch\n- c\n",
    "line 6",
  ],
])("says that it did not apply %s", async (_, patch, place) => {
  const { run, text } = editWorkspace({ f: "a\n" });
  expect(await textFrom(run.call("apply_patch", { patch }))).toContain(`not applied: ${place} of`);
  expect(text("f")).toBe("a\nb\n");
});

describe("a file that a patch deletes and puts back", () => {
  const REPLACEMENTS = [
    ["an add", "*** Delete File: f\n*** Add File: f\n+new"],
    ["a rename", "*** Delete File: f\n*** Update File: g\n*** Move to: f"],
  ].map(([name, body]) => [name, begin(body)]);
  const deletion = "diff --git a/f b/f\ndeleted file mode 100644\n";
  REPLACEMENTS.push(
    ["a copy", { patch: `${deletion}diff --git a/g b/f\ncopy from g\ncopy to f\n` }],
    ["a diff without old lines", { patch: `${deletion}diff --git a/f b/f\n@@ -0,0 +1 @@\n+new\n` }],
  );
  const [[, readd]] = REPLACEMENTS;

  it.each(REPLACEMENTS)("by %s must have been seen whole, as it is now", async (_, args) => {
    const { run, text, at } = editWorkspace({ f: "1\n2\n", g: "new\n" });
    const codeOf = async () => (await errorFrom(run.call("apply_patch", args))).code;
    await valueFrom(run.call("read_file", { path: "f", limit: 1 }));
    expect(await codeOf()).toBe("PARTIAL_READ");
    await valueFrom(run.call("read_file", { path: "f" }));
    writeFileSync(at("f"), "theirs\n");
    expect([await codeOf(), text("f")]).toEqual(["STALE_READ", "theirs\n"]);

    await valueFrom(run.call("read_file", { path: "f" }));
    await valueFrom(run.call("apply_patch", args));
    expect(text("f")).toBe("new\n");
    await valueFrom(run.call("undo"));
    expect([text("f"), text("g")]).toEqual(["theirs\n", "new\n"]);
  });

  it.each([
    ["CRLF and a mark", (word) => Buffer.from(`\uFEFF${word}\r\n`)],
    ["UTF-16", (word) => Buffer.from(`\uFEFF${word}\r\n`, "utf16le")],
  ])("keeps its mode, and %s", async (_, content) => {
    const { run, bytes, at } = editWorkspace({ f: content("old") });
    chmodSync(at("f"), 0o710);
    await valueFrom(run.call("apply_patch", readd));
    expect([bytes("f"), statSync(at("f")).mode & 0o777]).toEqual([content("new"), 0o710]);
  });

  it("takes the line endings of a diff that spells out the old ones", async () => {
    const { run, text } = editWorkspace({ f: "a\r\n" });
    const patch =
      "--- a/f\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\r\n--- /dev/null\n+++ b/f\n@@ -0,0 +1 @@\n+b\n";
    await valueFrom(run.call("apply_patch", { patch }));
    expect(text("f")).toBe("b\n");
  });
});

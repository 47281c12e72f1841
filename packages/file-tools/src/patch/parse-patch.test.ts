import { Pacer } from "@toolrail/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parsePatch } from "./parse-patch.ts";

const parse = async (patch, strip) => (await parsePatch(patch, strip, new Pacer())).files;
const hunk = "@@ -1 +1 @@\n-a\n+b\n";

it.each([
  ["--- a/src/x\n+++ b/src/x\n", ["src/x"]],
  ["--- src/x\n+++ src/x\n", ["src/x"]],
  ["--- a/x\n+++ a/x\n", ["a/x", "x"]],
  [
    "--- old/x\t2026-01-01 10:00:00 +0000\n+++ new/x  2026-01-01 10:00:00\n",
    ["x", "old/x", "new/x"],
  ],
  ["--- a/my file\t\n+++ b/my file\t\n", ["my file"]],
  ['--- "a/caf\\303\\251\\t\\"x\\""\n+++ "b/caf\\303\\251\\t\\"x\\""\n', ['café\t"x"']],
  ["diff --git b/x b/x\n--- /dev/null\n+++ b/x\n", ["b/x", "x"]],
  ["diff --git a/my file b/my file\n", ["my file"]],
])("reads the path in %j", async (header, paths) => {
  expect((await parse(header + hunk))[0].paths).toEqual(paths);
});

it("drops as many folders as it is told to", async () => {
  expect((await parse(`--- a/src/x\n+++ b/src/x\n${hunk}`, 2))[0].paths).toEqual(["x"]);
  expect((await parse(`--- a/x\n+++ b/x\n${hunk}`, 0))[0].paths).toEqual(["a/x", "b/x"]);
});

it("does not let counts that are too high swallow the next file's header", async () => {
  const files = await parse(`--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n-a\n+b\n--- a/y\n+++ b/y\n${hunk}`);
  expect(files.map(({ paths, hunks }) => [paths[0], hunks[0].before])).toEqual([
    ["x", ["a\n"]],
    ["y", ["a\n"]],
  ]);
});

it.each([
  ["prose", "Please change a to b.", "no changes in a known format"],
  [
    "a context diff",
    "*** x\n--- y\n***************\n*** 1 ****\n! a\n--- 1 ----\n! b\n",
    "known format",
  ],
  ["a header alone", "--- a/x\n+++ b/x\n", "names a file but no change"],
  [
    "changes without a hunk header",
    "--- a/x\n+++ b/x\n-a\n+b\n",
    "Line 3 of the patch is a change outside",
  ],
  [
    "changes after a fence",
    `\`\`\`\n--- a/x\n+++ b/x\n${hunk}\`\`\`\n+c\n\`\`\``,
    "outside any hunk",
  ],
  [
    "a hunk that stops after its removals",
    "--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n a\n-b\n",
    "cut short",
  ],
  ["new lines without their mark", "--- /dev/null\n+++ b/x\n@@ -0,0 +1,3 @@\n+a\nb\nc\n", "Line 5"],
  [
    "a git diff that lost its end",
    "diff --git a/x b/x\nindex 1..2 100644\n--- a/x\n+++ b/x\n@@ -1 +1,9 @@\n a\n+b\n",
    "cut short",
  ],
  [
    "a dated diff that lost its end",
    "--- x\t2024-01-02 03:04:05\n+++ x\t2024-01-02 03:04:06\n@@ -1 +1,9 @@\n a\n+b",
    "cut short",
  ],
  [
    "a binary change",
    "diff --git a/x b/x\nindex 1..2 100644\nBinary files a/x and b/x differ\n",
    "binary",
  ],
  ["a link", `diff --git a/x b/x\nindex 1..2 120000\n--- a/x\n+++ b/x\n${hunk}`, "symbolic link"],
  ["a merge", "diff --cc x\n--- a/x\n+++ b/x\n@@@ -1 -1 +1 @@@\n", "merge"],
  ["a missing end marker", "*** Begin Patch\n*** Add File: x\n+a\n", "cut short"],
  [
    "an unknown marker",
    "*** Begin Patch\n*** Rewrite File: x\n+a\n*** End Patch",
    "belongs to no file",
  ],
  [
    "a new file's line without a plus",
    "*** Begin Patch\n*** Add File: x\na\n*** End Patch",
    "Line 3",
  ],
  ["a change with a space before any hunk", `--- a/x\n+++ b/x\n+ c\n${hunk}`, "outside any hunk"],
  ["a change just before a bare hunk", `+c\n${hunk}`, "outside any hunk"],
  ["two formats", `--- a/x\n+++ b/x\n${hunk}*** Delete File: y\n`, "another format"],
  [
    "a rename outside a git header",
    `rename from x\nrename to y\n--- a/x\n+++ b/y\n${hunk}`,
    "git header",
  ],
  ["half a rename", `diff --git a/x b/y\nrename to y\n--- a/x\n+++ b/y\n${hunk}`, "only one end"],
  [
    "a change after the end marker",
    "*** Begin Patch\n*** Add File: x\n+a\n*** End Patch\n+b\n",
    "outside the markers",
  ],
  [
    "a diff after the end marker",
    `*** Begin Patch\n*** Add File: x\n+a\n*** End Patch\n${hunk}`,
    "outside the markers",
  ],
  [
    "a deleted file that moves",
    "*** Begin Patch\n*** Delete File: x\n*** Move to: y\n*** End Patch",
    "is deleted",
  ],
])("refuses %s", async (_, patch, message) => {
  await expect(parse(patch)).rejects.toThrow(
    expect.objectContaining({ code: "INVALID_PATCH", message: expect.stringContaining(message) }),
  );
});

it("answers any jumble of patch lines with files or INVALID_PATCH", async () => {
  const line = fc.constantFrom(
    ...[
      "--- a/x",
      "+++ b/x",
      "--- /dev/null",
      "diff --git a/x b/x",
      'diff --git "',
      "rename from x",
    ],
    ...["@@", "@@ -1,0 +1 @@", "-a", "+b", " c", "", "\\ No newline", "```", "new mode 100755"],
    ...[
      "*** Begin Patch",
      "*** End Patch",
      "*** Update File: x",
      "*** Add File: x",
      "*** Move to: y",
    ],
  );
  await fc.assert(
    fc.asyncProperty(fc.array(line), async (lines) => {
      try {
        expect(await parse(lines.join("\n"))).toBeInstanceOf(Array);
      } catch (error) {
        expect(error.code).toBe("INVALID_PATCH");
      }
    }),
    { numRuns: 2000 },
  );
});

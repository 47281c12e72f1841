import { Pacer } from "@toolrail/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { draftOf, replaced } from "../../test/edit-workspace.ts";
import { TextFile } from "../edit/text/text-file.ts";
import { unifiedDiff } from "../edit/unified-diff.ts";
import { applyHunks } from "./apply-hunks.ts";
import { parsePatch } from "./parse-patch.ts";

async function patched(text, patch) {
  const path = text.startsWith("## ") ? "f.md" : "f";
  const file = await TextFile.decode(path, Buffer.from(text), undefined, new Pacer());
  const { files } = await parsePatch(patch, undefined, new Pacer());
  const { changes, notes } = await applyHunks(
    file,
    files.map(({ hunks }) => hunks),
    1e6,
  );
  return { text: replaced(text, changes), notes };
}
const unified = async (text, hunks) => (await patched(text, `--- a/f\n+++ b/f\n${hunks}`)).text;
const begin = async (text, hunks) =>
  (await patched(text, `*** Begin Patch\n*** Update File: f\n${hunks}*** End Patch`)).text;

it("turns any text into any other by their diff", async () => {
  const unit = fc.constantFrom(
    ...["a\n", "b\n", "\n", "\n", "a\r\n", "\r", "a", " ", "\t", "\uFEFF", "😀", "😁"],
    ...["-- a\n", "++ b\n", "- \n", "@@ -1 +1 @@\n", "\\ x\n", "```\n", "*** Begin Patch\n"],
  );
  const text = fc.string({ unit, maxLength: 12 });
  const stretch = fc.oneof(
    text.map((same) => [same, same]),
    fc.tuple(text, text),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(stretch, { maxLength: 6 }), async (stretches) => {
      let before = "";
      const changes = stretches.map(([old, text]) => {
        before += old;
        return { start: before.length - old.length, end: before.length, text };
      });
      const real = changes.filter((_, index) => stretches[index][0] !== stretches[index][1]);
      const diff = await unifiedDiff({ from: "f", to: "f" }, draftOf(before, 4), real, new Pacer());
      expect(await patched(before, diff)).toEqual({
        text: changes.map(({ text }) => text).join(""),
        notes: [],
      });
    }),
    { numRuns: 3000 },
  );
});

describe("a patch as models write it", () => {
  const file = "one\ntwo\n\nthree\nfour\n";
  const body = " two\n \n-three\n+3\n four\n";
  const whole = `--- a/f\n+++ b/f\n@@ -2,4 +2,4 @@\n${body}`;

  it.each([
    ["counts that are too low", whole.replace("-2,4 +2,4", "-2,1 +2,1")],
    ["counts that are too high", whole.replace("-2,4 +2,4", "-2,9 +2,12")],
    ["a wrong line number", whole.replace("-2,4 +2,4", "-90,4 +90,4")],
    ["no numbers", whole.replace("-2,4 +2,4", "...")],
    ["CRLF", whole.replaceAll("\n", "\r\n")],
    ["a byte order mark", `\uFEFF${whole}`],
    ["no last line break", whole.trimEnd()],
    ["blank lines after it", `${whole}\n\n`],
    ["a line of spaces after it", `${whole}   \n`],
    ["context without its space", whole.replace(" two\n \n", "two\n\n")],
    ["a fence and prose", `Here:\n\n\`\`\`diff\n${whole}\`\`\`\n\n- It renames three.\n`],
    ["prose and no fence", `Here:\n${whole}\nThat renames three.\n  Done.\n`],
    ["indentation", whole.replace(/^(?=.)/gm, "    ")],
    [
      "a shell wrapper",
      `apply_patch <<'EOF'\n*** Begin Patch\n*** Update File: f\n${body}*** End Patch\nEOF\n`,
    ],
    [
      "CRLF and markers",
      `*** Begin Patch\n*** Update File: f\n@@ -2,4 +2,4 @@\n${body}\n*** End Patch\n`.replaceAll(
        "\n",
        "\r\n",
      ),
    ],
  ])("applies with %s", async (_, patch) => {
    expect((await patched(file, patch)).text).toBe("one\ntwo\n\n3\nfour\n");
  });

  it("applies hunks that are out of order or share context", async () => {
    expect(
      await unified(file, "@@\n three\n-four\n+4\n@@\n-one\n+1\n two\n@@\n one\n-two\n+2\n"),
    ).toBe("1\n2\n\nthree\n4\n");
  });

  it("says where a hunk was found", async () => {
    expect((await patched(file, whole.replace("-2,4", "-7,4"))).notes).toEqual([
      "Hunk 1 for f was found at line 2, not 7.",
    ]);
  });

  it("takes the file's indentation, and says so", async () => {
    const result = await patched("f {\n\ta();\n}\n", "@@\n f {\n     a();\n+    b();\n }\n");
    expect(result).toEqual({
      text: "f {\n\ta();\n\tb();\n}\n",
      notes: [expect.stringContaining("own indentation")],
    });
  });

  it.each([
    ["CRLF", "a\r\nb\r\n", "z\r\na\r\nb\r\nc\r\n"],
    ["CR", "a\rb\r", "z\ra\rb\rc\r"],
    ["mixed endings", "a\nb\r\n", "z\na\nb\r\nc\r\n"],
    ["missing last line break", "a\r\nb", "z\r\na\r\nb\r\nc"],
    ["byte order mark", "\uFEFFa\nb\n", "\uFEFFz\na\nb\nc\n"],
  ])("keeps the file's %s", async (_, before, after) => {
    expect(await unified(before, "@@ -1,2 +1,4 @@\n+z\n a\n b\n+c\n")).toBe(after);
  });

  it("gives an LF file LF from a diff that was made on CRLF", async () => {
    expect(await unified("a\nb\n", "@@ -1,2 +1,2 @@\n a\r\n-b\r\n+c\r\n")).toBe("a\nc\n");
  });

  it.each([" a\n+b\n\\ No newline at end of file\n", " a\n\\ No newline at end of file\n+b\n"])(
    "never joins two lines for a misplaced marker in %j",
    async (hunk) => expect(await unified("a", `@@\n${hunk}`)).toBe("a\nb"),
  );

  it("warns when it may have been cut short", async () => {
    expect((await patched("a\n", "@@ -1 +1,5 @@\n a\n+b\n")).notes).toEqual([
      expect.stringContaining("was whole"),
    ]);
  });
});

describe("lines that stand in several places", () => {
  const file =
    "class A:\n  def f():\n    x = 1\n  def g():\n    x = 1\nclass B:\n  def f():\n    x = 1\n";
  const change = "-    x = 1\n+    x = 2\n";
  const changedLine = (text) => text.split("\n").indexOf("    x = 2") + 1;

  it("are told apart by an exact line number", async () => {
    expect(changedLine(await unified(file, `@@ -5 +5 @@\n${change}`))).toBe(5);
  });

  it("are told apart by the distance that the hunk before was off", async () => {
    const hunks = `@@ -11 +11 @@\n-class A:\n+class Z:\n@@ -15 +15 @@\n${change}`;
    expect(changedLine(await unified(file, hunks))).toBe(5);
  });

  it.each([
    ["@@ def g():\n", 5],
    ["@@ class A:\n@@   def f():\n", 3],
    ["@@ class B\n", 8],
    ["@@\n class B:\n@@\n", 8],
    ["@@\n-class B:\n+class C:\n@@\n", 8],
  ])("are told apart by what leads to them in %j", async (lead, line) => {
    expect(changedLine(await begin(file, lead + change))).toBe(line);
  });

  it("are told apart by the end of the file", async () => {
    expect(changedLine(await begin(file, `${change}*** End of File\n`))).toBe(8);
  });

  it("are never chosen for being the nearest or the first", async () => {
    await expect(unified(file, `@@ -4 +4 @@\n${change}`)).rejects.toThrow("at lines 3, 5 and 8");
    await expect(begin(file, change)).rejects.toThrow("at lines 3, 5 and 8");
    await expect(begin(file, `@@ def f():\n${change}`)).rejects.toThrow("at lines 3 and 8");
    await expect(begin(file, `@@ class A:\n${change}`)).rejects.toThrow("at lines 3 and 5");
  });
});

describe("a hunk", () => {
  it("without context goes only where the patch says", async () => {
    expect(await unified("a\nb\n", "@@ -1,0 +2 @@\n+x\n")).toBe("a\nx\nb\n");
    expect(await begin("a\nb\n", "@@ a\n+x\n")).toBe("a\nx\nb\n");
    await expect(begin("a\nb\n", "@@\n+x\n")).rejects.toThrow("nothing in it says where");
    await expect(unified("a\nb\n", "@@ -9,0 +10 @@\n+x\n")).rejects.toThrow(
      "nothing in it says where",
    );
  });

  it("is refused when its lines come only before its anchor", async () => {
    await expect(begin("x\nclass B:\n  y\n", "@@ class B:\n-x\n+z\n")).rejects.toThrow("not under");
  });

  it("is refused with the nearest text when its context is wrong", async () => {
    await expect(
      unified("let total = 1;\nnext\n", "@@\n let total = 2;\n-next\n+last\n"),
    ).rejects.toThrow('Line 1 has "let total = 1;"');
  });

  it("is refused when another changes the same place", async () => {
    await expect(unified("a\nb\n", "@@\n-a\n+1\n@@\n-a\n+2\n")).rejects.toThrow("same place");
  });
});

describe.each([
  ["a unified diff", unified],
  ["a Begin Patch block", begin],
])("in %s", (_, apply) => {
  it.each([
    "@@\n top\n+one\ntwo\nthree\n",
    "@@ -1 +1,2 @@\n top\n+one\ntwo\nthree\n",
    "@@\n top\n+one\n\ndef two():\n    pass\n",
    "@@\n top\n+one\nTwo is a sentence.\n",
    "@@\n-top\ntwo\n",
    "@@\n top\n+one\n@@\n end\ntwo\n",
    "@@\n top\ntwo\n@@\n end\n+one\n",
  ])("lines without a mark that the file lacks are refused: %j", async (hunks) => {
    await expect(apply("top\nend\n", hunks)).rejects.toThrow(
      expect.objectContaining({ suggestion: expect.stringContaining('"+"') }),
    );
  });

  it("lines without a mark that the file has are context, and tell places apart", async () => {
    expect(await apply("top\nx\ntop\ntwo\nthree\n", "@@\n top\n+one\ntwo\nthree\n")).toBe(
      "top\nx\ntop\none\ntwo\nthree\n",
    );
  });

  it("a missing last line break is heeded", async () => {
    expect(await apply("a\n", "@@\n-a\n+b\n\\ No newline at end of file\n")).toBe("b");
  });

  describe("context that lacks its marker", () => {
    const file = "def f():\n    a = 1\n    return a\n";
    const result = "def f():\n    a = 1\n    a += 1\n    return a\n";

    it.each([
      ["everywhere", "    a = 1\n+    a += 1\n    return a\n"],
      ["in one line", "     a = 1\n+    a += 1\n    return a\n"],
      ["beside a line at the margin", "def f():\n    a = 1\n+    a += 1\n"],
      ["beside a removed line", "    a = 1\n-    return a\n+    a += 1\n+    return a\n"],
      ["under marks typed over the first column", "    a = 1\n+   a += 1\n    return a\n"],
      ["at another depth", "def f():\n  a = 1\n+  a += 1\n  return a\n"],
    ])("%s leaves new lines at their depth", async (_, lines) => {
      for (const indent of ["    ", "\t"]) {
        const styled = (text) => text.replaceAll("    ", indent);
        if (indent === "\t" && !lines.startsWith("def")) continue;
        expect(await apply(styled(file), `@@\n${lines}`)).toBe(styled(result));
      }
    });

    it("leaves deeper and shallower new lines as they are", async () => {
      const hunk = "@@\n    return a\n+\n+def g():\n+    if b:\n+        pass\n";
      expect(await apply(file, hunk)).toBe(`${file}\ndef g():\n    if b:\n        pass\n`);
    });

    it("keeps the odd indentation of a comment", async () => {
      expect(await apply("/**\n * a\n */\n", "@@\n/**\n * a\n+ * b\n */\n")).toBe(
        "/**\n * a\n * b\n */\n",
      );
    });

    it("keeps a new comment, and a line that is aligned", async () => {
      const added = "/**\n * c\n */\n    call(a,\n         b)\n";
      const hunk = `@@\ndef f():\n    a = 1\n${added.replace(/^(?=.)/gm, "+")}    return a\n`;
      expect(await apply(file, hunk)).toBe(file.replace("    return", `${added}    return`));
    });

    it("picks the place at its own depth", async () => {
      expect(await apply("    a\n        a\n", "@@\n        a\n+        b\n")).toBe(
        "    a\n        a\n        b\n",
      );
    });
  });

  describe("an anchor", () => {
    const classes =
      "// See class A: it\nclass A(Base):\n    a = 1\n\nclass AB:\n    def f(self):\n        x = 1\n";
    const change = "-        x = 1\n+        x = 2\n";

    it.each([
      ["a class", classes, "@@ class A:\n"],
      ["a class, after line numbers that are wrong", classes, "@@ -3 +3 @@ class A(Base):\n"],
      ["a class and another's method", classes, "@@ class A\n@@ def f(self):\n"],
      ["a class that is not there", classes, "@@ class C:\n"],
      ["a class, as context", classes, "@@\n class A(Base):\n@@\n"],
      [
        "a function in braces",
        "int a()\n{\n    y\n}\nint b()\n{\n        x = 1\n}\n",
        "@@ int a()\n",
      ],
      ["a section", "[a]\ny = 1\n[b]\n        x = 1\n", "@@ [a]\n"],
      ["a heading", "## A\n\n### A1\n\n## B\n        x = 1\n", "@@ ## A\n"],
    ])("that names %s never changes lines that stand elsewhere", async (_, text, lead) => {
      await expect(apply(text, lead + change)).rejects.toMatchObject({ code: "NO_MATCH" });
    });

    it.each([
      ["parameters on several lines", "def f(\n    a,\n):\n        x = 1\n", "@@ def f(\n"],
      [
        "type parameters on several lines",
        "class A<\n  T,\n> {\n        x = 1\n}\n",
        "@@ class A<\n",
      ],
      [
        "a name that git cut off",
        `def ${"long".repeat(30)}():\n        x = 1\n`,
        `@@ def ${"long".repeat(19)}\n`,
      ],
      ["other parameters", "def f(a, b):\n        x = 1\n", "@@ def f(a):\n"],
      [
        "labels and comments at the margin",
        "class A {\npublic:\n// c\n        x = 1\n};\n",
        "@@ class A\n",
      ],
      ["a subheading", "## A\n### A1\n```\n# shell\n```\n        x = 1\n", "@@ ## A\n"],
      ["a line that opens no block", "import os\ndef f():\n        x = 1\n", "@@ import os\n"],
      ["a heading that is gone", "def f():\n        x = 1\n", "@@ -9 +9 @@ def g():\n"],
      ["a remark", "def f():\n        x = 1\n", "@@ raise the value @@\n"],
    ])("still leads to lines past %s", async (_, text, lead) => {
      expect(await apply(text, lead + change)).toBe(text.replace("x = 1", "x = 2"));
    });
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Draft } from "../edit/draft.ts";
import { unifiedDiff } from "../edit/unified-diff.ts";
import { applyHunks } from "./apply-hunks.ts";
import { parsePatch } from "./parse-patch.ts";

function patched(text, patch) {
  const draft = new Draft(text);
  const notes = applyHunks(draft, parsePatch(patch)[0]?.hunks ?? [], "f");
  return { text: draft.text, notes };
}
const unified = (text, hunks) => patched(text, `--- a/f\n+++ b/f\n${hunks}`).text;
const begin = (text, hunks) =>
  patched(text, `*** Begin Patch\n*** Update File: f\n${hunks}*** End Patch`).text;

it("turns any text into any other by their diff", () => {
  const unit = fc.constantFrom(
    ...["a\n", "b\n", "\n", "\n", "a\r\n", "\r", "a", " ", "\t", "\uFEFF", "😀", "😁"],
    ...["-- a\n", "++ b\n", "- \n", "@@ -1 +1 @@\n", "\\ x\n", "```\n", "*** Begin Patch\n"],
  );
  const text = fc.string({ unit, maxLength: 12 });
  const stretch = fc.oneof(
    text.map((same) => [same, same]),
    fc.tuple(text, text),
  );
  fc.assert(
    fc.property(fc.array(stretch, { maxLength: 6 }), (stretches) => {
      let before = "";
      const changes = stretches.map(([old, text]) => {
        before += old;
        return { start: before.length - old.length, end: before.length, text };
      });
      const real = changes.filter((_, index) => stretches[index][0] !== stretches[index][1]);
      const diff = unifiedDiff({ from: "f", to: "f" }, before, real);
      expect(patched(before, diff)).toEqual({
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
  ])("applies with %s", (_, patch) => {
    expect(patched(file, patch).text).toBe("one\ntwo\n\n3\nfour\n");
  });

  it("applies hunks that are out of order or share context", () => {
    expect(unified(file, "@@\n three\n-four\n+4\n@@\n-one\n+1\n two\n@@\n one\n-two\n+2\n")).toBe(
      "1\n2\n\nthree\n4\n",
    );
  });

  it("says where a hunk was found", () => {
    expect(patched(file, whole.replace("-2,4", "-7,4")).notes).toEqual([
      "Hunk 1 for f was found at line 2, not 7.",
    ]);
  });

  it("takes the file's indentation, and says so", () => {
    const result = patched("f {\n\ta();\n}\n", "@@\n f {\n     a();\n+    b();\n }\n");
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
  ])("keeps the file's %s", (_, before, after) => {
    expect(unified(before, "@@ -1,2 +1,4 @@\n+z\n a\n b\n+c\n")).toBe(after);
  });

  it("gives an LF file LF from a diff that was made on CRLF", () => {
    expect(unified("a\nb\n", "@@ -1,2 +1,2 @@\n a\r\n-b\r\n+c\r\n")).toBe("a\nc\n");
  });

  it.each([" a\n+b\n\\ No newline at end of file\n", " a\n\\ No newline at end of file\n+b\n"])(
    "never joins two lines for a misplaced marker in %j",
    (hunk) => expect(unified("a", `@@\n${hunk}`)).toBe("a\nb"),
  );

  it("warns when it may have been cut short", () => {
    expect(patched("a\n", "@@ -1 +1,5 @@\n a\n+b\n").notes).toEqual([
      expect.stringContaining("was whole"),
    ]);
  });
});

describe("lines that stand in several places", () => {
  const file =
    "class A:\n  def f():\n    x = 1\n  def g():\n    x = 1\nclass B:\n  def f():\n    x = 1\n";
  const change = "-    x = 1\n+    x = 2\n";
  const changedLine = (text) => text.split("\n").indexOf("    x = 2") + 1;

  it("are told apart by an exact line number", () => {
    expect(changedLine(unified(file, `@@ -5 +5 @@\n${change}`))).toBe(5);
  });

  it("are told apart by the distance that the hunk before was off", () => {
    const hunks = `@@ -11 +11 @@\n-class A:\n+class Z:\n@@ -15 +15 @@\n${change}`;
    expect(changedLine(unified(file, hunks))).toBe(5);
  });

  it.each([
    ["@@ def g():\n", 5],
    ["@@ class A:\n@@   def f():\n", 3],
    ["@@ class B\n", 8],
    ["@@\n class B:\n@@\n", 8],
    ["@@\n-class B:\n+class C:\n@@\n", 8],
  ])("are told apart by what leads to them in %j", (lead, line) => {
    expect(changedLine(begin(file, lead + change))).toBe(line);
  });

  it("are told apart by the end of the file", () => {
    expect(changedLine(begin(file, `${change}*** End of File\n`))).toBe(8);
  });

  it("are never chosen for being the nearest or the first", () => {
    expect(() => unified(file, `@@ -4 +4 @@\n${change}`)).toThrow("at lines 3, 5 and 8");
    expect(() => begin(file, change)).toThrow("at lines 3, 5 and 8");
    expect(() => begin(file, `@@ def f():\n${change}`)).toThrow("at lines 3 and 8");
    expect(() => begin(file, `@@ class A:\n${change}`)).toThrow("at lines 3 and 5");
  });
});

describe("a hunk", () => {
  it("without context goes only where the patch says", () => {
    expect(unified("a\nb\n", "@@ -1,0 +2 @@\n+x\n")).toBe("a\nx\nb\n");
    expect(begin("a\nb\n", "@@ a\n+x\n")).toBe("a\nx\nb\n");
    expect(() => begin("a\nb\n", "@@\n+x\n")).toThrow("nothing in it says where");
    expect(() => unified("a\nb\n", "@@ -9,0 +10 @@\n+x\n")).toThrow("nothing in it says where");
  });

  it("is refused when its lines come only before its anchor", () => {
    expect(() => begin("x\nclass B:\n  y\n", "@@ class B:\n-x\n+z\n")).toThrow("not in the place");
  });

  it("is refused with the nearest text when its context is wrong", () => {
    expect(() => unified("let total = 1;\nnext\n", "@@\n let total = 2;\n-next\n+last\n")).toThrow(
      'Line 1 has "let total = 1;"',
    );
  });

  it("is refused when another changes the same place", () => {
    expect(() => unified("a\nb\n", "@@\n-a\n+1\n@@\n-a\n+2\n")).toThrow("same place");
  });
});

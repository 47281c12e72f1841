import { Pacer } from "@toolrail/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { draftOf } from "../../test/edit-workspace.ts";
import { applyEdits } from "./apply-edits.ts";

async function edited(text, oldText, newText, replaceAll = false) {
  const draft = draftOf(text);
  await applyEdits(draft, [{ oldText, newText, replaceAll }], "f", new Pacer());
  return draft.slice();
}

const refusal = (text, oldText, newText = "new") =>
  edited(text, oldText, newText).then(
    () => expect.unreachable("The edit was applied."),
    (error) => error,
  );

describe("an exact match", () => {
  it("writes replacement patterns as plain text", async () => {
    const patterns = "$& $1 $$ $` $' \\1";
    expect(await edited("a b a\r\n", "a", patterns, true)).toBe(`${patterns} b ${patterns}\r\n`);
  });

  it("is refused with its line numbers when there are several", async () => {
    expect(await refusal("x\ny\r\nx\nx", "x")).toMatchObject({
      code: "AMBIGUOUS_MATCH",
      message: expect.stringContaining("lines 1, 3 and 4"),
    });
    expect((await refusal("x\n".repeat(50), "x")).message).toContain("9, 10 and more");
  });

  it("counts places that overlap, or differ only in line endings, as several", async () => {
    expect((await refusal("aaa", "aa")).code).toBe("AMBIGUOUS_MATCH");
    expect((await refusal("a\nb\na\r\nb\n", "a\nb")).code).toBe("AMBIGUOUS_MATCH");
  });

  it("agrees with String.replaceAll, whichever line ending the file has", async () => {
    const piece = (minLength) =>
      fc.string({ unit: fc.constantFrom("a", "b", "\n", "😀", "😁"), minLength, maxLength: 4 });
    const endings = fc.constantFrom("\n", "\r\n", "\r");
    await fc.assert(
      fc.asyncProperty(
        fc.array(piece(0)),
        piece(1),
        piece(0),
        endings,
        async (parts, from, to, ending) => {
          const text = `\n${parts.join(from)}${from}`;
          const expected = text.replaceAll(from, to).replaceAll("\n", ending);
          expect(await edited(text.replaceAll("\n", ending), from, to, true)).toBe(expected);
        },
      ),
      { numRuns: 1000 },
    );
  });

  it("refuses more than a million replacements", async () => {
    await expect(edited("a".repeat(1_000_001), "a", "b", true)).rejects.toThrow(
      /more than 1000000 times/,
    );
  });
});

describe("line endings", () => {
  it("follow the file, not the edit", async () => {
    expect(await edited("a\nb\n", "a\r\nb", "a\r\nx\r\nb")).toBe("a\nx\nb\n");
    expect(await edited("a\r\nb", "b", "b\nc")).toBe("a\r\nb\r\nc");
  });

  it("stay mixed in lines that the edit only repeats", async () => {
    expect(await edited("1\r\n2\n3\r\n4\n5\r\n", "1\n2\n3\n4\n5", "one\n2\n3\n4\n4b\nfive")).toBe(
      "one\r\n2\n3\r\n4\n4b\r\nfive\r\n",
    );
  });

  it("are taken as given where the file has none", async () => {
    expect(await edited("a", "a", "a\r\nb")).toBe("a\r\nb");
  });

  it("are not added to a last line that has none", async () => {
    expect(await edited("a\nlast", "last\n", "final\nmore\n")).toBe("a\nfinal\nmore");
  });
});

describe("a match with other indentation", () => {
  it.each([
    [
      "shifted",
      "class A:\n    def f():\n        return 1\n",
      ["def f():\n    return 1", "def f():\n    if x:\n        return 2\n    return 1"],
      "class A:\n    def f():\n        if x:\n            return 2\n        return 1\n",
    ],
    [
      "in spaces for tabs",
      "f {\r\n\tif (a) {\r\n\t\tb();\r\n\t}\r\n}\r\n",
      ["  if (a) {\n    b();\n  }\n", "  if (a) {\n    if (c) {\n      b();\n    }\n  }\n"],
      "f {\r\n\tif (a) {\r\n\t\tif (c) {\r\n\t\t\tb();\r\n\t\t}\r\n\t}\r\n}\r\n",
    ],
    [
      "in steps of four for steps of two",
      "a:\n  b:\n    c: 1\n",
      ["    b:\n        c: 1", "    b:\n        c:\n            d: 1\ne: 2"],
      "a:\n  b:\n    c:\n      d: 1\ne: 2\n",
    ],
    ["flattened", "  if x:\n    one()\n", ["if x:\none()", "if x:\ntwo()"], "  if x:\n    two()\n"],
    [
      "after a byte order mark",
      "\uFEFFa\n b\n",
      ["  a\n   b", "  z\n  a\n   b"],
      "\uFEFFz\na\n b\n",
    ],
    ["starting with a line break", "a\n\tb\n", ["\n  b", "\n  c"], "a\n\tc\n"],
    ["of lines that are deleted", "a\n\tb\nc\n", ["  b\n", ""], "a\nc\n"],
  ])("takes the file's own when it is %s", async (_, text, [oldText, newText], expected) => {
    expect(await edited(text, oldText, newText)).toBe(expected);
  });

  it("keeps trailing white space in lines that do not change", async () => {
    expect(await edited("a  \n \nb\n", "a\n\nb", "a\n\nc")).toBe("a  \n \nc\n");
  });

  it("is refused when there are several, even with replaceAll", async () => {
    await expect(edited("\ta\nb\n\t\ta\n", "  a", "  c", true)).rejects.toThrow(/lines 1 and 3/);
  });

  it("is refused when a new line could belong at two depths", async () => {
    expect(await refusal("if x:\n  a()\n", "if x:\na()", "if x:\na()\nb()")).toMatchObject({
      code: "NO_MATCH",
      message: expect.stringContaining("2|   a()"),
    });
  });
});

describe("a missing text", () => {
  const source = "import x\n\nfunction total(items) {\n  return items.reduce(add, 0);\n}\n";

  it("shows the nearest lines and the first difference", async () => {
    expect(
      (await refusal(source, "function total(items) {\n  return items.reduce(sum, 0);\n}")).message,
    ).toBe(
      [
        "oldText is not in f. The nearest text is:",
        "3| function total(items) {",
        "4|   return items.reduce(add, 0);",
        "5| }",
        'Line 4 has "return items.reduce(add, 0);", not "return items.reduce(sum, 0);".',
      ].join("\n"),
    );
  });

  it("shows only the part that matters of a very long line", async () => {
    const line = `${"x=1;".repeat(9000)}const greeting = "hello";${"y=2;".repeat(9000)}`;
    const { message } = await refusal(line, 'const greeting = "hullo";');
    expect(message).toContain('const greeting = "hello";');
    expect(message.length).toBeLessThan(700);
  });

  it("spells out characters that only look alike", async () => {
    expect((await refusal("la cre\u0300me\u00a0fraiche\n", "la crème fraiche")).message).toContain(
      String.raw`has "la cre\u0300me\u00a0fraiche", not "la cr\u00e8me fraiche"`,
    );
  });

  it("blames a missing blank line, not the lines that match", async () => {
    expect((await refusal("first\nsecond\nthird\n", "first\nsecond\n\nthird")).message).toContain(
      'Line 3 has "third", not ""',
    );
  });

  it("shows nothing when nothing is alike", async () => {
    expect((await refusal(source, "quick brown dog")).message).toBe("oldText is not in f.");
  });

  it("says when the new text is already there", async () => {
    expect((await refusal(source, "import y", "import x")).message).toContain("already at line 1");
  });
});

describe("a line that is given with only part of its indentation", () => {
  const text = "def f():\n    if x:\n        return x\n    return 0\n";

  it.each(["", "\n"])("keeps all new lines at the file's depth (ending in %j)", async (end) => {
    expect(await edited(text, `    return x${end}`, `    log()\n    return x${end}`)).toBe(
      "def f():\n    if x:\n        log()\n        return x\n    return 0\n",
    );
  });

  it("is deleted whole, and leaves the next line at its depth", async () => {
    expect(await edited(text, "    return x\n", "")).toBe("def f():\n    if x:\n    return 0\n");
  });

  it("is plain text when it has none of it, or stays one line", async () => {
    expect(await edited(text, "return x", "log()\n  y")).toBe(
      text.replace("return x", "log()\n  y"),
    );
    expect(await edited(text, "    return x", "return x")).toBe(
      text.replace("    return x", "return x"),
    );
  });
});

describe("a loose match whose first line is given without its indentation", () => {
  const text = "class A:\n    def f(self):\n        x = 1\n";
  const old = "def f(self):\n        x = 1 ";
  const sibling = "\n\n    def g(self):\n        y = 2";

  it.each([
    ["a sibling", old, `def f(self):\n        x = 1${sibling}`, `${text.trimEnd()}${sibling}\n`],
    ["a line above", old, `@cached\n${old}`, text.replace("    def", "    @cached\n    def")],
    [
      "a first line that has it",
      old,
      "    def h(self):\n        x = 1 ",
      text.replace("f(self)", "h(self)"),
    ],
    ["a line after one alone", "x = 1 ", "x = 1\n        y = 2", `${text}        y = 2\n`],
    ["a sibling after one alone", "x = 1 ", `x = 1${sibling}`, `${text.trimEnd()}${sibling}\n`],
    ["lines measured from one alone", "x = 1 ", "x = 1\ny = 2", `${text}        y = 2\n`],
    [
      "a block measured from one alone",
      "x = 1 ",
      "if x:\n    y = 2",
      text.replace("x = 1", "if x:\n            y = 2"),
    ],
  ])("puts %s at the right depth", async (_, oldText, newText, expected) => {
    expect(await edited(text, oldText, newText)).toBe(expected);
  });

  it("does so in a file with tabs", async () => {
    const withTabs = (lines) => lines.replaceAll("    ", "\t");
    expect(await edited(withTabs(text), old, `def f(self):\n        x = 1${sibling}`)).toBe(
      withTabs(`${text.trimEnd()}${sibling}\n`),
    );
  });

  it("is refused when a later line could be its sibling or at the margin", async () => {
    expect((await refusal(text, old, `${old}\n\ndef g():\n    pass`)).code).toBe("NO_MATCH");
  });
});

it("gives for many edits at once what it gives for each in turn", async () => {
  const unit = fc.constantFrom("a", "b", "c", "é", " ", "\t", "\n", "\r\n");
  const text = (minLength, maxLength) => fc.string({ unit, minLength, maxLength, size: "max" });
  const edit = fc.record({ oldText: text(1, 6), newText: text(0, 6), replaceAll: fc.boolean() });
  let longest = 0;
  await fc.assert(
    fc.asyncProperty(text(100, 200), fc.array(edit, { minLength: 120 }), async (source, drawn) => {
      // A first line that stays keeps the file from ever being one without line breaks.
      const original = `#\n#${source}`;
      let expected = original;
      const edits = [];
      for (const each of drawn) {
        const next = await edited(expected, each.oldText, each.newText, each.replaceAll).catch(
          () => "",
        );
        if (!next.startsWith("#\n") || next.length > 1000) continue;
        expected = next;
        edits.push(each);
      }
      const draft = draftOf(original, 7);
      await applyEdits(draft, edits, "f", new Pacer());
      expect(draft.slice()).toBe(expected);
      longest = Math.max(longest, edits.length);
    }),
    { numRuns: 15 },
  );
  expect(longest).toBeGreaterThan(30);
});

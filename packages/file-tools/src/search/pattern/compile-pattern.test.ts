import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorFrom } from "../../../../../test/outcome.ts";
import { hasProgram } from "../../../../../test/outside-program.ts";
import { ballast, searchScene } from "../../../test/searching.ts";

describe("a pattern", () => {
  it.each([
    [String.raw`a\-b\"\/\ \#`, 'a-b"/ #', "ab"],
    ["(?i)abc", "ABC", "ab", { caseSensitive: true }],
    ["(?-i)abc", "abc", "ABC"],
    ["abc", "abc", "ABC", { caseSensitive: true }],
    ["^[[:alpha:]_]+[[:digit:]]$", "a_1", "a]1"],
    ["if (x) {", "if x {", "if x"],
    ["a[0]] }", "a0] }", "a0 }"],
    ["^a{,2}$", "aa", "aaa"],
    ["[]a]", "]", "b"],
    ["^[\\w-.]+$", "a-b.c", "a,b"],
    ["[{[(]", "[", "a"],
    ["\\<cat\\>", "a cat.", "cats"],
    ["\\Acat\\z", "cat", "a cat"],
    ["(?P<twice>a)\\k<twice>", "aa", "ab"],
    ["(?<!un)do(?=ne)", "done", "undone"],
    ["\\p{Greek}\\pL\\x{e9}", "αbé", "abé"],
    ["^caf\\w\\b", "café", "cafés"],
    ["^[^\\W\\d]+$", "été", "é٣"],
    ["caf", "un caf.", "café", { wholeWord: true }],
    ["-a|b", "x -a", "-ab", { wholeWord: true }],
    ["(?i)a.b[", "(?i)a.b[", "axb[", { literal: true }],
    ["ПРИВЕТ σας", "привет ΣΑΣ", "привет"],
    ["kelvins", "\u212aelvin\u017f", "elvin"],
    ["\\P{ASCII}", "é", "ask"],
    ["[\\P{ASCII}1]", "1", "ask"],
    ["^[^\\P{ASCII}a]+$", "sk", "a"],
    ["\\P{Ll}", "1", "aB"],
    ["[\\x80-\\uffff]", "é", "ask"],
    ["^[^\\x80-\\uffff]+$", "ask", "é"],
    ["^a.b$", "a\u2028b", "a\u2028bc"],
    ["^.$", "😀", "ab"],
    ["\\s$", "a \r", "a\r"],
    ["\\r$", "a\r", "a"],
    ["^$", "\r", " "],
  ])("%s finds %j and not %j", async (pattern, found, passed, args = {}) => {
    const { places } = searchScene({ a: `${passed}\n${found}\n` });
    expect(await places(pattern, args)).toEqual(["a:2"]);
  });

  it.each([
    ["foo(", "unterminated group"],
    ["*.ts", "nothing to repeat"],
    ["[a", "unterminated character class"],
    ["\\h", "invalid escape"],
    ["a(?i)b", "(?i)"],
    ["(?x)a b", "(?x)"],
    ["[:digit:]", "[[:digit:]]"],
    ["[[:digits:]]", "not a known class"],
    ["[a-z&&[^b]]", "ripgrep"],
    ["[a[bc]]", "ripgrep"],
    ["\\b".repeat(1001), "`wholeWord`"],
    ["a\\nb", "`multiline`"],
    [`${"(".repeat(4900)}${")".repeat(4900)}`, "nested too deeply"],
  ])("number %# is refused with its cause", async (pattern, cause) => {
    const error = await errorFrom(searchScene({}).run.call("search_files", { pattern }));
    expect(error.code).toBe("INVALID_PATTERN");
    expect(`${error.message} ${error.suggestion}`).toContain(cause);
  });

  it.runIf(hasProgram("rg"))("negates classes as ripgrep does, whatever the case", async () => {
    const lines = [..."askSKß1_ -éÉσςΣµ日٣\u017f\u212a\u212b"];
    const { root, places } = searchScene({ t: lines.join("\n") });
    const member = fc.constantFrom(
      ...String.raw`\P{ASCII} \p{ASCII} \P{Ll} \P{Lu} \p{Lu} \PL \P{Greek} \P{Latin} \W \w \D \S k S ſ a-z \x00-\x7f [:upper:] \^`.split(
        " ",
      ),
    );
    const brackets = fc
      .tuple(fc.constantFrom("", "^"), fc.array(member, { minLength: 1, maxLength: 3 }))
      .map(([sign, members]) => `[${sign}${members.join("")}]`);
    await fc.assert(
      fc.asyncProperty(brackets, fc.boolean(), async (pattern, caseSensitive) => {
        const flags = ["--no-config", "-nH", caseSensitive ? "-s" : "-i"];
        const { stdout } = spawnSync("rg", [...flags, "-e", pattern, "t"], {
          cwd: root,
          encoding: "utf8",
        });
        expect(await places(pattern, { caseSensitive })).toEqual(stdout.match(/^t:\d+/gm) ?? []);
      }),
      { numRuns: 150 },
    );
  });

  it.runIf(hasProgram("rg"))("finds the lines that ripgrep does, with an index", async () => {
    const word = fc.constantFrom(
      ..."ab abc Bca sk \u017f\u212a é É 日本 1 ٣ _ - .".split(" "),
      " ",
    );
    const line = fc.array(word, { maxLength: 7 }).map((words) => words.join(""));
    const texts = fc.sample(fc.array(line, { maxLength: 4 }), 150).map((lines) => lines.join("\n"));
    const files = Object.fromEntries(texts.map((text, index) => [`t/${1000 + index}`, text]));
    const { root, places, indexed } = searchScene({ ...files, ...ballast() });
    await indexed();

    const { regex } = fc.letrec((tie) => ({
      atom: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(
          ..."a c ab abc bca sk é 日本 1 _ \\. . \\w \\W \\d \\s [a-c] [^a] [\\W1] [s-t]".split(
            " ",
          ),
        ),
        fc.constantFrom("ab", "abc", "bca", "sk"),
        tie("regex").map((inner) => `(${inner})`),
      ),
      piece: fc.oneof(
        {
          weight: 8,
          arbitrary: fc
            .tuple(tie("atom"), fc.constantFrom("", "", "", "?", "*", "+", "{2}", "{1,2}"))
            .map((parts) => parts.join("")),
        },
        { weight: 1, arbitrary: fc.constantFrom("^", "$", "\\b") },
      ),
      regex: fc
        .array(fc.array(tie("piece"), { minLength: 1, maxLength: 3 }), {
          minLength: 1,
          maxLength: 2,
        })
        .map((alternatives) => alternatives.map((pieces) => pieces.join("")).join("|")),
    }));

    await fc.assert(
      fc.asyncProperty(regex, fc.boolean(), async (pattern, caseSensitive) => {
        // ripgrep 13 misses the empty lines that `$^` matches.
        fc.pre(!/\$.*(?<!\[)\^/.test(pattern));
        const flags = ["--no-config", "--sort=path", "-n", caseSensitive ? "-s" : "-i"];
        const { stdout } = spawnSync("rg", [...flags, "-e", pattern, "t"], {
          cwd: root,
          encoding: "utf8",
        });
        expect(await places(pattern, { path: "t", caseSensitive })).toEqual(
          stdout.match(/^t\/\d+:\d+/gm) ?? [],
        );
      }),
      { numRuns: 150 },
    );
  });
});

import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasProgram } from "../../../../test/outside-program.ts";
import { PathPolicy } from "../policy/path-policy.ts";
import { compileGlobs } from "./compile-globs.ts";
import { parseGlob } from "./parse-glob.ts";

const matches = (glob, path, options) =>
  compileGlobs([parseGlob(glob, options)]).after(path).matches.length > 0;

describe("a glob", () => {
  test.each([
    ["*.ts", ".a.ts", "a/b.ts"],
    ["a?c", "a😀c", "a/c"],
    ["**/a", "a", "ba"],
    ["a/**/b", "a/x\n/y/b", "a/xb"],
    ["a/**", "a", "ab"],
    ["*/**", "a/b", "a"],
    ["a**b", "axb", "a/b"],
    ["{a,b/{c,d}}/e", "b/d/e", "b/e"],
    ["{src/**,x}", "src/a/b", "x/a"],
    ["a/**{.js,.ts}", "a/b/c.ts", "a.ts"],
    ["a{,b}", "a", "ac"],
    ["v{8..12}", "v10", "v1"],
    ["{01..10..3}", "07", "7"],
    ["{c..a}", "b", "d"],
    ["[!a-c]", "d", "b"],
    ["a[^b]c", "aac", "a/c"],
    ["[[:digit:]]+.txt", "12.txt", ".txt"],
    ["[...slug]", "[...slug]", "slug"],
    ["*.(js|ts)", "a.ts", "a.css"],
    ["a?(b|c)", "a", "abc"],
    ["+(ab|c)", "abcab", "abb"],
    ["*(*a)b", "b", "cb"],
    ["!(*.d).ts", "a.ts", "a.d.ts"],
    ["!(a).ts", "ab.ts", "a.ts"],
    ["!(test)*", "a.test", "tests"],
    ["\\*\\(", "*(", "a("],
    ["{a,[b,@(c", "{a,[b,@(c", "a"],
  ])("%s matches %j and not %j", (glob, matched, passed) => {
    expect([matches(glob, matched), matches(glob, passed)]).toEqual([true, false]);
  });

  test("ignores case on request, throughout Unicode", () => {
    expect(matches("σ[[:upper:]]é", "ςaÉ", { ignoreCase: true })).toBe(true);
    expect(matches("[!a]", "A", { ignoreCase: true })).toBe(false);
  });

  test("matches any text once that is escaped", () => {
    const text = fc.string({ unit: fc.constantFrom(..."a*?[]{}()|!@+,\\/") });
    fc.assert(fc.property(text, (each) => matches(each.replace(/[^a/]/g, "\\$&"), each)));
  });

  test.each(["{".repeat(40) + "}".repeat(40), "!(a!(b))", "{1..99999999}"])(
    "is refused where it is as complex as %s",
    (glob) => expect(() => parseGlob(glob)).toThrow(/^The glob/),
  );

  test.runIf(hasProgram("bash"))("matches the names that it does in bash", () => {
    const { glob } = fc.letrec((tie) => ({
      piece: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom("a", "b", "a*b", "a?a", "[ab]", "[!a]"),
        fc
          .tuple(fc.constantFrom(..."?*+@!"), tie("glob"), tie("glob"))
          .map(([kind, left, right]) => `${kind}(${left}|${right})`),
      ),
      glob: fc.array(tie("piece"), { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join("")),
    }));
    const name = fc.string({ unit: fc.constantFrom(..."abc"), minLength: 1, maxLength: 5 });
    const cases = fc
      .sample(fc.tuple(glob, name), 3000)
      .filter(([each]) => !/!\(.*!\(/.test(each) && !/\][+]|!\(.*\)\*/.test(each));
    const script = "while read -r glob name; do [[ $name == $glob ]]; echo $?; done";
    const input = cases.map((each) => `${each.join(" ")}\n`).join("");
    const statuses = execFileSync("bash", ["-O", "extglob", "-c", script], { input })
      .toString()
      .split("\n");
    expect(
      cases.filter(([each, text], at) => matches(each, text) !== (statuses[at] === "0")),
    ).toEqual([]);
  });
});

describe("a set of globs", () => {
  test("tells which of them match, and when none can any more", () => {
    const start = compileGlobs(["src/*.ts", "src/a.*", "*.md"].map((glob) => parseGlob(glob)));
    expect(start.after("src/").after("a.ts").matches).toEqual([0, 1]);
    expect([start.after("src/").isDead, start.after("lib/").isDead]).toEqual([false, true]);
  });

  test("stays right with more states than it keeps", () => {
    const start = compileGlobs([parseGlob(`*a${"?".repeat(20)}`)]);
    const name = fc.string({ unit: fc.constantFrom(..."ab"), minLength: 100, maxLength: 100 });
    fc.assert(
      fc.property(
        name,
        (each) => start.after(each).matches.length === (each.at(-21) === "a" ? 1 : 0),
      ),
    );
  });

  // A backtracking matcher would not finish any of these.
  test.each([
    `${"*a".repeat(30)}*b`,
    `${"{a,a}".repeat(40)}b`,
    "+(+(a)|+(aa))b",
    `${"**/*a*/".repeat(10)}b`,
    `${"*!(b)".repeat(10)}b`,
  ])("judges a long path at once under the sandbox's glob %s", (glob) => {
    const places = { roots: ["/app"], baseDir: "/app", stateDirs: [], blockedExtensions: [] };
    const policy = new PathPolicy({ ...places, allow: [glob], deny: [glob], readOnly: [glob] });
    const path = `/app/${`${"a".repeat(200)}/`.repeat(19)}`;
    expect(policy.refusal(`${path}.env`, "file", "write")).toBe("secret");
    expect(policy.permits(`${path}${"a".repeat(40)}b`) && policy.permits(`${path}b`)).toBe(false);
  });
});

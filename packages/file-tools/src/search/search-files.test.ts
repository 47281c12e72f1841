import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { searchScene } from "../../test/searching.ts";

const numbered = (count) =>
  Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");

describe("search_files", () => {
  it("gives paths, line numbers and lines in a stable order", async () => {
    const { search } = searchScene({ "b.txt": "Foo", "a/z.txt": "x\nfoo foo\n", ".dot": "foo\n" });
    expect(await search("foo")).toEqual({
      matches: [
        { path: ".dot", line: 1, text: "foo" },
        { path: "a/z.txt", line: 2, text: "foo foo" },
        { path: "b.txt", line: 1, text: "Foo" },
      ],
      truncated: false,
      skipped: {},
    });
  });

  it("chooses files by path, globs and .gitignore", async () => {
    const files = {
      ".gitignore": "*.log",
      "a.ts": "q",
      "a.log": "q",
      "s/b.ts": "q",
      "s/c.js": "q",
    };
    const { places } = searchScene(files);
    expect(await places("q", { filePattern: "*.ts" })).toEqual(["a.ts:1", "s/b.ts:1"]);
    expect(await places("q", { filePattern: ["*.js", "*.ts"], exclude: ["a.*", "b.*"] })).toEqual([
      "s/c.js:1",
    ]);
    expect(await places("q", { exclude: "s" })).toEqual(["a.ts:1"]);
    expect(await places("q", { exclude: "s", includeIgnored: true })).toEqual([
      "a.log:1",
      "a.ts:1",
    ]);
    expect(await places("q", { path: "a.log" })).toEqual(["a.log:1"]);
  });

  it("gives only files, or counts of lines", async () => {
    const { search } = searchScene({ a: "q q\nq\n", b: "", c: "q" });
    expect((await search("q", { mode: "files" })).files).toEqual([{ path: "a" }, { path: "c" }]);
    expect((await search("q", { mode: "count" })).files).toEqual([
      { path: "a", count: 2 },
      { path: "c", count: 1 },
    ]);
  });

  it("pages without gaps or repeats", async () => {
    const { search, places } = searchScene({ a: "q\nq\nq\n", b: "q\nq\n" });
    expect(await places("q", { offset: 2, maxResults: 2 })).toEqual(["a:3", "b:1"]);
    expect((await search("q", { offset: 2, maxResults: 2 })).truncated).toBe(true);
    expect((await search("q", { offset: 2, maxResults: 3 })).truncated).toBe(false);
    expect((await search("q", { mode: "files", offset: 1 })).files).toEqual([{ path: "b" }]);
  });

  it("gives context and line numbers across the blocks of a large file", async () => {
    const { search } = searchScene({ big: numbered(30_000) });
    const { matches } = await search("line", { context: 2 });
    const lines = (...numbers) =>
      numbers.filter((n) => n >= 1 && n <= 30_000).map((n) => `line ${n}`);
    const wrong = matches.filter(
      ({ line, text, before, after }, index) =>
        line !== index + 1 ||
        [before, text, after].join("|") !==
          [lines(line - 2, line - 1), lines(line), lines(line + 1, line + 2)].join("|"),
    );
    expect([matches.length, wrong]).toEqual([30_000, []]);
    expect((await search("^line 29999$")).matches[0].line).toBe(29_999);
  });

  it("matches across lines on request, CRLF or not", async () => {
    const { search } = searchScene({ a: "é\r\nif (a) {\r\n  b; if (c) {\r\n}\r\nend\r\n" });
    expect((await search("\\{\\n\\s*[b}]|^end$", { multiline: true })).matches).toEqual([
      { path: "a", line: 2, text: "if (a) {\n  b; if (c) {\n}" },
      { path: "a", line: 5, text: "end" },
    ]);
    expect((await search("(?s)é.*end", { multiline: true })).matches).toHaveLength(1);
    expect((await search("é.*end", { multiline: true })).matches).toEqual([]);
    expect((await search("\\{\\s+b")).matches).toEqual([]);
  });

  it("cuts a match that spans a whole long file", async () => {
    const { search } = searchScene({ a: numbered(10_050) });
    const [{ text, after }] = (
      await search("(?s)^line 1$.*line 10040", { multiline: true, context: 1 })
    ).matches;
    expect([text.slice(-12), after]).toEqual(["line 10000\n…", []]);
  });

  it("shows a very long line around its match", async () => {
    const side = "😀".repeat(100_000);
    const { search } = searchScene({ a: `first\n${side}needle${side}\nneedle` });
    const [long, short] = (await search(".*needle")).matches;
    expect(long.text).toMatch(/^…😀{50,100}needle😀{100,200}…$/u);
    expect([long.line, short.line]).toEqual([2, 3]);
  });

  it("finds the text that read_file shows, in any encoding", async () => {
    const text = `${numbered(9000)}Un café très crémeux\r\n`;
    const files = {
      "1252": Buffer.from(text, "latin1"),
      "1252-short": Buffer.from("Un café très crémeux", "latin1"),
      "16be": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
      "16le": Buffer.from(`\ufeff${text}`, "utf16le"),
      "8": text,
      "8-bom": "\ufeffUn café très crémeux",
    };
    const { matches } = await searchScene(files).search("^un CAFÉ.*x$");
    expect(matches).toEqual(
      Object.keys(files)
        .sort()
        .map((path) => ({
          path,
          line: /short|bom/.test(path) ? 1 : 9001,
          text: "Un café très crémeux",
        })),
    );
  });

  it("counts all that it did not search", async () => {
    const files = { ".env": "q", ".gitignore": "out", "a.bin": "q\0", out: "q", "z.txt": "q" };
    const { root, search } = searchScene(files);
    symlinkSync(tempFolder({ secret: "q" }), join(root, "link"));
    execFileSync("mkfifo", [join(root, "pipe")]);
    // No string names this file, so not even root can open it.
    writeFileSync(Buffer.concat([Buffer.from(`${root}/`), Buffer.of(0xff)]), "q");
    const { matches, skipped } = await search("q");
    expect(matches.map(({ path }) => path)).toEqual(["z.txt"]);
    expect(skipped).toEqual({
      binary: 1,
      denied: 1,
      ignored: 1,
      special: 1,
      symlink: 1,
      unreadable: 1,
      failedPaths: ["\ufffd"],
    });
  });

  it("names what it has no permission to read", async () => {
    const { root, search } = searchScene({ a: "q", "d/b": "q" });
    for (const path of ["a", "d"]) chmodSync(join(root, path), 0);
    chmodSync(root, 0o755);
    // Root may read anything. Its first search loads the modules, which another user may not.
    await search("q", { exclude: "*" });
    const user = process.geteuid();
    process.seteuid(user || 65534);
    const { skipped } = await search("q").finally(() => process.seteuid(user));
    chmodSync(join(root, "d"), 0o700);
    expect(skipped).toEqual({ unreadable: 2, failedPaths: ["a", "d"] });
  });

  it("names a file whose line is too long to search", async () => {
    const { root, search } = searchScene({ huge: "q".repeat(10_000) });
    truncateSync(join(root, "huge"), 257 * 2 ** 20);
    expect((await search("q")).skipped).toEqual({ tooLarge: 1, failedPaths: ["huge"] });
  });

  it("refuses to hold more than a million results", async () => {
    const { run } = searchScene({ a: "q\n".repeat(1_000_001) });
    const call = run.call("search_files", { pattern: "q", maxResults: 2_000_000 });
    expect((await errorFrom(call)).code).toBe("LIMIT_EXCEEDED");
  });

  it("holds fewer results where each comes with much context", async () => {
    const { run } = searchScene({ a: "q\n".repeat(2600) });
    const call = run.call("search_files", { pattern: "q", context: 1000, maxResults: 5000 });
    expect((await errorFrom(call)).message).toContain("more than 2498 results");
  });

  it.each([
    ["missing", "FILE_NOT_FOUND"],
    ["..", "PATH_OUTSIDE_ROOTS"],
    [".env", "PATH_DENIED"],
  ])("refuses the path %s", async (path, code) => {
    const { run } = searchScene({ ".env": "q" });
    expect((await errorFrom(run.call("search_files", { pattern: "q", path }))).code).toBe(code);
  });
});

it("misses no ASCII in a file whose encoding is yet to be detected", async () => {
  const prose = "Le garçon a été très déçu à Noël.\n";
  const { places } = searchScene({
    late: Buffer.from(`${prose.repeat(3000)}needle\n`, "latin1"),
    none: Buffer.from(prose, "latin1"),
    wide: Buffer.from("\ufeffneedle", "utf16le"),
  });
  expect(await places("needle", { path: "late" })).toEqual(["late:3001"]);
  expect(await places("needle", { exclude: "late" })).toEqual(["wide:1"]);
});

import { execFileSync } from "node:child_process";
import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OpenFile } from "@toolrail/validators";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { hasProgram } from "../../../../test/outside-program.ts";
import { searchScene, settle } from "../../test/searching.ts";

const texts = { pattern: "**/*.{txt,log}" };

describe(".gitignore", () => {
  it("lets a nested file overrule the one above it", async () => {
    const { list } = searchScene({
      ".gitignore": "*.log\nbuild/\n",
      "a.log": "",
      "build/a.txt": "",
      "sub/.gitignore": "!keep.log\n!build/\n",
      "sub/build/a.txt": "",
      "sub/keep.log": "",
      "sub/other.log": "",
    });
    expect(await list(texts)).toEqual(["sub/build/a.txt", "sub/keep.log"]);
    expect(await list({ ...texts, includeIgnored: true })).toHaveLength(5);
  });

  it("counts from above the folder, unless that hides the folder itself", async () => {
    const { list } = searchScene({
      ".gitignore": "/src/a.txt\n*.log\nvendor\n",
      "src/a.txt": "",
      "src/b.txt": "",
      "src/c.log": "",
      "vendor/x/d.log": "",
    });
    expect(await list({ path: "src" })).toEqual(["src/b.txt"]);
    expect(await list({ path: "vendor/x" })).toEqual(["vendor/x/d.log"]);
  });

  it("stops at the top of a repository", async () => {
    const { list } = searchScene({ ".gitignore": "*.log", "r/.git/HEAD": "", "r/s/a.log": "" });
    expect(await list(texts)).toEqual(["r/s/a.log"]);
    expect(await list({ path: "r/s" })).toEqual(["r/s/a.log"]);
  });

  it("reads a file with a BOM and CRLF like a clean one", async () => {
    const { list } = searchScene({
      ".gitignore": "\ufeffa.txt\r\n\r\nb.txt \r\n",
      "a.txt": "",
      "b.txt": "",
    });
    expect(await list(texts)).toEqual([]);
  });

  it("notices a rewrite that keeps the size and the date", async () => {
    const { root, list } = searchScene({ ".gitignore": "a.txt", "d/a.txt": "", "d/b.txt": "" });
    const path = join(root, ".gitignore");
    utimesSync(path, 1, 1);
    await settle();
    expect(await list(texts)).toEqual(["d/b.txt"]);
    writeFileSync(path, "b.txt");
    utimesSync(path, 1, 1);
    expect(await list(texts)).toEqual(["d/a.txt"]);
  });

  it("tries again a file that it once failed to read", async () => {
    const { list } = searchScene({ ".gitignore": "a.txt", "a.txt": "" });
    await settle();
    const readAll = vi.spyOn(OpenFile.prototype, "readAll").mockImplementationOnce(() => {
      throw new Error("EIO");
    });
    onTestFinished(() => readAll.mockRestore());
    expect([await list(texts), await list(texts)]).toEqual([["a.txt"], []]);
  });

  it("is not stalled by a rule full of stars", async () => {
    const name = `${"a".repeat(200)}.txt`;
    const { list } = searchScene({ ".gitignore": `${"*a".repeat(30)}*b`, [name]: "" });
    expect(await list(texts)).toEqual([name]);
  });

  it("is not stalled by a rule full of double stars", async () => {
    const deep = "a/".repeat(40);
    const { list } = searchScene({
      ".gitignore": `${"**/a/".repeat(20)}b.txt`,
      [`${deep}a.txt`]: "",
      [`${deep}b.txt`]: "",
    });
    expect(await list(texts)).toEqual([`${deep}a.txt`]);
  });

  it("lets the last rule decide in a file of thousands", async () => {
    const filler = Array.from({ length: 3000 }, (_, index) => `*.${index}\n`).join("");
    const { list } = searchScene({
      ".gitignore": `*.txt\n!*.log\n${filler}!a.txt\nb.log`,
      "a.txt": "",
      "b.txt": "",
      "b.log": "",
    });
    expect(await list(texts)).toEqual(["a.txt"]);
  });

  it.runIf(hasProgram("git"))("hides exactly what git does", async () => {
    const names = ["a", "ab", "B", "a.b", "#", "!a", "a b", "[", "(a)"];
    const files = ["", "b/", "b/b/", "b/aa/", "aa/"].flatMap((folder) =>
      names.map((name) => folder + name),
    );
    const { root, list } = searchScene(Object.fromEntries(files.map((file) => [file, ""])));
    const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8" });
    git("init", "--quiet");

    const piece = fc.constantFrom(
      ...String.raw`a b B * * ** **/ **/b/ ? / / . [a-b] [!a] [^/] [b-a] [[:upper:]] []a] [ \# # \! (a) {a,b} \[`.split(
        " ",
      ),
      " ",
      "\\ ",
    );
    const rule = fc
      .tuple(fc.constantFrom("", "", "!"), fc.array(piece, { minLength: 1, maxLength: 4 }))
      .map(([sign, pieces]) => sign + pieces.join(""))
      // Git's documentation and its code disagree on "a**/", and its versions among themselves.
      .filter((line) => !/[^/*]\*\*+(?:\/|$)/.test(line));
    const ignoreFile = fc.array(rule, { maxLength: 5 }).map((rules) => rules.join("\n"));

    await fc.assert(
      fc.asyncProperty(ignoreFile, ignoreFile, async (outer, inner) => {
        writeFileSync(join(root, ".gitignore"), outer);
        writeFileSync(join(root, "b/.gitignore"), inner);
        const shown = git("ls-files", "-oz", "--exclude-per-directory=.gitignore").split("\0");
        const listed = await list({ recursive: true });
        const among = (paths) => files.filter((file) => paths.includes(file));
        expect(among(listed)).toEqual(among(shown));
      }),
      { numRuns: 200 },
    );
  });
});

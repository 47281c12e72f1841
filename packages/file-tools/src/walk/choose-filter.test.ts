import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { searchScene } from "../../test/searching.ts";
import { clearGlobs, compileFilter } from "./glob-filter.ts";

const FILES = ["a.js", "a.ts", "notes.md", "src/b.test.ts", "src/b.ts"];
const sceneOf = (names, options) =>
  searchScene(Object.fromEntries(names.map((name) => [name, "q"])), options);
const searched = async ({ search }, args) =>
  (await search("q", args)).matches.map(({ path }) => path);

describe("a glob as people and models write it", () => {
  const scripts = "a.js a.ts src/b.test.ts src/b.ts";
  it.each([
    ['["*.md"]', "notes.md"],
    ["['*.ts', '*.js']", scripts],
    ["[*.ts, *.js]", scripts],
    ['["src\\\\b.ts"]', "src/b.ts"],
    ['"*.md"', "notes.md"],
    ["`*.md`", "notes.md"],
    ['"*.ts" "*.js"', scripts],
    [" *.md\n", "notes.md"],
    ["*.ts *.js", scripts],
    ["*.ts;*.js", scripts],
    ["*.ts | *.js", scripts],
    ["*.ts\n*.js", scripts],
    ["src/**,a.js", "a.js src/b.test.ts src/b.ts"],
    ["a.js,notes.md", "a.js notes.md"],
    ["a.js notes.md", "a.js notes.md"],
    ["*.{ts, js}", scripts],
    ["*.{ts|js}", scripts],
    ["src\\*.ts", "src/b.test.ts src/b.ts"],
    [".\\src\\**\\b.ts", "src/b.ts"],
    [".//src/./b.ts", "src/b.ts"],
    ["ROOT/*.ts", "a.ts"],
    [".md", "notes.md"],
    [".ts,.js", scripts],
  ])("%j means the same in every argument", async (given, expected) => {
    const scene = sceneOf(FILES);
    const glob = given.replace("ROOT", scene.root);
    const chosen = expected.split(" ");
    const others = FILES.filter((file) => !chosen.includes(file));
    const listed = async (args) =>
      (await scene.list({ ...args, recursive: true })).filter((path) => path !== "src");
    expect(await searched(scene, { filePattern: glob })).toEqual(chosen);
    expect(await searched(scene, { exclude: [glob] })).toEqual(others);
    expect(await listed({ pattern: glob })).toEqual(chosen);
    expect(await listed({ exclude: glob })).toEqual(others);
  });

  it("keeps a negation inside a list, and takes an empty list for no filter", async () => {
    const scene = sceneOf(FILES);
    expect(await searched(scene, { filePattern: "*.ts !*.test.ts" })).toEqual(["a.ts", "src/b.ts"]);
    expect(await searched(scene, { filePattern: "[]" })).toEqual(FILES);
  });

  it("may repeat `path`, or start with a link to it", async () => {
    const scene = sceneOf(FILES);
    symlinkSync("src", join(scene.root, "link"));
    expect(await searched(scene, { path: "src", filePattern: "src/b.ts" })).toEqual(["src/b.ts"]);
    expect(await scene.list({ path: "link", pattern: `${scene.root}/link/b.ts` })).toEqual([
      "src/b.ts",
    ]);
  });

  it.each([
    ["my file.ts", "my file.ts"],
    ["a.ts b.ts", "a.ts b.ts"],
    ["my,file.ts", "my,file.ts"],
    ["my|file.ts", "my|file.ts"],
    ["my *.ts", "my file.ts"],
    ["*,v", "my,v"],
    [".ts", ".ts"],
    ["\\^my", "^my"],
  ])("%j reaches the file that is really called %j, and no other", async (glob, name) => {
    const scene = sceneOf([name, "my", "file.ts", "a.ts"]);
    expect(await searched(scene, { filePattern: glob })).toEqual([name]);
    expect(await searched(scene, { exclude: glob })).toEqual(["a.ts", "file.ts", "my"]);
  });

  it("says how it read a glob that matches nothing as written", async () => {
    const { run } = sceneOf(FILES);
    expect((await run.call("search_files", { pattern: "q", exclude: "src,dist" })).notices).toEqual(
      ['Nothing matches "src,dist", so it was read as ["src","dist"].'],
    );
  });

  it("takes a hidden dot-name for a name, and gives no denied name away", async () => {
    const scene = searchScene({
      ".gitignore": ".cache",
      ".cache/a": "",
      "a.cache": "q",
      "a.env": "q",
    });
    expect(await searched(scene, { exclude: [".cache", ".env"] })).toEqual(["a.cache", "a.env"]);
    for (const hidden of ["a,b.pem", "other.pem"]) {
      expect(await searched(sceneOf(["a", hidden]), { filePattern: "a,b.pem" })).toEqual(["a"]);
    }
  });

  it.each([
    [{ filePattern: "\\.ts$" }, "regular expression"],
    [{ filePattern: ".*\\.(ts|js)" }, "regular expression"],
    [{ exclude: "^src" }, "regular expression"],
    [{ exclude: "src dist" }, "as a list"],
    [{ filePattern: "/elsewhere/*.ts" }, "`path`"],
    [{ filePattern: "..\\*.ts" }, "`path`"],
    [{ filePattern: "*a".repeat(20_000) }, "fewer"],
    [{ exclude: "*.a ".repeat(3000) }, "fewer"],
  ])("number %# is refused with the way out", async (args, hint) => {
    const error = await errorFrom(
      sceneOf(FILES).run.call("search_files", { pattern: "q", ...args }),
    );
    expect(error.code).toBe("INVALID_ARGUMENTS");
    expect(`${error.message} ${error.suggestion}`).toContain(hint);
  });

  it("is repaired without a folder too, and refused where only the files could tell", () => {
    const filter = compileFilter([], clearGlobs(["*.ts *.js", "a\\,b", "my file"]));
    expect(["a.js", "a,b", "my file", "my"].filter(filter.matches)).toEqual(["my"]);
    expect(() => clearGlobs("dist,build")).toThrow("one name or several");
  });

  it.each([`${"*a".repeat(30)}*b`, `${"{a,a}".repeat(40)}b`, "+(+(a)|+(aa))b"])(
    "%s does not stall on a long name",
    async (glob) => {
      const name = "a".repeat(200);
      const { list } = sceneOf([name]);
      expect([await list({ pattern: glob }), await list({ exclude: glob })]).toEqual([[], [name]]);
    },
  );
});

describe("an empty answer", () => {
  it.each([
    ["search_files", { pattern: "q", filePattern: "*.py" }, "No file passes `filePattern`."],
    ["search_files", { pattern: "q", filePattern: "src" }, "No file passes `filePattern`."],
    ["search_files", { pattern: "q", exclude: "*" }, "No file passes `exclude`."],
    ["list_directory", { pattern: "*.py" }, "No file passes `pattern`."],
    ["list_directory", { pattern: "b.*" }, '"src/b.test.ts". Set `recursive`'],
    ["list_directory", { pattern: "b.ts", depth: 1 }, '"src/b.ts". Raise `depth`'],
  ])("of %s for %j gives its cause", async (tool, args, cause) => {
    const { notices, text } = await sceneOf(FILES).run.call(tool, args);
    expect(notices).toEqual([expect.stringContaining(cause)]);
    expect(text).toContain(cause);
  });

  it("does not blame a filter that let files through", async () => {
    const result = await sceneOf(FILES).run.call("search_files", {
      pattern: "z",
      filePattern: "*.ts",
    });
    expect([result.text, result.notices]).toEqual(["No matches.", []]);
  });

  it("names no match in a denied folder", async () => {
    const { run } = sceneOf(FILES, { deny: ["src"] });
    expect((await run.call("list_directory", { pattern: "b.ts" })).text).not.toContain("src/b");
  });
});

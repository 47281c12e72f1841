import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { searchScene, settle } from "../../test/searching.ts";

const project = {
  ".editorconfig": "",
  "README.md": "read me",
  "a.ts": "",
  "src/b.ts": "",
  "src/deep/c.ts": "",
  "src/deep/d.css": "",
};

describe("list_directory", () => {
  it.each([
    ["*.{ts}", ["src/a.ts"]],
    ["{*.js,src/*.ts}", ["lib/b.js", "src/a.ts"]],
    ["*.js, *.ts", ["lib/b.js", "src/a.ts"]],
    ["{*.{js,css},*.md}", ["lib/b.js", "{name}.md"]],
    ["{name}.md", ["{name}.md"]],
    ["app/[...slug]/*", ["app/[...slug]/page"]],
    ["app/[[...all]]/*", ["app/[[...all]]/page"]],
    ["app/[post-id]/*", ["app/[post-id]/page"]],
    ["src/[a-c].ts", ["src/a.ts"]],
  ])("reads the glob %s as it is meant", async (glob, expected) => {
    const routes = ["[...slug]", "[[...all]]", "[post-id]"].map((name) => `app/${name}/page`);
    const files = [...routes, "lib/b.js", "src/a.ts", "{name}.md"];
    const { list } = searchScene(Object.fromEntries(files.map((file) => [file, ""])));
    expect(await list({ pattern: glob, recursive: true })).toEqual(expected);
    const rest = await list({ exclude: glob, recursive: true });
    expect(files.filter((file) => !rest.includes(file))).toEqual(expected);
  });

  it("lists one level, dot-files included, in an order that no locale changes", async () => {
    const { list } = searchScene({ ...project, "é.ts": "", "Z.ts": "" });
    expect(await list()).toEqual([".editorconfig", "README.md", "Z.ts", "a.ts", "src", "é.ts"]);
  });

  it("gives types, sizes and dates", async () => {
    const { root, run } = searchScene({ "a.txt": "12345", "b/c": "" });
    for (const name of ["a.txt", "b"]) utimesSync(join(root, name), 0, 86_400);
    const modified = "1970-01-02T00:00:00.000Z";
    const result = await run.call("list_directory");
    expect(result.value).toEqual({
      entries: [
        { path: "a.txt", type: "file", size: 5, modified },
        { path: "b", type: "directory", size: 0, modified },
      ],
      truncated: false,
      skipped: {},
    });
    expect(result.text).toBe("a.txt\t5\t1970-01-02T00:00Z\nb/");
  });

  it.each([
    [{ path: "src", recursive: true }, "src/b.ts src/deep src/deep/c.ts src/deep/d.css"],
    [{ depth: 2, pattern: "*.ts" }, "a.ts src/b.ts"],
    [{ pattern: "*.ts" }, "a.ts"],
    [{ pattern: "*.ts", recursive: true }, "a.ts src/b.ts src/deep/c.ts"],
    [{ pattern: "**/*.{css,md}" }, "README.md src/deep/d.css"],
    [{ pattern: "./*.ts" }, "a.ts"],
    [{ pattern: "src/*.ts" }, "src/b.ts"],
    [{ pattern: "deep/" }, "src/deep src/deep/c.ts src/deep/d.css"],
    [{ pattern: "[!a].ts", recursive: true }, "src/b.ts src/deep/c.ts"],
    [{ pattern: "@(a|c).ts", recursive: true }, "a.ts src/deep/c.ts"],
    [{ path: "src", pattern: "deep/*.css" }, "src/deep/d.css"],
    [{ pattern: ["**/*.ts", "!b.ts"] }, "a.ts src/deep/c.ts"],
    [{ pattern: "**/*.ts", exclude: "deep" }, "a.ts src/b.ts"],
    [{ pattern: "**/*.ts", exclude: ["src/**", "x"] }, "a.ts"],
  ])("chooses by %j", async (args, expected) => {
    expect(await searchScene(project).list(args)).toEqual(expected.split(" "));
  });

  it("finds the brackets and parentheses of route folders", async () => {
    const { list } = searchScene({ "app/(shop)/[id]/page.tsx": "", "app/shop/x/page.tsx": "" });
    expect(await list({ pattern: "app/(shop)/[id]/*" })).toEqual(["app/(shop)/[id]/page.tsx"]);
  });

  it("sorts the largest or newest first, over the whole tree", async () => {
    const { root, list } = searchScene({ a: "1", "d/b": "123", c: "12" });
    for (const [age, name] of ["c", "a", "d/b"].entries()) utimesSync(join(root, name), 0, 9 - age);
    const files = { recursive: true, pattern: "[abc]", maxResults: 2 };
    expect(await list({ ...files, sortBy: "size" })).toEqual(["d/b", "c"]);
    expect(await list({ ...files, sortBy: "date" })).toEqual(["c", "a"]);
  });

  it("says when it cuts the list, and how to go on", async () => {
    const { run, list } = searchScene({ a: "", b: "", c: "" });
    const page = await run.call("list_directory", { maxResults: 2 });
    expect(page.value.truncated).toBe(true);
    expect(page.text).toContain("`offset` 2");
    expect(await list({ offset: 2 })).toEqual(["c"]);
    expect((await run.call("list_directory", { maxResults: 3 })).value.truncated).toBe(false);
  });

  it("leaves out what the sandbox denies, and does not let a glob guess at it", async () => {
    const files = { ".env": "", "a.ts": "", "a.md": "", "private/b.ts": "" };
    const { run } = searchScene(files, { deny: ["private"], blockedExtensions: ["md"] });
    for (const pattern of ["**", "**/*.ts"]) {
      const { entries, skipped } = await valueFrom(run.call("list_directory", { pattern }));
      expect([entries.map(({ path }) => path), skipped]).toEqual([["a.ts"], { denied: 3 }]);
    }
  });

  it("shows links and pipes for what they are, and never follows a link", async () => {
    const { root, run, list } = searchScene({});
    symlinkSync(tempFolder({ secret: "" }), join(root, "link"));
    execFileSync("mkfifo", [join(root, "pipe")]);
    const { entries } = await valueFrom(run.call("list_directory", { recursive: true }));
    expect(entries.map(({ type }) => type)).toEqual(["symlink", "other"]);
    expect(await list({ pattern: "link/*" })).toEqual([]);
  });

  it("leaves out the staging files of a change", async () => {
    expect(await searchScene({ ".toolrail-a1-0.tmp": "", a: "" }).list()).toEqual(["a"]);
  });

  it("keeps a line break in a name from forging an entry", async () => {
    const { run } = searchScene({ "a\nb/c": "" });
    expect(await textFrom(run.call("list_directory"))).toBe("a\\x0ab/");
  });

  it("sees each change to a folder that it has listed before", async () => {
    const { root, list } = searchScene({ "d/a": "" });
    await settle();
    await list({ recursive: true });
    writeFileSync(join(root, "d/b"), "");
    expect(await list({ recursive: true })).toEqual(["d", "d/a", "d/b"]);
    rmSync(join(root, "d/a"));
    mkdirSync(join(root, "d/c"));
    expect(await list({ recursive: true })).toEqual(["d", "d/b", "d/c"]);
  });

  it.each([
    [{ path: "missing" }, "FILE_NOT_FOUND"],
    [{ path: "a.ts" }, "NOT_A_DIRECTORY"],
    [{ path: ".." }, "PATH_OUTSIDE_ROOTS"],
    [{ pattern: "../*" }, "INVALID_ARGUMENTS"],
    [{ pattern: "/tmp/*" }, "INVALID_ARGUMENTS"],
  ])("refuses %j", async (args, code) => {
    const { run } = searchScene(project);
    expect((await errorFrom(run.call("list_directory", args))).code).toBe(code);
  });
});

describe("what a model reads", () => {
  it("has no dates unless it sorts by them, and no count that it cannot act on", async () => {
    const { run } = searchScene({ a: "x", ".env": "", ".git/HEAD": "x", "b.bin": "x\0" });
    const text = async (tool, args) => (await run.call(tool, args, { fromModel: true })).text;
    expect(await text("list_directory", {})).toBe("a\t1\nb.bin\t2");
    expect(await text("list_directory", { sortBy: "date" })).toMatch(/a\t1\t\d{4}-/);
    expect(await text("search_files", { pattern: "x" })).toBe("a:1:x");
    expect(await text("search_files", { pattern: "y" })).toBe(
      "No matches.\n[Left out: 1 denied by the sandbox, 1 binary.]",
    );
  });
});

import { readFileSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { gitCalls, repository } from "../../test/repository.ts";

const TEXT = Array.from({ length: 30 }, (_, line) => `line ${line}\n`).join("");
const pathsOf = async (call) => (await valueFrom(call)).files.map(({ path }) => path);

describe.runIf(hasProgram("git"))("git_diff", () => {
  test("gives git's own diff, whatever the names and kinds of change", async () => {
    const names = ["a b", 'quo"te', "é", "tab\t\x01\x7f", "back\\slash", "$&"];
    const filesOf = (content) => Object.fromEntries(names.map((name) => [name, content]));
    const { top, git, write, commit, diff } = repository({
      ...filesOf("old\n"),
      moved: TEXT,
      link: "1",
      image: "\0",
    });
    write({ link: null });
    symlinkSync("moved", join(top, "link"));
    commit("Change", {
      ...filesOf("diff --git a/x b/x\n"),
      moved: null,
      "to/é": `${TEXT}+\n`,
      image: "\0\0",
      empty: "",
    });
    const value = await valueFrom(diff({ ref: "HEAD~1..HEAD" }));
    expect(value.diff.trim()).toBe(git("-c", "core.quotePath=false", "diff", "HEAD~1..HEAD"));
    expect(value.files).toHaveLength(names.length + 4);
    expect(value.files).toContainEqual({ path: "to/é", status: "renamed", from: "moved" });
  });

  test("compares the working tree, the staged changes, or a branch since it parted", async () => {
    const { git, write, commit, diff } = repository({ a: "1", b: "1", c: "1" });
    git("checkout", "--quiet", "-b", "topic");
    commit("Topic", { c: "2" });
    git("checkout", "--quiet", "main");
    commit("Main", { d: "1" });
    write({ a: "2", b: "2" });
    git("add", "a");
    expect(await pathsOf(diff())).toEqual(["a", "b"]);
    expect(await pathsOf(diff({ path: "b" }))).toEqual(["b"]);
    expect(await textFrom(diff({ staged: true, filesOnly: true }))).toBe("modified a\n");
    expect(await pathsOf(diff({ ref: "main..topic" }))).toEqual(["c", "d"]);
    expect(await pathsOf(diff({ ref: "main...topic" }))).toEqual(["c"]);
    expect((await errorFrom(diff({ ref: "none..main" }))).code).toBe("UNKNOWN_REF");
  });

  test("names new files, but neither ignored nor denied ones", async () => {
    const { top, write, diff } = repository({ ".gitignore": "*.log", "d/a": "1" });
    write({ "d/new": "1", other: "1", "a.log": "1", ".env": "1", ".toolrail-a1-0.tmp": "1" });
    repository({ a: "1" }, join(top, "inner"));
    const { value, text, notices } = await diff();
    expect(value).toEqual({
      diff: "",
      files: [],
      untracked: ["d/new", "inner", "other"],
      hidden: 1,
    });
    expect(notices).toEqual([
      expect.stringContaining('"d/new", "inner", "other"'),
      expect.stringContaining("not shown: 1"),
    ]);
    expect(text).toMatch(/^\[No changes to tracked files\./);
    expect(await textFrom(diff({ path: "d", filesOnly: true }))).toBe("untracked d/new\n");
    expect((await valueFrom(diff({ path: "a.log" }))).untracked).toEqual(["a.log"]);
    expect((await valueFrom(gitCalls(join(top, "d")).diff())).untracked).toEqual(["new"]);
    for (const args of [{ staged: true }, { ref: "HEAD..HEAD" }])
      expect(await textFrom(diff(args))).toBe("[No changes.]");
  });

  test("sees no change in a touched file, and leaves the index alone", async () => {
    const { top, diff } = repository({ a: "1" });
    const index = readFileSync(join(top, ".git/index"));
    utimesSync(join(top, "a"), 1, 1);
    expect(await textFrom(diff())).toBe("[No changes.]");
    expect(readFileSync(join(top, ".git/index"))).toEqual(index);
  });

  test("decodes each file in its own encoding", async () => {
    const { write, diff } = repository({ a: "", b: "" });
    write({ a: Buffer.from("Un café très crémeux\n", "latin1"), b: "thé\n" });
    expect((await valueFrom(diff())).diff).toMatch(/\+Un café très crémeux\n.*\+thé\n/s);
  });

  test("counts denied files without naming them, also where one was renamed", async () => {
    const { commit, diff } = repository({
      ".env": `${TEXT}KEY=hunter2\n`,
      ".env.local": "1",
      a: "1",
    });
    commit("Change", { ".env": null, notes: TEXT, ".env.local": "hunter2", a: "2" });
    for (const ref of ["HEAD~1", "HEAD~1..HEAD", "HEAD..HEAD~1"]) {
      const { value, text } = await diff({ ref });
      expect(JSON.stringify(value)).not.toMatch(/hunter2|\.env/);
      expect(value.files.map(({ path }) => path)).toEqual(["a", "notes"]);
      expect(text).toMatch(/not shown: 2\.\]$/);
    }
  });

  test("does not name a denied file that is in conflict", async () => {
    const { git, commit, diff } = repository({ a: "1", "z.pem": "1" });
    git("checkout", "--quiet", "-b", "topic");
    commit("Topic", { a: "2", "z.pem": "2" });
    git("checkout", "--quiet", "main");
    commit("Main", { "z.pem": "3" });
    expect(() => git("merge", "topic")).toThrow();
    for (const staged of [true, false]) {
      const value = await valueFrom(diff({ staged }));
      expect(value).toMatchObject({ files: [{ path: "a" }], hidden: 1 });
      expect(value.diff).not.toContain("pem");
    }
  });

  test("keeps to the root, and writes paths as the other tools take them", async () => {
    const folder = tempFolder();
    const { top, commit } = repository(
      { "app/a": "1\n", "app/old": TEXT, other: `${TEXT}outside` },
      join(folder, "repo"),
    );
    commit("Change", { "app/a": "2\n", "app/old": null, "app/new": TEXT, other: "hunter2" });
    const inner = await valueFrom(gitCalls(join(top, "app")).diff({ ref: "HEAD~1" }));
    expect(inner.diff).toMatch(/^diff --git a\/a b\/a\n.*\n--- a\/a\n\+\+\+ b\/a\n/);
    expect(inner.diff).toMatch(/rename from old\nrename to new\n$/);
    expect(inner.hidden).toBe(0);
    const outer = await valueFrom(gitCalls(folder).diff({ path: "repo/other", ref: "HEAD~1" }));
    expect(outer.diff).toContain("--- a/repo/other\n+++ b/repo/other\n");
  });

  test("lists the changed files of a diff that is over the limit", async () => {
    const long = TEXT.repeat(50);
    const { top, git, write, commit } = repository({ a: "1", old: TEXT, touched: long });
    commit("Change", { a: long, old: null, renamed: TEXT });
    write({ a: `${long}+`, staged: long });
    git("add", "staged");
    utimesSync(join(top, "touched"), 1, 1);
    const { diff } = gitCalls(top, { maxReadBytes: 2000 });
    expect((await errorFrom(diff({ ref: "HEAD~1.." }))).suggestion).toContain("`filesOnly`");
    expect(await textFrom(diff({ ref: "HEAD~1..", filesOnly: true }))).toBe(
      "modified a\nrenamed old -> renamed\n",
    );
    expect(await textFrom(diff({ filesOnly: true }))).toBe("modified a\nadded staged\n");
  });

  test("can be paged, and refuses a diff over the limit", async () => {
    const { top, write, diff } = repository({ a: "" });
    write({ a: TEXT.repeat(5) });
    const small = gitCalls(top, { maxOutputChars: 500 });
    let paged = "";
    for (let line = 1; line !== undefined; ) {
      const [page, next] = (await textFrom(small.diff({ line }))).split(
        /\[Continue with `line` (\d+)/,
      );
      paged += page;
      line = next && Number(next);
    }
    expect(paged).toBe((await valueFrom(diff())).diff);
    expect((await errorFrom(gitCalls(top, { maxReadBytes: 500 }).diff())).code).toBe(
      "LIMIT_EXCEEDED",
    );
  });
});

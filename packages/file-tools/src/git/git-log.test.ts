import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { gitCalls, repository } from "../../test/repository.ts";

const messagesOf = async (call) => (await valueFrom(call)).commits.map(({ message }) => message);

describe.runIf(hasProgram("git"))("git_log", () => {
  test("gives commits newest first, with dates in UTC and their files", async () => {
    const { git, commit, log } = repository({ a: "1", b: "1" });
    commit("Second é\n\nWhy.", { a: "2", b: null, "new\nline": "1" });
    const hash = git("rev-parse", "HEAD");
    const { value, text } = await log({ details: true });
    expect(value.commits[0]).toEqual({
      hash,
      author: "Ada",
      email: "ada@example.com",
      date: "2024-03-02T04:30:00.000Z",
      message: "Second é\n\nWhy.",
      files: [
        { path: "a", status: "modified" },
        { path: "b", status: "deleted" },
        { path: "new\nline", status: "added" },
      ],
    });
    expect(text).toContain(
      `${hash.slice(0, 12)} 2024-03-02 Ada: Second é\n    Why.\n  modified a\n`,
    );
    expect(value.commits[1].files).toHaveLength(2);
  });

  test("keeps merges, empty commits and empty messages, and takes ranges", async () => {
    const { git, commit, log } = repository({ a: "1" });
    git("checkout", "--quiet", "-b", "topic");
    commit("", { b: "1" });
    commit("Empty");
    git("checkout", "--quiet", "main");
    git("merge", "--quiet", "--no-ff", "--message", "Merge", "topic");
    expect((await messagesOf(log())).sort()).toEqual(["", "Empty", "First", "Merge"]);
    expect(await messagesOf(log({ ref: "topic.." }))).toEqual(["Merge"]);
    expect(await messagesOf(log({ ref: "main@{1}" }))).toEqual(["First"]);
  });

  test("takes a path as a name, never as an option or a pattern", async () => {
    const { commit, log } = repository({ a: "1" });
    for (const name of ["--all", "*", ":(exclude)a"]) commit(name, { [name]: "1" });
    for (const path of ["--all", "*", ":(exclude)a"])
      expect(await messagesOf(log({ path }))).toEqual([path]);
  });

  test("hides commits of denied files, and pages over the rest", async () => {
    const { top, commit, log } = repository({ a: "1", ".env": "1" });
    commit("Set the key to hunter2", { ".env": "2" });
    commit("Second", { a: "2" });
    commit("Third", { a: "3" });
    expect(JSON.stringify(await valueFrom(log()))).not.toMatch(/hunter2|\.env/);
    expect(await textFrom(log({ offset: 1, limit: 1 }))).toMatch(/Second\n.*`offset` 2\.\]$/);
    expect(await valueFrom(log({ offset: 2, limit: 1 }))).toMatchObject({
      commits: [{ message: "First" }],
      truncated: false,
    });
    expect(await textFrom(gitCalls(top, { maxOutputChars: 100 }).log())).toMatch(
      /Third\n.*`offset` 1\.\]$/,
    );
    expect((await errorFrom(log({ path: ".env" }))).code).toBe("PATH_DENIED");
  });

  test("shows only the root's part of a larger repository", async () => {
    const { top, commit } = repository({ "app/a": "1", "other/b": "1" });
    commit("Elsewhere", { "other/b": "2" });
    const { log } = gitCalls(join(top, "app"));
    expect((await valueFrom(log())).commits).toMatchObject([
      { message: "First", files: [{ path: "a" }] },
    ]);
    expect((await errorFrom(log({ path: ".." }))).code).toBe("PATH_OUTSIDE_ROOTS");
  });

  test.each([
    "none",
    "HEAD~5",
    "none..HEAD",
    "HEAD...none",
    "@{upstream}",
    "HEAD@{9}",
    "0".repeat(40),
  ])("says that there is no %s", async (ref) => {
    expect((await errorFrom(repository({ a: "1" }).log({ ref }))).code).toBe("UNKNOWN_REF");
  });
});

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { gitCalls, repository } from "../../test/repository.ts";

const TEXT = Array.from({ length: 30 }, (_, line) => `line ${line}\n`).join("");
const messagesOf = async (call) => (await valueFrom(call)).commits.map(({ message }) => message);

describe.runIf(hasProgram("git"))("the log of a renamed file", () => {
  test("goes back through each name, page by page, past other files of those names", async () => {
    const { commit, log } = repository({ a: TEXT });
    commit("Edit a", { a: `${TEXT}1\n` });
    commit("To b", { a: null, "d/b": `${TEXT}2\n` });
    commit("Another a", { a: "other" });
    commit("To c", { "d/b": null, c: `${TEXT}2\n` });
    commit("Edit both", { a: "more", c: `${TEXT}3\n` });
    const { commits } = await valueFrom(log({ path: "c" }));
    expect(commits.map(({ message, files }) => [message, ...files])).toEqual([
      ["Edit both", { path: "c", status: "modified" }],
      ["To c", { path: "c", status: "renamed", from: "d/b" }],
      ["To b", { path: "d/b", status: "renamed", from: "a" }],
      ["Edit a", { path: "a", status: "modified" }],
      ["First", { path: "a", status: "added" }],
    ]);
    for (const offset of [0, 2, 4]) {
      expect(await valueFrom(log({ path: "c", offset, limit: 2 }))).toEqual({
        commits: commits.slice(offset, offset + 2),
        truncated: offset < 4,
      });
    }
    expect(await messagesOf(log({ path: "c", ref: "HEAD~4..HEAD~1" }))).toEqual(["To c", "To b"]);
  });

  test("has each commit once where the file got its old name back", async () => {
    const { commit, log } = repository({ a: TEXT });
    commit("Away", { a: null, b: TEXT });
    commit("Back", { b: null, a: TEXT });
    const { commits } = await valueFrom(log({ path: "a" }));
    expect(commits.map(({ files }) => files)).toEqual([
      [{ path: "a", status: "renamed", from: "b" }],
      [{ path: "b", status: "renamed", from: "a" }],
      [{ path: "a", status: "added" }],
    ]);
  });

  test("has what another branch did under the old name", async () => {
    const { git, commit, log } = repository({ a: TEXT });
    git("checkout", "--quiet", "-b", "topic");
    commit("Topic", { a: `${TEXT}1\n` });
    git("checkout", "--quiet", "main");
    commit("Rename", { a: null, b: TEXT });
    git("merge", "--quiet", "--message", "Merge", "topic");
    expect((await messagesOf(log({ path: "b" }))).sort()).toEqual([
      "First",
      "Merge",
      "Rename",
      "Topic",
    ]);
  });

  test("does not take a copy for a rename", async () => {
    const { commit, log } = repository({ a: TEXT });
    commit("Copy", { b: TEXT });
    expect(await messagesOf(log({ path: "b" }))).toEqual(["Copy"]);
  });

  test.each(["app/.env", "outside"])("ends where the file was %s", async (hidden) => {
    const { top, commit } = repository({ "app/a": TEXT });
    commit("Hide", { "app/a": null, [hidden]: TEXT });
    commit("Set hunter2", { [hidden]: `${TEXT}1\n` });
    commit("Show", { [hidden]: null, "app/b": `${TEXT}1\n` });
    expect((await valueFrom(gitCalls(join(top, "app")).log({ path: "b" }))).commits).toMatchObject([
      { message: "Show", files: [{ path: "b", status: "added" }] },
    ]);
  });

  test("says where a partial clone lacks what it takes to tell", async () => {
    const { top, git, commit } = repository({ a: TEXT });
    commit("Rename", { a: null, b: `${TEXT}1\n` });
    git("config", "uploadpack.allowFilter", "true");
    const clone = tempFolder();
    git("clone", "--quiet", "--filter=blob:none", `file://${top}`, clone);
    const { value, notices } = await gitCalls(clone).log({ path: "b" });
    expect([value.commits.length, notices]).toEqual([
      1,
      [expect.stringContaining("may be a rename")],
    ]);
  });
});

import { describe, expect, test } from "vitest";
import { errorFrom, textFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { repository } from "../../test/repository.ts";

describe.runIf(hasProgram("git"))("a path without changes", () => {
  test.each(["HEAD~1", "main", "note.md", "*.md", "notes.md/x"])(
    "is an error where, like %s, it names nothing",
    async (path) => {
      const { commit, diff, log } = repository({ "notes.md": "1" });
      commit("Second", { "notes.md": "2" });
      for (const call of [diff, log]) {
        expect(await errorFrom(call({ path }))).toMatchObject({
          code: "FILE_NOT_FOUND",
          suggestion: expect.stringContaining("`ref`"),
        });
      }
    },
  );

  test("is fine where it is on disk or in the commits that are compared", async () => {
    const { write, commit, diff, log } = repository({ a: "1", c: "1" });
    commit("Second", { a: "2" });
    commit("Third", { c: null });
    write({ untracked: "1" });
    expect(await textFrom(diff({ path: "c", ref: "HEAD~2..HEAD~1" }))).toBe("[No changes.]");
    expect(await textFrom(log({ path: "c", ref: "HEAD~2..HEAD~1" }))).toBe("No commits.");
    expect(await textFrom(log({ path: "c", offset: 5 }))).toBe("[Nothing at `offset` 5.]");
    expect(await textFrom(log({ path: "untracked" }))).toBe("No commits.");
  });
});

import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { gitCalls, repository } from "../../test/repository.ts";

const contentOf = async (call) => (await valueFrom(call)).content;

describe.runIf(hasProgram("git"))("finding the repository", () => {
  test("works in a linked worktree and in a submodule", async () => {
    const { top, git, commit, show } = repository({ a: "outer" });
    const worktree = join(tempFolder(), "linked");
    git("worktree", "add", "--quiet", worktree);
    expect(await contentOf(gitCalls(worktree).show({ path: "a" }))).toBe("outer");

    git(
      "-c",
      "protocol.file.allow=always",
      "submodule",
      "add",
      repository({ a: "inner" }).top,
      "lib",
    );
    commit("Add lib");
    expect(await contentOf(gitCalls(join(top, "lib")).show({ path: "a" }))).toBe("inner");
    expect((await valueFrom(show())).entries).toContainEqual({ path: "lib", type: "submodule" });
  });

  test("refuses a .git that points at another folder's repository", async () => {
    const other = repository({ a: "outside" });
    other.git("worktree", "add", "--quiet", join(tempFolder(), "linked"));
    const gitDir = join(other.top, ".git");
    const root = tempFolder({
      "file/.git": `gitdir: ${gitDir}\n`,
      "worktree/.git": `gitdir: ${gitDir}/worktrees/linked\n`,
      "common/.git/HEAD": "ref: refs/heads/main\n",
      "common/.git/commondir": gitDir,
      "link/a": "",
    });
    symlinkSync(gitDir, join(root, "link/.git"));
    for (const folder of ["file", "worktree", "common", "link"]) {
      expect((await errorFrom(gitCalls(root).show({ path: `${folder}/a` }))).code).toBe(
        "FOREIGN_REPOSITORY",
      );
    }
  });

  test("ignores a core.worktree that points elsewhere", async () => {
    const { git, diff } = repository({ a: "1" });
    git("config", "core.worktree", tempFolder({ a: "outside" }));
    expect(await textFrom(diff())).toBe("[No changes.]");
  });

  test("does not take a bare repository, which any writer of files could make", async () => {
    const root = tempFolder();
    repository({ a: "1" }).git("clone", "--quiet", "--bare", ".", root);
    expect((await errorFrom(gitCalls(root).log())).code).toBe("NOT_A_REPOSITORY");
  });

  test("shows a link as a link, and does not look into a repository behind it", async () => {
    const { top, commit, show } = repository({ a: "1" });
    const other = repository({ a: "outside" }).top;
    symlinkSync(other, join(top, "out"));
    commit("Link");
    expect(await contentOf(show({ path: "out" }))).toBe(other);
    expect((await errorFrom(show({ path: "out/a" }))).code).toBe("PATH_OUTSIDE_ROOTS");
  });
});

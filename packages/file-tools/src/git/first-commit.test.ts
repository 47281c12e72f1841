import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { repository } from "../../test/repository.ts";

describe.runIf(hasProgram("git"))("before the first commit", () => {
  test.each(["sha1", "sha256"])("a diff shows all as added, with %s ids", async (format) => {
    const top = tempFolder();
    repository().git("init", "--quiet", `--object-format=${format}`, top);
    const { git, write, diff } = repository(undefined, top);
    expect(await textFrom(diff({ staged: true }))).toBe("[No changes.]");
    write({ a: "staged\n" });
    git("add", "a");
    write({ a: "edited\n", b: "" });
    expect((await valueFrom(diff({ staged: true }))).diff.trim()).toBe(git("diff", "--staged"));
    expect(await valueFrom(diff())).toMatchObject({
      diff: expect.stringContaining("+edited"),
      files: [{ path: "a", status: "added" }],
      untracked: ["b"],
    });
  });

  test("the log and the top folder are empty, and say why", async () => {
    const { write, log, show, diff } = repository();
    write({ a: "" });
    for (const call of [log(), log({ path: "a" }), show()]) {
      expect(await textFrom(call)).toMatch(/^No (commits|entries)\.\n.*no commits yet/);
    }
    for (const call of [show({ path: "a" }), log({ path: "typo" }), diff({ path: "typo" })]) {
      expect((await errorFrom(call)).code).toBe("FILE_NOT_FOUND");
    }
    expect((await errorFrom(diff({ ref: "HEAD~1" }))).code).toBe("UNKNOWN_REF");
  });

  test.each(["", `${"1".repeat(40)}\n`])("is not where a damaged branch holds %j", async (text) => {
    const { top, log, show, diff } = repository({ a: "1" });
    writeFileSync(join(top, ".git/refs/heads/main"), text);
    for (const call of [log(), show(), diff({ staged: true })]) expect((await call).ok).toBe(false);
  });
});

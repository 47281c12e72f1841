import { describe, expect, test } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { repository } from "../../test/repository.ts";
import { commitOf, rangeOf } from "./revisions.ts";

test.each([
  "main",
  "origin/fix-é",
  "v1.2.3",
  "@",
  "HEAD~2^2",
  "@{u}",
  "stash@{0}~1",
  "main@{2.days.ago}",
])("accepts %s", (ref) => {
  expect(commitOf(ref)).toBe(`${ref}^{commit}`);
});

test.each([
  "",
  "--output=x",
  "-p",
  "HEAD:.env",
  ":0:a",
  "HEAD^{tree}",
  "HEAD^{/text}",
  "HEAD@{",
  "a b",
  "a\nb",
  "^main",
  "a..b",
  "a".repeat(501),
])("refuses what is not plainly one commit (%#)", (ref) =>
  expect(() => commitOf(ref)).toThrow("does not name one commit"),
);

test("checks both ends of a range", () => {
  expect(() => rangeOf("main..--output=x")).toThrow("does not name one commit");
  expect(() => rangeOf("HEAD:.env..HEAD")).toThrow("does not name one commit");
});

describe.runIf(hasProgram("git"))("the id of a blob or a tree", () => {
  test("is no way around the sandbox", async () => {
    const { git, log, show, diff } = repository({ ".ssh/config": "KEY", a: "1" });
    for (const object of ["HEAD:.ssh", "HEAD:.ssh/config"]) {
      const ref = git("rev-parse", object);
      const calls = [
        show({ ref }),
        show({ ref, path: "config" }),
        diff({ ref }),
        diff({ ref: `${ref}..HEAD` }),
        log({ ref }),
      ];
      for (const call of calls) expect((await errorFrom(call)).code).toBe("UNKNOWN_REF");
    }
  });
});

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { pagesOf } from "../../test/reading.ts";
import { gitCalls, repository } from "../../test/repository.ts";

describe.runIf(hasProgram("git"))("git_show", () => {
  test("reads a file that is gone, in its own encoding", async () => {
    const { git, commit, show } = repository({
      "src/a": Buffer.from("\uFEFFone\ncafé", "utf16le"),
      empty: "",
    });
    git("tag", "--annotate", "--message", "One", "v1.0");
    commit("Remove", { "src/a": null });
    expect(await valueFrom(show({ path: "src/a", ref: "HEAD~1" }))).toMatchObject({
      type: "file",
      content: "one\ncafé",
      encoding: "utf-16le",
    });
    expect((await valueFrom(show({ path: "src/a", ref: "v1.0", tail: 1 }))).content).toBe("café");
    expect((await valueFrom(show({ path: "empty" }))).content).toBe("");
    expect((await errorFrom(show({ path: "src/a" }))).message).toBe(
      "src/a does not exist at HEAD.",
    );
    expect((await errorFrom(show({ path: "empty", ref: "none" }))).code).toBe("UNKNOWN_REF");
  });

  test("pages, refuses and encodes as read_file does", async () => {
    const long = `${"é".repeat(900)}\nend\n`;
    const { top } = repository({ long, image: Buffer.of(0, 1, 2), large: "x".repeat(3000) });
    const { show } = gitCalls(top, { maxOutputChars: 300, maxReadBytes: 2000 });
    expect((await pagesOf(show, {}, { path: "long" })).map((page) => page.content).join("")).toBe(
      long,
    );
    expect((await errorFrom(show({ path: "image" }))).code).toBe("BINARY_FILE");
    expect((await valueFrom(show({ path: "image", base64Encode: true }))).content).toBe("AAEC");
    expect((await errorFrom(show({ path: "large" }))).code).toBe("FILE_TOO_LARGE");
  });

  test("shows the commit where no path is given, and keeps the entries in its value", async () => {
    const { commit, show } = repository({ a: "one\n" });
    commit("Change a\n\nWhy.", { a: "two\n", ".env": "KEY" });
    const { text, value } = await show({ ref: "HEAD" });
    expect(text).toMatch(/^\w{12} .*: Change a\n\nWhy.\n\ndiff .*-one\n\+two\n$/s);
    expect(text).not.toContain("KEY");
    expect(value).toMatchObject({ type: "directory", entries: [{ path: "a" }] });
    expect(await textFrom(show({ ref: "HEAD~1" }))).toContain("+one");
    expect(await textFrom(show({ line: 3, limit: 1 }))).toBe("Why.\n[Continue with `line` 4.]");
  });

  test("shows what a merge brought in, and only the files of a diff that is too large", async () => {
    const { top, git, commit, show } = repository({ a: "one\n" });
    git("switch", "--create", "side");
    commit("Side", { b: "side\n".repeat(500) });
    git("switch", "-");
    commit("Main", { a: "main\n" });
    git("merge", "--no-edit", "side");
    expect((await valueFrom(show())).commit.files).toEqual([{ path: "b", status: "added" }]);
    const text = await textFrom(gitCalls(top, { maxReadBytes: 1000 }).show());
    expect(text).toMatch(/too large.*\nadded b\n$/);
  });

  test("hides the message of a commit that changed only what is denied or outside", async () => {
    const { top, commit, show } = repository({ "app/a": "1" });
    commit("Rotate the key", { ".env": "KEY" });
    for (const each of [show, gitCalls(join(top, "app")).show]) {
      expect(JSON.stringify(await each())).toMatch(/^(?!.*Rotate).*changed nothing that/);
    }
  });

  test("lists a folder without what is denied or outside", async () => {
    const { top, show } = repository({
      "app/a": "1",
      "app/.env": "1",
      "app/src/b": "1",
      other: "1",
    });
    expect(await textFrom(show({ path: "." }))).toBe("app/\nother");
    const inner = gitCalls(join(top, "app"));
    expect((await valueFrom(inner.show())).entries).toEqual([
      { path: "a", type: "file" },
      { path: "src", type: "directory" },
    ]);
    expect(await textFrom(inner.show({ path: ".", offset: 1 }))).toBe("src/");
    expect((await errorFrom(inner.show({ path: "../other" }))).code).toBe("PATH_OUTSIDE_ROOTS");
  });

  test("keeps a denied file hidden after it was deleted, or became a folder", async () => {
    const { top, commit } = repository({ ".env": "KEY", "gone.db": "KEY", "data.db": "KEY" });
    commit("Remove", { ".env": null, "gone.db": null, "data.db": null, "data.db/a": "1" });
    const { show } = gitCalls(top, { blockedExtensions: [".db"] });
    const codeOf = async (path) => (await errorFrom(show({ path, ref: "HEAD~1" }))).code;
    expect(await codeOf(".env")).toBe("PATH_DENIED");
    expect(await codeOf("gone.db")).toBe("EXTENSION_DENIED");
    expect(await codeOf("data.db")).toBe("FILE_NOT_FOUND");
  });
});

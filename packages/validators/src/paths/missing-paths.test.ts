import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { failureOf } from "../../test/failure-of.ts";
import { createSandbox, withFile } from "../index.ts";

const WRITE = { access: "write" };

function setUp(names = [], options = {}) {
  const root = tempFolder(Object.fromEntries(names.map((name) => [name, ""])));
  const { paths } = createSandbox({ roots: [root], ...options });
  const resolved = (path, how) => paths.display(paths.validate(path, how));
  const refusal = (path, how = WRITE) => failureOf(() => paths.validate(path, how));
  return { root, paths, resolved, refusal };
}

describe("a name that is a slip", () => {
  test.each([
    ["a.md\n", "a.md"],
    ["a.md\r\n", "a.md"],
    ["a.md\\n", "a.md"],
    ["a.md\n# Title", "a.md"],
    [" a.md", "a.md"],
    ["a.md\u00a0", "a.md"],
    ["\ufeffa.md", "a.md"],
    ["dir /a.md", "dir/a.md"],
    ['"a.md"', "a.md"],
    ['"dir/my a.md"\n', "dir/my a.md"],
    ['"my dir"/a.md', "my dir/a.md"],
    ["'a.md'", "a.md"],
    ["`a.md`", "a.md"],
    ["“a.md”", "a.md"],
    ["<a.md>", "a.md"],
    ['"a.md', "a.md"],
    ['a.md"', "a.md"],
    ["file:///srv/my%20a.md", "/srv/my a.md"],
    ["dir\\a.md", "dir/a.md"],
    [".\\dir\\\\a.md", "./dir/a.md"],
    ["src\test.md", "src/test.md"],
    ["C:\\dir\\a.md", "dir/a.md"],
    ["C:/dir/a.md", "dir/a.md"],
    ["my\\ a.md", "my a.md"],
    ["$HOME/a.md", "~/a.md"],
    ["a.md:12:3", "a.md"],
    ["a\u200b.md", "a.md"],
  ])("%j is not created, and a write or a read names %j", async (path, likely) => {
    const { paths, refusal } = setUp();
    const suggestion = expect.stringContaining(`Did you mean ${likely}?`);
    expect(refusal(path)).toMatchObject({ code: "INVALID_PATH", suggestion });
    await expect(withFile(paths, path, () => {})).rejects.toMatchObject({
      code: "FILE_NOT_FOUND",
      suggestion,
    });
  });

  test("is refused as a URL, also where an earlier slip has left its first folders", () => {
    const { refusal } = setUp(["file:/srv/old.md"]);
    expect(refusal("file:///srv/a.md").suggestion).toContain("mean /srv/a.md?");
    expect(refusal("https://example.com/a.md").suggestion).toContain("mean a.md?");
  });

  test("is named where it spoils the extension", () => {
    const { refusal } = setUp([], { allowedExtensions: ["md"] });
    expect(refusal('"a.md"').suggestion).toContain("Did you mean a.md?");
  });

  test.each([
    "my notes.md",
    "James' notes.md",
    "'90s/it's.md",
    '12"/say "hi"',
    '"Hello" she said.md',
    "[id]/(group)/$id.tsx",
    "12:30.log",
    "srv-my\\x2ddata.mount",
    "file.md",
  ])("%j is none", (path) => expect(setUp().resolved(path, WRITE)).toBe(path));

  test("is taken if it exists, or is asked for exactly", () => {
    const { resolved } = setUp(["a.md\n", "dir\\x/old.md"]);
    for (const path of ["a.md\n", "dir\\x/new.md"]) expect(resolved(path, WRITE)).toBe(path);
    expect(resolved("b.md\n", { ...WRITE, exact: true })).toBe("b.md\n");
  });
});

describe("a look-alike", () => {
  const PAIRS = [
    ["Shot at 9.41 AM.png", "Shot at 9.41\u202fAM.png"],
    ["a b c", "a\u00a0b\u00a0c"],
    ["x\u00a0y", "x y"],
    ["café.md", "cafe\u0301.md"],
    ["the\u0301.md", "thé.md"],
    ["한글", "한글".normalize("NFD")],
    ["Capture d'écran", "Capture d’e\u0301cran"],
    ["My Docs/sub/é.md", "My\u00a0Docs/sub/e\u0301.md"],
  ];

  test.each([0, 1100])("is read, and named to a change, among %i other files", (count) => {
    const { root, resolved, refusal } = setUp(PAIRS.map(([, stored]) => stored));
    for (let index = 0; index < count; index++) writeFileSync(join(root, `${index}`), "");
    for (const [typed, stored] of PAIRS) {
      expect(resolved(typed)).toBe(stored);
      expect(refusal(typed).message).toContain(stored);
      expect(resolved(stored, WRITE)).toBe(stored);
    }
    expect(resolved("a new name", WRITE)).toBe("a new name");
  });

  test("is spelled out, so that it can be typed", () => {
    expect(setUp(["a\u202fe\u0301"]).refusal("a é").message).toContain('"a\\u202fe\\u0301"');
  });

  test("of a folder gets no twin from a new file, and is not read in its place", () => {
    const { resolved, refusal } = setUp(["a\u00a0b/old"]);
    expect(refusal("a b/new").message).toContain("a\u00a0b/new");
    expect(resolved("a b/new")).toBe("a b/new");
  });

  test("loses to the exact name", () => {
    const { root, paths, resolved } = setUp(["a\u00a0b"]);
    expect(resolved("a b")).toBe("a\u00a0b");
    writeFileSync(join(root, "a b"), "");
    expect([resolved("a b"), resolved("a b", WRITE)]).toEqual(["a b", "a b"]);
    expect(paths.lookAlikesRead.size).toBe(0);
  });

  test("is not chosen among several", () => {
    const { code, message } = setUp(["a\u00a0b", "a\u202fb"]).refusal("a b", {});
    expect(code).toBe("FILE_NOT_FOUND");
    expect(message).toMatch(/a\u00a0b.*a\u202fb/);
  });

  test("may be renamed to the name that it looks like", () => {
    const { root, resolved } = setUp(["a\u00a0b"]);
    expect(resolved("a b", { ...WRITE, renamedFrom: join(root, "a\u00a0b") })).toBe("a b");
  });

  test("that the policy refuses is neither read nor named", () => {
    const deny = ["a\u00a0b", "c\u00a0d", "g\u00a0h/x"];
    const { root, resolved } = setUp(["a\u00a0b", "c\u00a0d/x", "g\u00a0h/x", ".env"], { deny });
    symlinkSync(tempFolder({ x: "" }), join(root, "way\u00a0out"));
    symlinkSync(".env", join(root, "e\u00a0f"));
    for (const path of ["a b", "c d/x", "way out/x", "e f", "g h/x"]) {
      expect([resolved(path), resolved(path, WRITE)]).toEqual([path, path]);
    }
  });
});
